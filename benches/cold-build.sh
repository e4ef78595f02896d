#!/usr/bin/env bash
# Compares the CPU time of a cold release build of HEAD with that of another revision.
#
#   benches/cold-build.sh REVISION
#
# Each is built from its commit, in a temporary folder. Downloading the crates is not counted.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "$0")/.."

max_ratio=1.25

fail() {
    echo "error: $*" >&2
    exit 2
}

(($# == 1)) || fail "give one revision to compare HEAD with, such as: $0 fe45932"
git rev-parse --verify --quiet "$1^{commit}" >/dev/null || fail "this repository has no commit $1"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A compiler cache would make a build warm. The locale decides how `time` writes a number.
export RUSTC_WRAPPER='' CCACHE_DISABLE=1 LC_ALL=C
TIMEFORMAT='%U %S'

# Prints the seconds of user and system time that building revision $1 takes.
cpu_seconds() {
    local folder
    folder=$(mktemp -d "$scratch/XXXXXX")
    git archive "$1" | tar -x -C "$folder"
    cd "$folder"
    echo "Building $1" >&2
    export CARGO_TARGET_DIR=$folder/target CARGO_BUILD_BUILD_DIR=$folder/target
    cargo fetch --locked --quiet
    # Cargo's messages go to the terminal, and only those of `time` to the file.
    { time cargo build --release --frozen --quiet 2>&3; } 3>&2 2>"$scratch/time"
    awk '{ print $1 + $2 }' "$scratch/time"
}

before=$(cpu_seconds "$1")
after=$(cpu_seconds HEAD)

awk -v revision="$1" -v before="$before" -v after="$after" -v most="$max_ratio" 'BEGIN {
    ratio = after / before
    print "\nA cold release build"
    printf "  %-30s %7.1f CPU seconds\n", revision, before
    printf "  %-30s %7.1f CPU seconds\n", "HEAD", after
    printf "  %-30s %7.2f ×    at most %s ×    %s\n",
        "HEAD against " revision, ratio, most, ratio <= most ? "met" : "MISSED"
}'
