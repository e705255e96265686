# shellcheck shell=bash disable=SC2154
# The tests that build C or C++, under the judge's compiler and those of Windows and of a Mac.
mkdir -p "$scratch/libcxx"
printf '#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"\n' >"$scratch/libcxx/g++"
printf '#!/bin/sh\nexec clang "$@"\n' >"$scratch/libcxx/gcc"
chmod +x "$scratch"/libcxx/*

# Cargo sets the PATH for the tests alone. It would build the grammars again if it saw another compiler itself.
for compilers in "$scratch/libcxx" "$tools"/gcc-{11,15}/bin; do
    "$compilers/g++" --version | sed 1q
    runner="target.'cfg(unix)'.runner = ['env', 'PATH=$compilers:$PATH']"
    cargo test -q --locked --config "$runner" --bin maxtile --test program -- runner:: check:: locate:: portable:: stages:: start:: manual::
done
