# shellcheck shell=bash disable=SC2154
# Installs from the source distribution and from git. The builds are unoptimised and share
# their dependencies, since only the files and the installers are in question.
export CARGO_TARGET_DIR=$PWD/target/installed CARGO_PROFILE_DEV_OPT_LEVEL=0
export MATURIN_PEP517_ARGS="--profile dev"

with_cargo() { cargo install -q --locked --debug --root "$scratch/installed" "$@"; }
with_pip() { "$tools/python/bin/pip" install -q --no-cache-dir --target "$scratch/installed" "$@"; }

install_and_solve() {
    echo "$*"
    rm -rf "$scratch/installed"
    # Otherwise Cargo takes an earlier build of the crate for this one.
    cargo clean -q -p maxtile
    "$@"
    "$scratch/installed/bin/maxtile" samples/judge.txt | diff <(echo 16) -
}

"$tools/python/bin/maturin" sdist --out "$scratch/package"
for package in "$scratch"/package/maxtile-*.tar.gz; do
    tar -tzf "$package" | cut -d / -f 2- >"$scratch/packed"
    # A build shows that nothing it includes is missing. The examples and the tests need the samples too.
    diff <(git ls-files samples | sort) <(grep '^samples/' "$scratch/packed" | sort)
    if grep -E '^(web|target)/|node_modules' "$scratch/packed"; then
        echo "$package must not hold these" >&2 && false
    fi
done
install_and_solve with_pip "$scratch"/package/maxtile-*.tar.gz
PYTHONPATH=$scratch/installed python3 -m maxtile samples/judge.txt | diff <(echo 16) -

# A repository of the files as they stand, since the checkout may be shallow or have changes.
copy=$scratch/repository
git init -q "$copy"
git ls-files -z | xargs -0 cp --parents -t "$copy"
git -C "$copy" add -A
git -C "$copy" -c user.name=ci -c user.email=ci@example.invalid commit -q -m "Install from git"
install_and_solve with_cargo --git "file://$copy"
install_and_solve with_pip "git+file://$copy"
