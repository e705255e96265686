# shellcheck shell=bash disable=SC2154
debian cppcheck default-jdk-headless g++ gcc-aarch64-linux-gnu libc6-dev-arm64-cross \
    python3-venv qemu-user-static shellcheck
debian clang golang-go libc++-dev libc++abi-dev libclang-rt-14-dev pypy3
[[ -d $tools/kotlin ]] || micromamba create -q -y -p "$tools/kotlin" -c conda-forge --no-deps kotlin
python3 -m venv "$tools/python"
"$tools/python/bin/pip" install -q -r .ci/requirements.txt
toolchain 1.70
toolchain 1.94 aarch64-unknown-linux-gnu
toolchain 1.96 aarch64-apple-darwin x86_64-pc-windows-msvc
