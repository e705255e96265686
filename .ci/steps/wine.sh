# shellcheck shell=bash disable=SC2154
# Runs the Windows build. No standard library for MinGW is at hand, so this links that for MSVC with MinGW's libraries.
debian gcc-mingw-w64-x86-64-win32 wine wine64
toolchain 1.96 aarch64-apple-darwin x86_64-pc-windows-msvc
windows=$tools/windows
[[ -f $windows/node.exe ]] ||
    micromamba create -q -y -p "$windows" --platform win-64 -c conda-forge python=3.12 nodejs=20 m2w64-gcc ucrt

llvm=$tools/rust-1.96/lib/rustlib/x86_64-unknown-linux-gnu/bin
mingw=/usr/x86_64-w64-mingw32/lib
kit=$tools/mingw-as-msvc
mkdir -p "$kit"
for library in "$mingw"/lib*.a; do
    name=${library##*/lib}
    ln -sf "$library" "$kit/${name%.a}.lib"
done
# What Visual C++'s own libraries would define.
ln -sf "$mingw/libucrtbase.a" "$kit/msvcrt.lib"
echo '!<arch>' >"$kit/legacy_stdio_definitions.lib"
x86_64-w64-mingw32-gcc -c -x assembler -o "$kit/glue.o" - <<'END'
.globl __chkstk, _fltused, "??_7type_info@@6B@"
__chkstk: jmp ___chkstk_ms
.data
_fltused: .long 0
"??_7type_info@@6B@": .quad 0
.section .drectve
.ascii " /alternatename:__image_base__=__ImageBase"
END
flags=(-Clinker="$llvm/rust-lld" -Clinker-flavor=lld-link -Lnative="$kit")
for word in -lldmingw "$mingw/crt2.o" "$kit/glue.o" mingw32.lib mingwex.lib "$(x86_64-w64-mingw32-gcc -print-libgcc-file-name)"; do
    flags+=(-Clink-arg="$word")
done
CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc \
    CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="${flags[*]}" \
    CC_x86_64_pc_windows_msvc=x86_64-w64-mingw32-gcc AR_x86_64_pc_windows_msvc=$llvm/llvm-ar \
    CARGO_PROFILE_DEV_OPT_LEVEL=0 with_rust 1.96 cargo build --locked --target x86_64-pc-windows-msvc

cp target/rust-1.96/x86_64-pc-windows-msvc/debug/maxtile.exe "$scratch"
# With wine's own C library, Ctrl-C is a crash.
cp "$windows/ucrtbase.dll" "$scratch"
# Rust's library takes its random numbers from a function that this wine lacks.
x86_64-w64-mingw32-gcc -shared -x c -o "$scratch/bcryptprimitives.dll" - -ladvapi32 <<'END'
unsigned char __stdcall SystemFunction036(void *buffer, unsigned long length);
int __stdcall ProcessPrng(void *buffer, unsigned long long length) { return SystemFunction036(buffer, length); }
END

export WINEPREFIX=$tools/wine WINEDEBUG=-all WINEDLLOVERRIDES=winedbg.exe=d
export WINEPATH="Z:$windows;Z:$windows/Library/mingw-w64/bin" LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
# Otherwise wine's own processes start again for each command.
wineserver -p60 &>/dev/null || true
wine winecfg -v win10 </dev/null &>/dev/null
# A Korean user's temporary folder, and their solutions, have Hangul in their paths.
mkdir "$scratch/임시" "$scratch/내 풀이"
wine reg add 'HKCU\Environment' /f /v TMP /d "Z:$scratch/임시" </dev/null &>/dev/null
wine reg add 'HKCU\Software\Wine\AppDefaults\maxtile.exe\DllOverrides' /f /v ucrtbase /d native </dev/null &>/dev/null

# Debian's wine has no preloader, so a randomly placed heap can cover an address that Windows needs, and one
# process in some thousands then fails to start. A check starts thousands.
on_windows() {
    setarch --addr-no-randomize wine "$scratch/maxtile.exe" "$@" </dev/null
}

[[ $(on_windows samples/judge.txt) == 16 ]]
cargo build --locked
"$maxtile" export --format flat "$scratch/linux"
on_windows export --format flat "Z:$scratch/windows"
diff -r "$scratch/linux" "$scratch/windows"

judged() {
    local verdict=$1 copy="$scratch/내 풀이/${2##*/}" report
    cp "$2" "$copy"
    report=$(on_windows check --json --time-limit 60 "Z:$copy") || true
    echo "$2 after $SECONDS s: $(grep -oE '"(verdict|lines)":[^:]*[]"],' <<<"$report" | xargs)"
    [[ $report == *"\"verdict\":\"$verdict\""* ]]
}

judged AC samples/solutions/right.cpp
judged WA samples/solutions/merges-twice.cpp
judged AC tests/solutions/right-product.py
judged WA tests/solutions/wrong-shallow-copy.py
judged AC tests/solutions/right-readline.js

# Ctrl-C ends a program that hangs, and its child.
x86_64-w64-mingw32-gcc -x c -o "$scratch/hang.exe" - <<'END'
#include <stdio.h>
#include <windows.h>
int main(int count, char **words) {
    if (count == 1) WinExec("hang.exe child", 0);
    else fopen("held", "w");
    Sleep(300000);
}
END
cd "$scratch" || exit
wine maxtile.exe check --time-limit 200 -- hang.exe </dev/null >interrupted.txt 2>&1 &
until [[ -e held ]]; do kill -0 $! && sleep 0.2 || exit; done
kill -INT $!
status=0
wait $! || status=$?
((status == 3)) || { cat interrupted.txt && false; }
# A file cannot be deleted while the child holds it.
wine cmd /c del held </dev/null &>/dev/null
[[ ! -e held ]]
