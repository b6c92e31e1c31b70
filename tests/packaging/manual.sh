#!/usr/bin/env bash
# manual.sh PREFIX: the installed manual pages and completions know the programs' commands.
set -euo pipefail
# shellcheck source=tests/packaging/checks.sh
source "$(dirname "$(readlink -f "$0")")/checks.sh"
cd "$1"

page() {
    local complaints
    complaints=$(man --warnings --local-file "share/man/man1/$1.1.gz" 2>&1 >/dev/null)
    [[ -z $complaints ]] || fail "$complaints"
    MANWIDTH=300 man --local-file "share/man/man1/$1.1.gz"
}
manual=$(page rea-bridge)
commands=$(bin/rea-bridge --help | sed -En '/^(Subcommands|SUBCOMMANDS)/,$ s/^  ([a-z-]+) .*/\1/p')
expect '^serve$' echo "$commands"
for command in $commands 'clients add'; do
    expect "^ +$command .*\[OPTIONS\]" echo "$manual"
done
expect '^ +-f, --follow$' echo "$manual"
expect '^ +Idle timeout: .*\[REA_BRIDGE_IDLE_TIMEOUT_SECONDS\]$' echo "$manual"
expect '^ +--port VALUE$' page rea-bridge-tray

# Each prints what its shell offers for the last of the words, one a line.
by_bash() {
    # shellcheck source=/dev/null
    source share/bash-completion/completions/rea-bridge
    COMP_WORDS=(rea-bridge "$@") COMP_CWORD=$#
    _rea_bridge
    printf '%s\n' "${COMPREPLY[@]}"
}
by_fish() {
    fish --no-config --command "source share/fish/vendor_completions.d/rea-bridge.fish
        complete --do-complete 'rea-bridge $*'" | cut -f 1
}
by_zsh() {
    # The real compadd and _describe work only in a terminal.
    zsh -fc 'compadd() { print -l -- $@ }; _describe() { print -l -- ${${(P)2}%%:*} }
        words=(rea-bridge "$@") CURRENT=$#words; source share/zsh/*/_rea-bridge' zsh "$@"
}
for shell in by_bash by_fish by_zsh; do
    offered=$("$shell" '')
    for command in $commands; do
        expect "^$command$" echo "$offered"
    done
    expect '^switch-off$' "$shell" clients sw
    expect '^--dry-run$' "$shell" clients add cursor --d
    expect '^debug$' "$shell" serve --log-level ''
    [[ $("$shell" status --) != *--dry-run* ]] || fail "$shell offers another command's option"
done
