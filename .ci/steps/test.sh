# shellcheck shell=bash disable=SC2154
MAXTILE_ALL_TOOLS=1 cargo test
