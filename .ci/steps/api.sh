# shellcheck shell=bash
# tests/api.rs uses every released item. A library user has them without any feature.
cargo test --locked --no-default-features --test api
