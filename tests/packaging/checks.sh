# shellcheck shell=bash
# What the packaging tests have in common.

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# expect PATTERN COMMAND...: the command succeeds, and its output matches the extended regex.
expect() {
    local pattern=$1 output
    shift
    output=$("$@") || fail "$* exited with $?"
    grep -qE -- "$pattern" <<<"$output" || fail "$* printed nothing like /$pattern/: $output"
}

# eventually COMMAND...: the command succeeds within 20 seconds.
eventually() {
    local deadline=$((SECONDS + 20))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "never succeeded: $*"
        sleep 0.1
    done
}
