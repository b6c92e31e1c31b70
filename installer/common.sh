# shellcheck shell=bash
# What the scripts that install and build have in common. macOS runs it with bash 3.2.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

# Names the lists in installer/deps that fit this system. Nothing, if none does.
package_family() {
    local ID='' ID_LIKE=''
    [[ -r /etc/os-release ]] && eval "$(grep -E '^ID(_LIKE)?=' /etc/os-release)"
    case " $(uname -s) $ID $ID_LIKE " in
    *" Darwin "*) echo homebrew ;;
    " MINGW"*) echo msys2 ;;
    *" debian "* | *" ubuntu "*) echo debian ;;
    *" fedora "*) echo fedora ;;
    *" arch "*) echo arch ;;
    esac
}

is_installed() {
    case $1 in
    debian) [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$2" | sort | head -n 1) == installed ]] ;;
    fedora) rpm --query --whatprovides "$2" ;;
    arch | msys2) pacman --deptest "$2" ;;
    homebrew) [[ -d $(brew --prefix)/opt/$2 ]] ;;
    esac >/dev/null 2>&1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs what is missing from the named lists in installer/deps.
install_packages() {
    local family list package command missing=()
    family=$(package_family)
    [[ $family != homebrew ]] || command -v brew >/dev/null || fail "On macOS this needs Homebrew."
    for list in "$@"; do
        if [[ ! -f $root/installer/deps/$family-$list.txt ]]; then
            echo "Install the equivalents of $root/installer/deps/debian-$list.txt yourself." >&2
            continue
        fi
        while read -r package command; do
            [[ -z $package || $package == '#'* ]] && continue
            [[ -n $command ]] && command -v "$command" >/dev/null && continue
            is_installed "$family" "$package" || missing+=("$package")
        done <"$root/installer/deps/$family-$list.txt"
    done
    ((${#missing[@]} > 0)) || return 0

    [[ $family == homebrew || $family == msys2 ]] || ((EUID == 0)) || command -v sudo >/dev/null ||
        fail "Run this as root, or first install: ${missing[*]}"
    echo "Installing: ${missing[*]}" >&2
    case $family in
    debian)
        # One unreachable source mustn't stop the install, which fails by itself if it has to.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install --yes --no-install-recommends "${missing[@]}"
        ;;
    fedora) as_root dnf install --assumeyes "${missing[@]}" ;;
    # No --refresh: on Arch that is safe only with a full upgrade, which is the user's to decide.
    arch) as_root pacman --sync --needed --noconfirm "${missing[@]}" ;;
    msys2) pacman --sync --needed --noconfirm "${missing[@]}" ;;
    homebrew) brew install --formula "${missing[@]}" ;;
    esac >&2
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
