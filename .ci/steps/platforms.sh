# shellcheck shell=bash disable=SC2154
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64-static -L /usr/aarch64-linux-gnu" \
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc \
    with_rust 1.94 cargo test --locked --ignore-rust-version --no-default-features --lib \
    --target aarch64-unknown-linux-gnu kernel
CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc RUSTFLAGS="-D warnings" \
    with_rust 1.96 cargo check --locked --all-targets --target aarch64-apple-darwin --target x86_64-pc-windows-msvc
