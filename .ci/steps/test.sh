# shellcheck shell=bash disable=SC2154
PATH=$PATH:$tools/kotlin/libexec/kotlin/bin MAXTILE_ALL_TOOLS=1 cargo test
