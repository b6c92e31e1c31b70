# shellcheck shell=bash
# Runs the parts of .ci/run, some of them at the same time. However the script ends, they end too.

logs=$(mktemp -d)
declare -A groups=()

# Each part gets a process group, by which all of its processes can be stopped. It doesn't get a
# session, as Linux may share the processor between sessions before it looks at priorities.
start() {
    set -m
    "${@:2}" </dev/null &
    groups[$1]=$!
    set +m
}

# run_part NAME COMMAND... runs a part to its end, and shows its output as it comes.
run_part() {
    start "$@"
    finish_part "$1"
}

# start_idle_part NAME COMMAND... starts a part that gets only the processor time which nothing else
# wants, so that it can't make a test late. Its output is kept for finish_part.
start_idle_part() {
    start "$1" chrt --idle 0 "${@:2}" >"$logs/$1" 2>&1
}

# Waits for the named part and shows its output. If the part failed, the script fails.
finish_part() {
    local status=0
    wait "${groups[$1]}" || status=$?
    stop "$1"
    [[ ! -f $logs/$1 ]] || cat "$logs/$1"
    ((status == 0)) || fail "Failed with exit code $status: $1."
}

# Ends what is left of a part. Ninja needs time to end its compilers, which are in other groups.
stop() {
    local group=${groups[$1]} deadline=$((SECONDS + 10))
    kill -TERM -- "-$group" || true
    while kill -0 -- "-$group" && ((SECONDS < deadline)); do
        sleep 0.1
    done
    kill -KILL -- "-$group" || true
    unset "groups[$1]"
} 2>/dev/null

stop_all() {
    local name
    # A second Ctrl+C must not cut this short.
    trap '' HUP INT TERM
    for name in "${!groups[@]}"; do
        stop "$name"
    done
    rm -r "$logs"
}

trap stop_all EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM
