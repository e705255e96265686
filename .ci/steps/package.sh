# shellcheck shell=bash disable=SC2154
install_and_solve() {
    # Otherwise Cargo takes an earlier build of the crate for this one.
    cargo clean -q -p maxtile --target-dir target/installed
    cargo install --locked --debug --force "$@" --root "$scratch/installed" --target-dir target/installed
    [[ $("$scratch/installed/bin/maxtile" samples/judge.txt) == 16 ]]
}

cargo package --locked --allow-dirty --no-verify --target-dir "$scratch"
tar -xzf "$scratch"/package/maxtile-*.crate -C "$scratch"
install_and_solve --path "$scratch"/maxtile-*/

# A repository of the files as they stand, since the checkout may be shallow or have changes.
copy=$scratch/repository
git init -q "$copy"
git ls-files -z | xargs -0 cp --parents -t "$copy"
git -C "$copy" add -A
git -C "$copy" -c user.name=ci -c user.email=ci@example.invalid commit -q -m "Install from git"
install_and_solve --git "file://$copy"
