#!/usr/bin/env bash
# prove.sh runs this in the second tree, in the user's home: first with "use", then with "remove".
set -euo pipefail
# shellcheck source=tests/packaging/checks.sh
source packaging/checks.sh

apt_install=(sudo apt-get install --quiet --yes --no-install-recommends)

# With the package's dependencies alone.
check_loaded_libraries() {
    local file
    for file in /usr/lib/*/qt6/plugins/{platforms/libq{xcb,wayland*}.so,tls/libqopensslbackend.so} \
        /usr/lib/*/{libsecret-1.so.0,libssl.so.3} /usr/bin/rea-bridge-tray; do
        [[ -f $file && $(ldd "$file") != *'not found'* ]] || fail "$file can't be loaded"
    done
    [[ -s /usr/share/qt6/translations/qtbase_de.qm ]] || fail "Qt's translations are missing"
    [[ -s /etc/ssl/certs/ca-certificates.crt ]] || fail "there are no certificates"
}

check_tray() {
    "${apt_install[@]}" xvfb xauth x11-utils
    # shellcheck disable=SC2016 # The inner shell expands them.
    REA_BRIDGE_PORT=$(free_port) xvfb-run --auto-servernum bash -ec 'source packaging/checks.sh
        $(sed -n "s/^Exec=//p" /usr/share/applications/rea-bridge.desktop) &
        eventually sh -c "xwininfo -root -tree | grep \"REA Bridge.*rea-bridge-tray\""
        eventually rea-bridge stop
        wait $!'
    echo "The desktop entry's command opened a window."
}

check_unit() {
    "${apt_install[@]}" systemd
    local complaints
    complaints=$(XDG_RUNTIME_DIR=$(mktemp -d) systemd-analyze verify --user --man=no \
        rea-bridge.service 2>&1) || fail "$complaints"
    [[ $complaints != *rea-bridge* ]] || fail "$complaints"
    echo "systemd accepts the unit."
}

case $1 in
use)
    "${apt_install[@]}" ./packages/first/*.deb
    check_loaded_libraries
    packaging/session.sh /usr/bin/rea-bridge ~/demo-server
    check_tray
    check_unit
    ;;
remove)
    rea-bridge config set max_sessions 7
    packaging/session.sh /usr/bin/rea-bridge ~/demo-server "${apt_install[@]}" ./packages/second/*.deb
    expect '\+1$' dpkg-query --show rea-bridge
    expect '^7$' rea-bridge config get max_sessions
    echo "A session and the settings outlived the upgrade."

    sudo apt-get purge --quiet --yes rea-bridge
    left=$(sudo find /etc /usr /var/lib -iname '*rea-bridge*' -o -iname '*reabridge*')
    [[ -z $left ]] || fail "removal left: $left"
    [[ -s ~/.config/rea-bridge/settings.toml ]] || fail "removal took the user's settings"
    echo "Removal left nothing but the user's own files."
    ;;
*) fail "use or remove?" ;;
esac
