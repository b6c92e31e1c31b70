# shellcheck shell=bash
# What the scripts that install and build have in common.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

# Installs what is missing from the named lists in installer/deps.
install_packages() {
    local list package command missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "This isn't Debian or Ubuntu: install the equivalents of $root/installer/deps yourself." >&2
        return
    fi
    for list in "$@"; do
        while read -r package command; do
            [[ -z $package || $package == '#'* ]] && continue
            [[ -n $command ]] && command -v "$command" >/dev/null && continue
            [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort | head -n 1) == installed ]] ||
                missing+=("$package")
        done <"$root/installer/deps/debian-$list.txt"
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "Run this as root, or first install: ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    # One unreachable source mustn't stop the install, which fails by itself if it has to.
    "${as_root[@]}" apt-get update >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# Under sudo, only installing needs root. The rest starts over as the user whose clone this is, so
# that the build, the settings and the keychain are that user's.
drop_sudo() {
    ((EUID == 0 && ${SUDO_UID:-0} != 0)) && [[ $(stat -c %u "$root") == "$SUDO_UID" ]] || return 0
    local name home shell desktop=()
    IFS=: read -r name _ _ _ _ home shell < <(getent passwd "$SUDO_UID")
    [[ -d /run/user/$SUDO_UID ]] && desktop=("XDG_RUNTIME_DIR=/run/user/$SUDO_UID")
    exec setpriv --reuid "$SUDO_UID" --regid "$SUDO_GID" --init-groups \
        env HOME="$home" USER="$name" LOGNAME="$name" SHELL="$shell" "${desktop[@]}" \
        bash "$(readlink -f "$0")" "$@"
}
