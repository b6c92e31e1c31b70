#!/usr/bin/env bash
# screenshots.sh FOLDER [THEME [LANGUAGE]]
# Photographs every page of the built tray program, empty, busy and failing, on a display of its
# own and in front of the demo server. The README's picture is busy-sessions.png.
set -euo pipefail
# shellcheck source=installer/common.sh
source "$(dirname "$(readlink -f "$0")")/../../installer/common.sh"

if [[ ${SCRATCH_HOME:-} != "$HOME" ]]; then
    [[ $# -ge 1 ]] || fail "Usage: $0 FOLDER [light|dark [en|de|ja|zh_CN]]"
    install_packages screenshots
    mkdir -p "$1"
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    env -i PATH="$PATH" HOME="$scratch" XDG_RUNTIME_DIR="$scratch" SCRATCH_HOME="$scratch" LANG=C.UTF-8 LANGUAGE="${3:-en}" \
        QT_SCALE_FACTOR="${QT_SCALE_FACTOR:-1}" REA_BRIDGE_THEME="${2:-light}" \
        xvfb-run --auto-servernum --server-args '-screen 0 2600x1700x24' "$0" "$(readlink -f "$1")"
    exit
fi

folder=$1
bridge=$root/build/bin/rea-bridge
port=17320
export DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent
trap 'jobs -p | xargs -r kill 2>/dev/null; wait' EXIT

until_true() {
    local tries=200
    until "$@" >/dev/null 2>&1; do
        ((--tries > 0)) || fail "Timed out waiting for: $*"
        sleep 0.1
    done
}

shoot() {
    local key=0
    for page in sessions cases clients environment policy health logs settings; do
        xdotool windowactivate --sync "$window" key "ctrl+$((++key))"
        sleep 1.2 # For it to be painted.
        import -window "$window" "$folder/$1-$page.png"
    done
}

post() {
    curl --silent --noproxy '*' "http://127.0.0.1:$port/mcp" --header "Authorization: Bearer $token" \
        --header 'Content-Type: application/json' "$@"
}

open_session() {
    post --include --data '{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":
        "2025-11-25","clientInfo":{"name":"'"$1"'","version":"'"$2"'"}}}' |
        sed -n 's/^mcp-session-id: \([0-9a-f-]*\).*/\1/p'
}

call() {
    post --header "mcp-session-id: $1" --data '{"jsonrpc":"2.0","id":"'"$2"'","method":"tools/call",
        "params":{"name":"'"$2"'","arguments":'"$3"',"_meta":{"progressToken":1}}}' >/dev/null
}

openbox >/dev/null 2>&1 &
"$bridge" config set token_storage file
"$bridge" config set port "$port"
"$bridge" config set rea_command "$root/build/tests/bin/demo-server"
"$bridge" config set rea_args '["--test-tools"]'
mkdir -p ~/.local/state/rea-bridge
touch ~/.local/state/rea-bridge/setup-offered
"$root/build/bin/rea-bridge-tray" >/dev/null &
window=$(xdotool search --sync --onlyvisible --name '^REA Bridge$')
until_true "$bridge" token
token=$("$bridge" token)
shoot empty

mkdir -p ~/.cursor ~/.codex ~/.config/zed
printf '{\n  "mcpServers": {\n    "rea": {"command": "rea", "env": {"REA_LOG_LEVEL": "info"}}\n  }\n}\n' >~/.cursor/mcp.json
"$bridge" clients add codex >/dev/null
crashed=$(open_session nightly-script 0.3)
call "$crashed" stderr '{"text":"out of memory\n"}'
call "$crashed" die '{"code":134}'
mkdir -p ~/invoice ~/router-firmware
echo sample >~/invoice/dropper.exe
"$bridge" case add router-firmware ~/router-firmware >/dev/null
"$bridge" case add invoice ~/invoice >/dev/null
"$bridge" env set --case invoice DEMO_REA 6.10.1 >/dev/null
"$bridge" call --case invoice open_binary '{"path":"dropper.exe"}' >/dev/null
"$bridge" call --case invoice analyze_function '{"subject":"decrypt_config"}' >/dev/null
"$bridge" call --case invoice open_binary '{"path":"stage2.dll"}' >/dev/null || true
"$bridge" keep "$(open_session editor 1.96)" >/dev/null
call "$(open_session desktop-chat 0.14)" echo '{}'
busy=$(open_session coding-agent 2.1)
call "$busy" open_binary '{"result":{"path":"/cases/libsample.so"}}'
call "$busy" engine '{}'
call "$busy" echo '{"error":"on purpose"}'
call "$busy" big '{"size":1900000}'
call "$busy" count '{"steps":100,"pause_ms":300}' &
xdotool key ctrl+1 sleep 12 mousemove --window "$window" 300 160 click 1 key ctrl+Home
shoot busy

"$bridge" case set invoice sandbox offline >/dev/null
"$bridge" rule set --case invoice @network deny >/dev/null
"$bridge" call --case invoice run_controlled_replay \
    '{"executable":"dropper.exe","arguments":["--install"],"timeout_ms":5000}' >/dev/null 2>&1 &
is_asking() { [[ $("$bridge" approvals --json) == *tool* ]]; }
until_true is_asking
xdotool windowactivate --sync "$window" key ctrl+2 sleep 1 mousemove --window "$window" 354 194 click 1 sleep 1
import -window "$window" "$folder/guard.png"
xdotool key alt+b sleep 0.5 key Down Down Down Return sleep 2
import -window "$(xdotool getactivewindow)" "$folder/approval.png"
xdotool key Return sleep 1 windowactivate --sync "$window"

# shellcheck disable=SC2016 # The unexpanded variable is the point.
token='${REA_TOKEN}' post --user-agent editor/1.96 --data '{}' >/dev/null
post --header 'Host: workstation.lan' --data '{}' >/dev/null
"$bridge" config set token_storage keychain 2>/dev/null || true
rm -r ~/invoice
echo '{ oops' >~/.cursor/mcp.json
"$bridge" config set rea_command /opt/rea/bin/rea
xdotool key ctrl+1 sleep 0.5 click 1 key ctrl+End
shoot failing
"$bridge" stop --force
