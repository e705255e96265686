# shellcheck shell=bash disable=SC2154
debian chromium clang fonts-noto-cjk llvm
[[ -x $tools/wasm/bin/rustc ]] ||
    micromamba create -q -y -p "$tools/wasm" -c conda-forge rust=1.96 rust-std-wasm32-unknown-unknown
# The page's results are compared with the program's.
cargo build --locked

cd web || exit
export PATH=$tools/wasm/bin:$PATH CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
npm ci --silent
npm run --silent build
npm run --silent lint
cargo fmt --check --package maxtile-web --package maxtile-bindgen

cp -p ../templates/replay.js "$scratch/replay.js"
npm run --silent replay
cmp ../templates/replay.js "$scratch/replay.js" || { echo "templates/replay.js was stale: commit it as it is now" && false; }
# Otherwise Cargo builds the program again.
touch -r "$scratch/replay.js" ../templates/replay.js

MAXTILE=$maxtile npm test --silent
