runner-unknown-language = unknown language `{ $name }`; expected one of { $names }
runner-unknown-extension = expected one of { $extensions }; name the language with --language, or run anything else as `maxtile check -- COMMAND`
runner-source-too-long = a source has at most 16 MiB
runner-missing-command = cannot find a program `{ $program }` on the PATH or in this folder
runner-missing-tool = cannot find { $tools } on the PATH, so your solution was not judged.
runner-broken-tool = `{ $tool }` does not work here, so your solution was not judged.
runner-build-too-slow = `{ $tool }` did not finish in three minutes, so your solution was not judged
runner-not-loaded = the system cannot start the program, so it was not judged; its toolchain may need to be installed again ({ $reason })
runner-container-full = this container ran out of its { $megabytes } MB before the program reached its limit, so it was not judged; allow more, or give a lower --memory
runner-disk-full = the disk of the temporary folder { $folder } is full, so your solution was not judged; free some space, or set { $variable } to a folder on another disk
runner-not-gcc = your compiler cannot build your solution, but the judge's GCC may, so it was not judged.
    { $complaint }
    Write that part in another way, or install GCC 11 or later and name it with --compiler.
runner-needs-pypy = Your solution imports `__pypy__`, which only PyPy has, so it was not judged. Install PyPy, and add --language pypy.
runner-missing-include = note: the judge's GCC knows `{ $name }` only after `#include <{ $header }>`.
runner-old-compiler = your GCC cannot build your solution. It is older than C++17, and the judge's is not, so it was not judged.
    { $complaint }
    Mend that line if it is wrong, or install GCC 11 or later.

runner-install =
    .c = { $system ->
            [windows] Install GCC from MSYS2 or WinLibs and add its bin folder to the PATH, or name a compiler with --compiler.
            [macos] Install the compilers with `xcode-select --install`, or name one with --compiler.
           *[other] Install GCC (`sudo apt install gcc` on Ubuntu), or name a compiler with --compiler.
        }
    .cpp = { $system ->
            [windows] Install GCC from MSYS2 or WinLibs and add its bin folder to the PATH, or name a compiler with --compiler. A program built in Visual Studio runs as `maxtile check -- program.exe`.
            [macos] Install the compilers with `xcode-select --install`, or name one with --compiler.
           *[other] Install GCC (`sudo apt install g++` on Ubuntu), or name a compiler with --compiler.
        }
    .rust = Install Rust from https://rustup.rs, or name a compiler with --compiler.
    .go = Install Go from https://go.dev/dl, or name its `go` with --compiler.
    .java = Install a JDK, such as that of https://adoptium.net, or name its `javac` with --compiler. A JRE is not enough.
    .kotlin = Install a JDK and Kotlin's command-line compiler from https://kotlinlang.org, or name its `kotlinc` with --compiler.
    .python = { $system ->
            [windows] Install Python from https://www.python.org, or name it with --interpreter. The `python` that Windows comes with is only a link to the Microsoft Store.
           *[other] Install Python 3 from https://www.python.org or with your package manager, or name it with --interpreter.
        }
    .pypy = Install PyPy 3 from https://pypy.org, or name it with --interpreter.
    .javascript = Install Node.js from https://nodejs.org, or name it with --interpreter.
