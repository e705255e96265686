# shellcheck shell=bash disable=SC2154
cargo build --locked
MAXTILE=$maxtile npm test --silent --prefix tests/browser
