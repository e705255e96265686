runner-unknown-language = 알 수 없는 언어입니다: `{ $name }`. 다음 중에서 고르세요: { $names }
runner-unknown-extension = 확장자가 { $extensions } 중 하나여야 합니다. --language로 언어를 지정하거나, 그 밖의 프로그램은 `maxtile check -- 명령`으로 실행하세요.
runner-source-too-long = 소스 파일은 16MiB를 넘을 수 없습니다.
runner-missing-command = PATH와 현재 폴더에서 프로그램을 찾지 못했습니다: `{ $program }`
runner-missing-tool = PATH에서 { $tools } 명령을 찾지 못해 채점하지 않았습니다.
runner-broken-tool = `{ $tool }` 명령이 이 컴퓨터에서 동작하지 않아 채점하지 않았습니다.
runner-build-too-slow = `{ $tool }` 명령이 3분 안에 끝나지 않아 채점하지 않았습니다.
runner-not-loaded = 운영체제가 프로그램을 시작하지 못해 채점하지 않았습니다. 컴파일러나 실행 환경을 다시 설치해야 할 수도 있습니다({ $reason }).
runner-container-full = 프로그램이 메모리 제한에 도달하기 전에 컨테이너의 메모리({ $megabytes }MB)가 바닥나 채점하지 않았습니다. 컨테이너의 메모리를 늘리거나 --memory를 낮추세요.
runner-disk-full = 임시 폴더({ $folder })의 디스크가 가득 차서 채점하지 않았습니다. 공간을 비우거나, 환경 변수 { $variable }에 다른 디스크의 폴더를 지정하세요.
runner-not-gcc = 이 컴파일러로는 빌드되지 않지만 채점 서버의 GCC로는 될 수도 있어서 채점하지 않았습니다.
    { $complaint }
    그 부분을 다르게 쓰거나, GCC 11 이상을 설치하고 --compiler로 지정하세요.
runner-needs-pypy = `__pypy__`는 PyPy에만 있는 모듈이라 채점하지 않았습니다. PyPy를 설치하고 --language pypy를 붙여 주세요.
runner-missing-include = 참고: 채점 서버의 GCC에서는 `{ $name }`에 `#include <{ $header }>` 줄이 필요합니다.
runner-old-compiler = 빌드되지 않았지만, 이 GCC는 채점 서버와 달리 C++17을 몰라서 채점하지 않았습니다.
    { $complaint }
    그 줄이 틀렸다면 고치고, 아니라면 GCC 11 이상을 설치하세요.

runner-install =
    .c = { $system ->
            [windows] MSYS2나 WinLibs의 GCC를 설치하고 bin 폴더를 PATH에 추가하거나, --compiler로 컴파일러를 지정하세요.
            [macos] `xcode-select --install`로 컴파일러를 설치하거나, --compiler로 지정하세요.
           *[other] GCC를 설치하거나(우분투에서는 `sudo apt install gcc`), --compiler로 컴파일러를 지정하세요.
        }
    .cpp = { $system ->
            [windows] MSYS2나 WinLibs의 GCC를 설치하고 bin 폴더를 PATH에 추가하거나, --compiler로 컴파일러를 지정하세요. Visual Studio로 빌드한 프로그램은 `maxtile check -- program.exe`로 채점합니다.
            [macos] `xcode-select --install`로 컴파일러를 설치하거나, --compiler로 지정하세요.
           *[other] GCC를 설치하거나(우분투에서는 `sudo apt install g++`), --compiler로 컴파일러를 지정하세요.
        }
    .rust = https://rustup.rs 사이트에서 Rust를 설치하거나, --compiler로 컴파일러를 지정하세요.
    .go = https://go.dev/dl 사이트에서 Go를 설치하거나, --compiler로 `go`의 경로를 지정하세요.
    .java = https://adoptium.net 등에서 JDK를 설치하거나, --compiler로 `javac`의 경로를 지정하세요. JRE만으로는 컴파일할 수 없습니다.
    .kotlin = JDK와 https://kotlinlang.org 사이트의 명령줄 컴파일러를 설치하거나, --compiler로 `kotlinc`의 경로를 지정하세요.
    .python = { $system ->
            [windows] https://www.python.org 사이트에서 Python을 설치하거나, --interpreter로 경로를 지정하세요. Windows에 처음부터 있는 `python`은 Microsoft Store로 가는 바로 가기일 뿐입니다.
           *[other] https://www.python.org 사이트나 패키지 관리자에서 Python 3을 설치하거나, --interpreter로 경로를 지정하세요.
        }
    .pypy = https://pypy.org 사이트에서 PyPy 3을 설치하거나, --interpreter로 경로를 지정하세요.
    .javascript = https://nodejs.org 사이트에서 Node.js를 설치하거나, --interpreter로 경로를 지정하세요.
