# shellcheck shell=bash
# The clients, cases and faults that screenshots.sh photographs. It sources this file.

bridge=${root:?}/build/bin/rea-bridge
port=17320

until_true() {
    local tries=200
    until "$@" >/dev/null 2>&1; do
        ((--tries > 0)) || fail "Timed out waiting for: $*"
        sleep 0.1
    done
}

prints() { [[ $("$bridge" "${@:2}") == *"$1"* ]]; }

handshake() {
    printf '{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25",'
    printf '"capabilities":{},"clientInfo":{"name":"%s","version":"%s"}}}\n' "$1" "$2"
}

# Starts a connector as the client NAME VERSION that works in FOLDER. Later calls go through it.
start_client() {
    exec {client}> >(cd "$3" && exec "$bridge" connect --lazy >>"$HOME/replies")
    handshake "$1" "$2" >&"$client"
    echo '{"jsonrpc":"2.0","method":"notifications/initialized"}' >&"$client"
    until_true prints "$1" sessions
}

# Makes a tool call, and doesn't wait for its reply.
begin_call() {
    printf '{"jsonrpc":"2.0","id":"call-%s","method":"tools/call","params":{"name":"%s","arguments":%s,%s}}\n' \
        $((++calls)) "$1" "${2:-{\}}" '"_meta":{"progressToken":'"$calls"'}' >&"$client"
}

call() {
    begin_call "$@"
    until_true grep -q "\"call-$calls\"" "$HOME/replies"
}

set_up_the_host() {
    calls=0
    "$bridge" config set token_storage file
    "$bridge" config set port "$port"
    "$bridge" config set rea_command "$root/build/tests/bin/demo-server"
    "$bridge" config set rea_args '["--test-tools"]'
    "$bridge" env set DEMO_REA 3.1.0
    mkdir -p ~/.cursor ~/.config/{Claude,zed} ~/samples/{invoice,router-firmware} ~/src/parser
    for sample in samples/invoice/dropper.exe samples/router-firmware/httpd src/parser/libparse.so; do
        echo "$sample" >~/"$sample"
    done
    # The demo server gives a sample's text as its code.
    cat >~/samples/invoice/dropper.exe <<'END'
void decrypt_config(byte *config, int length)
{
  /* Called once, from main. */
  for (int i = 0; i < length; i = i + 1) {
    config[i] = config[i] ^ 0x5a;
  }
  write_file("stage2.dll", config, length);
}
END
} >/dev/null

# This is a case in the state that the manual's pictures show.
start_first_case() {
    "$bridge" case add invoice ~/samples/invoice
    "$bridge" case use invoice
    start_client desktop-chat 0.14 /
    call open_binary '{"path":"dropper.exe"}'
    call analyze_function '{"subject":"main"}'
    call open_binary '{"path":"stage2.dll"}'
    call procedure_pseudo_code '{"subject":"decrypt_config"}'
    chat=$client
} >/dev/null

note_a_finding() {
    local id
    id=$("$bridge" search 0x5a --json | grep -oPm1 '"id": \K\d+')
    "$bridge" note add --case invoice --cite "$id" \
        'decrypt_config XORs the embedded configuration with 0x5a, and writes it out as stage2.dll.'
} >/dev/null

ask_for_approval() {
    client=$chat
    begin_call run_controlled_replay '{"executable":"'"$HOME"'/samples/invoice/dropper.exe","arguments":["--install"]}'
    until_true prints tool approvals --json
}

get_busy() {
    printf '{"mcpServers": {"rea": {"command": "rea", "env": {"REA_LOG_LEVEL": "info"}}}}\n' >~/.cursor/mcp.json
    "$bridge" case add router-firmware ~/samples/router-firmware
    "$bridge" call --case router-firmware open_binary '{"path":"httpd"}'
    start_client nightly-script 0.3 ~/src
    call stderr '{"text":"{\"level\":50,\"time\":'"$(date +%s)"'000,\"msg\":\"The engine has exited\",\"code\":137}\nout of memory\n"}'
    call die '{"code":134}'
    exec {client}>&-
    start_client editor 1.96 ~/src
    start_client coding-agent 2.1 ~/src/parser
    call open_binary '{"path":"libparse.so"}'
    call engine
    call analyze_function '{"subject":"parse_header"}'
    call trace_feature '{"subject":"checksum"}'
    begin_call analyze_function '{"subject":"parse_body","until":"/nonexistent"}'
} >/dev/null

break_things() {
    local request=(curl --silent --noproxy '*' "http://127.0.0.1:$port/mcp" --data '{}')
    # shellcheck disable=SC2016 # The unexpanded variable is the point.
    "${request[@]}" --user-agent editor/1.96 --header 'Authorization: Bearer ${REA_TOKEN}'
    "${request[@]}" --header 'Host: workstation.lan'
    "$bridge" config set token_storage keychain 2>/dev/null || true
    rm -r ~/samples/invoice
    echo '{ oops' >~/.config/Claude/claude_desktop_config.json
    "$bridge" config set rea_command /opt/rea/bin/rea
} >/dev/null
