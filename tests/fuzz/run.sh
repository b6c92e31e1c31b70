#!/usr/bin/env bash
# Runs one fuzz target from its seeds: run.sh TARGET [libFuzzer options]. Five minutes by default.
# Build it first, with the sanitize preset. An input that fails is saved beside the fuzzer.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
fuzzer=${FUZZER:-$here/../../build-sanitize/tests/bin/fuzzer}

if [[ ! -d $here/seeds/${1:-?} ]]; then
    echo "Name a target: $(cd "$here/seeds" && echo *)" >&2
    exit 2
fi
corpus=$(mktemp -d)
trap 'rm -r "$corpus"' EXIT
"$fuzzer" "--target=$1" -dict="$here/words.dict" -artifact_prefix="$fuzzer-$1-" -max_len=4096 \
    -max_total_time=300 -timeout=60 -verbosity=0 -print_funcs=0 -print_final_stats=1 "${@:2}" \
    "$corpus" "$here/seeds/$1"
