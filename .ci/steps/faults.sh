# shellcheck shell=bash disable=SC2154
# Puts faults into the project's own right programs, and fails if too few are found or any report misleads.
cargo build --locked
python3 bench/seeded.py --program "$maxtile"
