# shellcheck shell=bash disable=SC2154
debian clang cppcheck default-jdk-headless g++ golang-go libc++-dev libc++abi-dev libclang-rt-14-dev pypy3 python3-venv shellcheck
conda kotlin --no-deps kotlin
conda machete cargo-machete
conda gcc-11 gxx=11
conda gcc-15 gxx=15
python3 -m venv "$tools/python"
"$tools/python/bin/pip" install -q -r .ci/requirements.txt
toolchain 1.70
