# shellcheck shell=bash disable=SC2154
debian gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user-static
toolchain 1.94 aarch64-unknown-linux-gnu
toolchain 1.96 aarch64-apple-darwin x86_64-pc-windows-msvc
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64-static -L /usr/aarch64-linux-gnu" \
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc \
    with_rust 1.94 cargo test --locked --ignore-rust-version --no-default-features --lib \
    --target aarch64-unknown-linux-gnu kernel

# The parsers are C, so even a check needs a C compiler with each system's headers.
debian gcc-mingw-w64-x86-64-win32
CC_aarch64_apple_darwin="$tools/python/bin/python -m ziglang cc -target aarch64-macos" \
    CC_x86_64_pc_windows_msvc=x86_64-w64-mingw32-gcc \
    AR=$tools/rust-1.96/lib/rustlib/x86_64-unknown-linux-gnu/bin/llvm-ar CRATE_CC_NO_DEFAULTS=1 \
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc RUSTFLAGS="-D warnings" \
    with_rust 1.96 cargo check --locked --all-targets --target aarch64-apple-darwin --target x86_64-pc-windows-msvc
