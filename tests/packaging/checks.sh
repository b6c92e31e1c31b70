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

# The default port may be a real bridge's. These lie between the other tests' and the outgoing ones.
free_port() {
    local port=$((32000 + RANDOM % 700))
    while grep -q ":$(printf %04X "$port") " /proc/net/tcp; do port=$((port + 1)); done
    echo "$port"
}

# eventually COMMAND...: the command succeeds within 20 seconds.
eventually() {
    local deadline=$((SECONDS + 20))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "never succeeded: $*"
        sleep 0.1
    done
}
