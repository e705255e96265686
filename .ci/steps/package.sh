# shellcheck shell=bash disable=SC2154
# Installs from the crate. The build is unoptimised and takes its dependencies from the tests', since only the files are
# in question.
cargo package -q --locked --allow-dirty --no-verify --target-dir "$scratch"
tar -xzf "$scratch"/package/maxtile-*.crate -C "$scratch"
crate=$(echo "$scratch"/maxtile-*/)
# The examples and the tests need the samples too.
diff <(git ls-files samples | sort) <(cd "$crate" && find samples -type f | sort)
[[ ! -e $crate/web && ! -e $crate/target ]]
CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo install -q --locked --debug --target-dir target --root "$scratch/installed" --path "$crate"
"$scratch/installed/bin/maxtile" samples/judge.txt | diff <(echo 16) -
