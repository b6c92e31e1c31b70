#!/usr/bin/env bash
# screenshots.sh FOLDER [THEME [LANGUAGE [SYSTEM]]]
# Photographs the built tray program on a 1366x768 screen of its own, in front of the demo server:
# the wizard, every page when empty, busy and failing, and the dialogs. SYSTEM is x11 or wayland.
# The pictures in docs/pictures are those that it puts in FOLDER/manual, under X11.
set -euo pipefail
# shellcheck source=installer/common.sh
source "$(dirname "$(readlink -f "$0")")/../../installer/common.sh"

if [[ ${SCRATCH_HOME:-} != "$HOME" ]]; then
    [[ $# -ge 1 ]] || fail "Usage: $0 FOLDER [light|dark [en|de|ja|zh_CN [x11|wayland]]]"
    install_packages screenshots
    mkdir -p "$1/manual"
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    env -i PATH="$PATH" HOME="$scratch" XDG_RUNTIME_DIR="$scratch" SCRATCH_HOME="$scratch" LANG=C.UTF-8 LANGUAGE="${3:-en}" \
        REA_BRIDGE_THEME="${2:-light}" \
        xvfb-run --auto-servernum --server-args '-screen 0 1366x768x24' "$0" "$(readlink -f "$1")" "${4:-x11}"
    exit
fi

folder=$1
system=$2
export DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent
# shellcheck source=tests/ui/screenshot_scenes.sh
source "$root/tests/ui/screenshot_scenes.sh"
trap '"$bridge" stop --force >/dev/null; jobs -p | xargs -r kill 2>/dev/null' EXIT

press() { xdotool key --delay 150 "$@" sleep 0.4; }

# Clicks at X Y, counted from the top left of the main window's contents.
click() { xdotool mousemove $((left + $1)) $((top + $2)) click 1 sleep 0.4; }

# shoot NAME [NAME_IN_THE_MANUAL]
shoot() {
    xdotool mousemove 1365 767 sleep 0.7 # The window needs a moment to be painted.
    import -window root "$folder/$1.png"
    if [[ $# == 2 && $system == x11 ]]; then
        import -window "$(xdotool getactivewindow)" -strip "$folder/manual/$2.png"
    fi
}

# Turns the wheel at X Y, which selects the next tab of a tab bar there.
next_tab() { xdotool mousemove $((left + $1)) $((top + $2)) click 5 sleep 0.4; }

# Photographs COUNT steps, tabs or list items, and runs the COMMAND to get from one to the next.
shoot_each() {
    for ((item = 1; item <= $2; ++item)); do
        shoot "$1-$item"
        "${@:3}"
    done
}

# Photographs the dialog that has just been opened, and closes it. Under Weston the next shortcut
# would be lost without a click in the window.
shoot_dialog() {
    shoot "$@"
    press Escape
    click 800 45
}

shoot_pages() {
    local key=0
    for page in sessions cases clients health logs settings; do
        press "ctrl+$((++key))"
        shoot "$1-$page"
    done
}

start_the_desktop() {
    openbox >/dev/null 2>&1 &
    until_true xdotool get_num_desktops
    if [[ $system == wayland ]]; then
        # Weston shows its screen in a window of the X server, through which it gets our input.
        printf '[shell]\nbackground-color=0xff000000\n[input-method]\npath=\n' >~/.config/weston.ini
        weston --backend=x11-backend.so --use-pixman --fullscreen --width=1366 --height=768 \
            --idle-time=0 --socket=screenshots >/dev/null 2>&1 &
        until_true test -S "$XDG_RUNTIME_DIR/screenshots"
        # Weston's pointer follows only the X pointer's moves, so both are first put in one corner.
        xdotool sleep 2 mousemove 1365 767 sleep 0.2 mousemove 0 0
        export WAYLAND_DISPLAY=screenshots QT_QPA_PLATFORM=wayland
    fi
    "$root/build/bin/rea-bridge-tray" >/dev/null &
    until_true "$bridge" token
    xdotool mousemove 1365 767 sleep 3
}

find_the_window() {
    if [[ $system == wayland ]]; then
        # A Wayland client can't be asked where it is, so we look for its frame on the black desktop.
        read -r left top < <(import -window root -crop 1340x730+0+32 +repage -trim -format '%X %Y\n' info:)
        left=$((left + 3)) top=$((top + 32 + 30))
    else
        read -r left top < <(xwininfo -id "$(xdotool getactivewindow)" | awk '/Absolute/ { printf "%s ", $NF } END { print "" }')
    fi
}

set_up_the_host
start_the_desktop
shoot_each wizard 5 press Return
find_the_window
shoot_pages empty
click 260 110
press Home
shoot_each settings 7 press Down
click 1160 195
shoot_dialog rotate
click 260 110
press alt+h Up Return
shoot_dialog about
press F1
shoot_dialog manual
press ctrl+3
shoot connected-client client
click 1160 100
shoot_dialog remove-client
press ctrl+n
# shellcheck disable=SC2088 # The program expands the tilde.
xdotool type '~/samples/invoice'
shoot_dialog add-case add-case

start_first_case
press ctrl+1
shoot first-session session
press ctrl+i
shoot_dialog inspect
ask_for_approval
shoot asking
press ctrl+shift+a
sleep 1
shoot approval approval
press Return
click 800 45
note_a_finding
press ctrl+2
shoot samples
click 440 161
shoot findings findings
click 507 161
xdotool type config
shoot search
click 570 161
click 700 265
shoot journal journal
click 638 161
click 400 200
shoot_each case-settings 5 press Down
click 980 98
shoot_dialog call-a-tool
click 1070 98
press Down Return
shoot_dialog report
click 1070 98
press Up Return
shoot_dialog export
click 1160 98
press Up Up Return
shoot_dialog reset-case
click 1160 98
press Up Return
shoot_dialog remove-case

get_busy
press ctrl+1
click 260 150
press Home
sleep 3
shoot sessions sessions
click 700 420
shoot call
next_tab 510 275
shoot processes
click 260 150
press Delete
shoot_dialog end-session
press ctrl+q
shoot_dialog quit
press ctrl+s
shoot_dialog save-evidence
shoot_pages busy

break_things
press ctrl+1
click 260 150
press End
shoot_pages failing
