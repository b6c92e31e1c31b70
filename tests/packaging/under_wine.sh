#!/usr/bin/env bash
# under_wine.sh BUILD_FOLDER INSTALLER
# Installs, tests, uses, upgrades and uninstalls the build for Windows, in a new Wine prefix. It
# needs a display.
set -euo pipefail
# shellcheck source=tests/packaging/checks.sh
source "$(dirname "$(readlink -f "$0")")/checks.sh"

build=$(readlink -f "$1") installer=$(readlink -f "$2")
work=$(mktemp -d)
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
trap 'wineserver --kill --wait || true; rm -rf "$work"' EXIT
cd "$work"

profile=$WINEPREFIX/drive_c/users/$(id -un)
installed="$profile/AppData/Local/Programs/REA Bridge"
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/REA Bridge.lnk"
samples="$profile/Proben 試料"
software='HKCU\Software\Microsoft\Windows\CurrentVersion'

step() { echo "==== $* ($SECONDS s)"; }
bridge() { wine "$installed/cmd/rea-bridge.exe" "$@"; }
registry() { wine reg query "$@" | tr -d '\r'; }
user_path() { registry 'HKCU\Environment' /v Path | grep Path; }
our_processes() { wine tasklist /fo csv /nh | grep -iE '^"(rea-bridge|demo-server)' || true; }
# has FILTER COMMAND...: the command's JSON passes this jq filter.
has() { "${@:2}" | jq --exit-status "$1" >/dev/null; }

hello='{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18",'
hello+='"capabilities":{},"clientInfo":{"name":"packaging","version":"1"}}}'

# Starts a connector in the case's folder, as a client would.
open_chat() {
    rm -f requests replies
    mkfifo requests replies
    (cd "$samples" && wine "$installed/bin/rea-bridge.exe" connect) <requests >replies &
    connector=$!
    exec {requests}>requests {replies}<replies
    expect serverInfo ask "$hello"
    echo '{"jsonrpc":"2.0","method":"notifications/initialized"}' >&"$requests"
}
close_chat() {
    exec {requests}>&- {replies}<&-
    eventually test ! -d "/proc/$connector"
    wait "$connector" || fail "the connector exited with $?"
}
ask() {
    local reply
    echo "$1" >&"$requests"
    while read -r -t 60 -u "$replies" reply; do
        has 'has("method")' echo "$reply" || { echo "$reply" && return; }
    done
    fail "no reply to $1"
}
# call TOOL [ARGUMENTS]: prints the tool's structured result.
call() {
    ask '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"'"$1"'","arguments":'"${2:-"{}"}}}" |
        jq --compact-output --exit-status .result.structuredContent
}
over_http() {
    expect serverInfo curl --silent --show-error --noproxy '*' "http://127.0.0.1:$port/mcp" \
        --header "Authorization: Bearer $(bridge token)" --json "$hello"
}

step "Making a Wine prefix with a desktop"
wineboot --init >/dev/null 2>&1
wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d shell /f >/dev/null
wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v shell /d 1366x768 /f >/dev/null
# This PATH is longer than NSIS could edit, and holds a variable that must stay one.
wine reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /f \
    /d "%USERPROFILE%\\bin$(printf ';C:\\tool-%s' {1..200})" >/dev/null
wineserver --wait
wine winemine & # The desktop lasts while a program with a window does.
path_before=$(user_path)

step "Installing"
wine "$installer" /S /PATH
[[ -f $shortcut ]] || fail "there is no entry in the Start menu"
[[ $(user_path) == "$path_before"\;*'\REA Bridge\cmd' ]] || fail "PATH is now: $(user_path)"
[[ $(ls "$installed/cmd") == rea-bridge.exe ]] || fail "the folder on PATH holds: $(ls "$installed/cmd")"
expect 'DisplayVersion.*[0-9]' registry "$software\\Uninstall\\rea-bridge"
for licence in qt6-base qtkeychain libarchive sqlite3 gcc-mingw-w64-base; do
    [[ -n $(ls "$installed/licenses/$licence") ]] || fail "the licence of $licence is missing"
done
expect '^[0-9.]+' bridge --version

step "Running the portable tests"
for tests in unit-tests windows-tests; do
    WINEPATH="$WINDOWS_LIBRARIES/bin;$installed/bin" wine "$build/tests/bin/$tests.exe" '~[posix]'
done

step "Setting up"
mkdir -p "$samples" "$profile/.cursor" "$profile/demo"
echo MZ >"$samples/sample"
cp "$build/tests/bin/demo-server.exe" "$installed"/bin/{Qt6Core,lib*}.dll "$profile/demo"
port=$(free_port)
bridge config set port "$port"
bridge config set rea_command '~\demo\demo-server.exe'
bridge config set rea_args '["--test-tools"]'
bridge env set DEMO_REA 6.10.1
bridge case add one '~\Proben 試料'
bridge setup --yes
expect 'REA Bridge\\\\bin\\\\rea-bridge.exe' cat "$profile/.cursor/mcp.json"
expect 'rea-bridge-tray.exe" "--background"' registry "$software\\Run"
expect rea-bridge-tray our_processes
token=$(bridge token)
expect 'rea-bridge/token' registry 'HKCU\Software\Wine\Credential Manager'
bridge stop

step "Holding sessions, and parking a case"
open_chat
[[ $(bridge token) == "$token" ]] || fail "the token didn't last"
call open_binary '{"path":"sample"}' >/dev/null
call analyze_function '{"subject":"main"}' >/dev/null
rea=$(call whoami | jq .pid)
close_chat
eventually has "any(.state == \"parked\" and .pid == $rea)" bridge sessions --json
open_chat
has ".pid == $rea" call whoami || fail "the next chat didn't get the parked REA"
over_http

step "Upgrading in mid-session"
wine "$installer" /S {requests}>&- {replies}<&- &
upgrade=$!
# The chat keeps working meanwhile. Wine ends a pool's thread after 5 idle seconds, and cancels the
# read that Qt has begun on it, so a session that is silent for so long may be cut off there.
while kill -0 "$upgrade" 2>/dev/null; do
    ask '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"whoami"}}' >/dev/null
    sleep 0.5
done
wait "$upgrade" || fail "the installer exited with $?"
has ".pid == $rea" call whoami || fail "the session didn't outlive the upgrade"
[[ -n $(ls "$profile/AppData/Local/Temp/rea-bridge-replaced") ]] || fail "no file in use was replaced"
[[ $(user_path | grep -o 'REA Bridge' | wc -l) == 1 ]] || fail "PATH is now: $(user_path)"
over_http

step "Killing the host"
call engine >/dev/null
close_chat
eventually has '.evidence | length > 0' bridge case show one --json
(($(our_processes | grep -c demo-server) == 4)) || fail "these are running: $(our_processes)"
wine taskkill /f /pid "$(bridge status --json | jq .pid)"
nothing_is_left() { [[ -z $(our_processes) && -z $(compgen -G "$profile/AppData/Local/Temp/rea-[0-9]*") ]]; }
eventually nothing_is_left

step "Restoring the case"
open_chat
has '.result.path | endswith("sample")' call binary_session || fail "the target didn't come back"
has '.result.records[0].parameters.subject == "main"' call get_evidence_bundle || fail "the Evidence is gone"

step "Uninstalling in mid-session"
wine "$installed/uninstall.exe" /S /UNDO {requests}>&- {replies}<&-
eventually test ! -e "$shortcut"
[[ ! -e $installed ]] || fail "the uninstaller left: $(find "$installed")"
close_chat
eventually nothing_is_left
[[ $(user_path) == "$path_before" ]] || fail "PATH is now: $(user_path)"
! grep -qs rea-bridge "$profile/.cursor/mcp.json" || fail "the client still has its entry"
! registry HKCU /s | grep -E 'rea-bridge/token|rea-bridge-tray|Uninstall.rea-bridge' ||
    fail "the registry still has those entries"
[[ -f $profile/.rea-bridge/settings.toml ]] || fail "the settings are gone"
echo "The build for Windows passed under $(wine --version)."
