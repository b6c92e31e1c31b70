#!/usr/bin/env bash
# Plays an MCP client against a bridge that runs the demo server: a session, progress and a kill.
set -euo pipefail
# shellcheck source=installer/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

bridge=$root/build/bin/rea-bridge
status=$("$bridge" status --json) || fail "Start installer/run.sh first, in another terminal."
[[ $status == *demo-server* ]] || fail "This bridge isn't running the demo server; connect a real client."
url=$(sed -n 's/^ *"url": "\(.*\)".*/\1/p' <<<"$status")
token=$("$bridge" token 2>/dev/null)

# The token goes by a pipe, as other users can read a command line.
post() {
    curl --silent --show-error --no-buffer --globoff --noproxy '*' "$url" \
        --header @<(echo "Authorization: Bearer $token") --header 'Content-Type: application/json' \
        --header 'Accept: application/json, text/event-stream' "$@"
}

echo "Opening a session at $url"
session=$(post --include --data '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{
    "protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"demo-client","version":"1"}}}' |
    sed -n 's/^mcp-session-id: \([0-9a-f-]*\).*/\1/p')
[[ -n $session ]] || fail "The bridge opened no session; see: $bridge logs"
post --header "mcp-session-id: $session" --data '{"jsonrpc":"2.0","method":"notifications/initialized"}'

echo "Calling a tool that counts to 20"
post --header "mcp-session-id: $session" --data '{"jsonrpc":"2.0","id":2,"method":"tools/call",
    "params":{"name":"count","arguments":{"steps":20},"_meta":{"progressToken":1}}}' |
    while read -r field message; do
        [[ $field == data: ]] || continue
        echo "  $message"
        [[ $message == *'"progress":4,'* ]] || continue
        printf '\n$ rea-bridge sessions\n%s\n' "$("$bridge" sessions)"
        printf '\n$ rea-bridge kill %s\n%s\n\n' "${session:0:8}" "$("$bridge" kill "${session:0:8}")"
    done
