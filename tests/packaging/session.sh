#!/usr/bin/env bash
# session.sh BRIDGE DEMO_SERVER [COMMAND...]
# Plays a stdio client through an installed rea-bridge, in an empty home folder. The command runs
# in mid-session, and the session must outlive it.
set -euo pipefail
# shellcheck source=tests/packaging/checks.sh
source "$(dirname "$(readlink -f "$0")")/checks.sh"

program=$1 server=$2
shift 2
home=$(mktemp -d)
port=$(free_port)
bridge() {
    env -i HOME="$home" PATH=/usr/bin:/bin DBUS_SESSION_BUS_ADDRESS="unix:path=$home/no-bus" \
        REA_BRIDGE_PORT="$port" "$program" "$@"
}
trap 'bridge stop --force >/dev/null 2>&1 || true; rm -r "$home"' EXIT

bridge config set rea_command "$server" >/dev/null
bridge config set rea_args '["--test-tools"]' >/dev/null
bridge config set token_storage file >/dev/null
mkdir "$home/.cursor"
bridge clients add cursor >/dev/null
grep -qF "\"$program\"" "$home/.cursor/mcp.json" || fail "the client's entry doesn't name $program"

hello='{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18",'
hello+='"capabilities":{},"clientInfo":{"name":"packaging","version":"1"}}}'
mkfifo "$home/requests" "$home/replies"
bridge connect <"$home/requests" >"$home/replies" &
connector=$!
exec {requests}>"$home/requests" {replies}<"$home/replies"

ask() {
    local reply
    echo "$1" >&"$requests"
    read -r -t 30 -u "$replies" reply || fail "no reply to $1"
    echo "$reply"
}
rea_pid() {
    ask '{"jsonrpc":"2.0","id":'"$1"',"method":"tools/call","params":{"name":"whoami"}}' |
        sed -n 's/.*[{,]"pid":\([0-9]*\).*/\1/p'
}
expect serverInfo ask "$hello"
echo '{"jsonrpc":"2.0","method":"notifications/initialized"}' >&"$requests"
pid=$(rea_pid 1)
[[ -n $pid ]] || fail "the tool call gave no result"
expect packaging bridge sessions
[[ $(readlink "/proc/$(awk '/^PPid/ { print $2 }' "/proc/$pid/status")/exe") == \
    "$(readlink -f "${program%/bin/*}")"/libexec/* ]] || fail "REA isn't under the installed keeper"

if (($# > 0)); then
    "$@" {requests}>&- {replies}<&-
    [[ $(rea_pid 2) == "$pid" ]] || fail "the session didn't outlive: $*"
fi

# A second session, over HTTP.
exec {http}<>"/dev/tcp/127.0.0.1/$port"
printf '%s\r\n' 'POST /mcp HTTP/1.1' 'Host: 127.0.0.1' 'Connection: close' \
    "Authorization: Bearer $(bridge token 2>/dev/null)" 'Content-Type: application/json' \
    'Accept: application/json' "Content-Length: ${#hello}" '' >&"$http"
printf %s "$hello" >&"$http"
expect serverInfo timeout 30 cat <&"$http"

exec {requests}>&-
wait "$connector" || fail "the connector exited with $?"
eventually test ! -d "/proc/$pid"
bridge stop >/dev/null
echo "A stdio and an HTTP session went through $program."
