# shellcheck shell=bash disable=SC2154
cargo build --locked
judge_with_set() {
    local moves=$1 scratch=$scratch/sets$1
    mkdir "$scratch"
    "$maxtile" export -k "$moves" --format kattis "$scratch/moves$moves"
    # The tests judge these two, and here each case would start an interpreter.
    rm "$scratch/moves$moves"/submissions/accepted/*.{py,java}
    "$tools/python/bin/verifyproblem" "$scratch/moves$moves" -p config data validators submissions
    "$maxtile" export -k "$moves" --format flat "$scratch/flat$moves"
    "$maxtile" submission -k "$moves" >"$scratch/main.rs"
    with_rust 1.70 rustc -O --edition 2021 -D warnings -C linker=cc -o "$scratch/main" "$scratch/main.rs"
    "$tools/python/bin/oj" test -c "$scratch/main" -d "$scratch/flat$moves" >"$scratch/oj.log" 2>&1 ||
        { cat "$scratch/oj.log" && false; }
    tail -n 1 "$scratch/oj.log"
    "$maxtile" check -k "$moves" "$scratch/main.rs"
}

# Each takes one core.
judge_with_set 5 &
judge_with_set 10
wait $!
