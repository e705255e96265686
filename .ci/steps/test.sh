# shellcheck shell=bash disable=SC2154
PATH=$PATH:$tools/kotlin/libexec/kotlin/bin MAXTILE_ALL_TOOLS=1 cargo test --locked -- --include-ignored
# The kernels for processors without vectors. This builds only the solver.
cargo test --locked --no-default-features --features all-kernels --lib kernel
