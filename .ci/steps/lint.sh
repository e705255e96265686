# shellcheck shell=bash disable=SC2154
cargo fmt --check
"$tools/machete/bin/cargo-machete"
cargo clippy --locked --all-targets -- -D warnings
# This also shows that tests/library/api.rs, which uses every released item, needs no feature.
cargo clippy --locked --all-targets --no-default-features --features all-kernels -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
cargo fmt --check --manifest-path .fuzz/Cargo.toml
cargo clippy --locked --manifest-path .fuzz/Cargo.toml --target-dir target -- -D warnings
shellcheck .ci/run .ci/steps/*.sh
"$tools/python/bin/ruff" check --no-cache .
"$tools/python/bin/mypy" --strict --cache-dir "$scratch/mypy" bench/*.py samples/worked/main.py
"$tools/python/bin/mypy" --strict --cache-dir "$scratch/mypy" samples/starters/*.py
# Each is a program of its own. Those of the corpus are wrong on purpose.
git ls-files '*.c' '*.cpp' ':!bench/corpus' ':!tests/solutions/portable' | xargs -n 1 cppcheck --quiet --error-exitcode=1 --enable=warning,portability
for source in tests/solutions/*.rs; do
    clippy-driver --edition 2021 -D warnings -A clippy::style --emit metadata --out-dir "$scratch" "$source"
done
for source in tests/solutions/*.java samples/{worked,starters}/*.java; do
    class=$(sed -n 's/^public class \(\w*\).*/\1/p' "$source")
    cp "$source" "$scratch/$class.java"
    javac -Xlint:all -Werror "$scratch/$class.java"
done
