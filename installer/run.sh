#!/usr/bin/env bash
# Installs what is missing, builds, and starts REA Bridge: in the tray where there is a display,
# else as `rea-bridge serve`. Arguments are flags for settings, such as --port.
set -euo pipefail
# shellcheck source=installer/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_packages build
drop_sudo "$@"

# A newer compiler's warning is no reason to turn a user away. The tests make it an error.
[[ -f $root/build/build.ninja ]] ||
    cmake -S "$root" --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF >&2
bridge=$root/build/bin/rea-bridge
targets=(rea-bridge demo-server)
host=("$bridge" serve)
if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] ||
    [[ $(uname -s) == Darwin && $(launchctl managername) == Aqua ]]; then
    targets+=(rea-bridge-tray)
    host=("$bridge-tray")
fi
cmake --build "$root/build" --target "${targets[@]}" >&2

# The window's wizard must find REA missing, to offer it. And whoever names a command of their own
# gets the truth about it, not the demo.
wants_demo() {
    [[ ${host[0]} == "$bridge" && " $* " != *" --rea-command"* && $("$bridge" config get rea_command 2>/dev/null) == rea &&
        $("$bridge" status --json) == *'"found": false'* ]]
}

if wants_demo "$@"; then
    cat >&2 <<TEXT

REA is not installed, so the bridge will run in front of a DEMO SERVER, which analyses nothing.
To see a session, its progress and a kill, run this in another terminal:
  $(printf %q "$root/installer/demo.sh")
For the real thing, stop this script, and run:
  $(printf %q "$bridge") install all

TEXT
    export REA_BRIDGE_REA_COMMAND=$root/build/tests/bin/demo-server REA_BRIDGE_REA_ARGS='[]'
fi
exec "${host[@]}" "$@"
