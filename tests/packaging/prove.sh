#!/usr/bin/env bash
# Proves the way from a clone to an installed package on one Debian release, in two clean trees.
# For "windows" it builds in one tree of Debian 13, and installs under Wine there.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=installer/common.sh
source "$here/../../installer/common.sh"

usage() {
    cat >&2 <<'TEXT'
Usage, as root: tests/packaging/prove.sh [OPTION]... bookworm|trixie|windows GIT_URL
  --branch NAME    Clone this branch or tag
  --mirror URL     Debian's archive; by default the one that this system's apt uses
  --cache FOLDER   Keep the empty tree, downloads, compiled files, libraries and the package there
  --check COMMAND  Also run this shell command as the user, with BRIDGE naming the installed program
  --copy PATH      Put this in the user's home first, for that command
  --with PACKAGE   Install this first, for that command
TEXT
    exit 2
}

options=("$@") branch=() mirror='' cache='' check='' copies=() extras=()
while [[ ${1:-} == --* && $# -ge 2 ]]; do
    case $1 in
    --branch) branch=(--branch "$2") ;;
    --mirror) mirror=$2 ;;
    --cache) cache=$(readlink -m "$2") ;;
    --check) check=$2 ;;
    --copy) copies+=("$2") ;;
    --with) extras+=("$2") ;;
    *) usage ;;
    esac
    shift 2
done
(($# == 2 && EUID == 0)) || usage
system=$1 url=$2
release=${system/#windows/trixie}

# The work is done in namespaces of its own, so every mount and process of it ends with it. Only
# then are the trees removed.
if [[ -z ${PROVE_FOLDER:-} ]]; then
    install_packages trees
    PROVE_FOLDER=$(mktemp -d "${TMPDIR:-/var/tmp}/rea-bridge-$system.XXXXXX")
    trap 'rm -rf --one-file-system "$PROVE_FOLDER"' EXIT
    PROVE_FOLDER=$PROVE_FOLDER unshare --mount --pid --fork --kill-child --mount-proc \
        bash "$0" "${options[@]}" </dev/null
    echo "The proof for $system passed, in $((SECONDS / 60)) min $((SECONDS % 60)) s."
    exit
fi

work=$PROVE_FOLDER
cache=${cache:-$work/cache}/$release
# shellcheck source=tests/packaging/trees.sh
source "$here/trees.sh"

step() {
    printf '\n==== %s (%d s)\n' "$*" "$SECONDS"
}

step "Cloning, and making a clean $release"
git clone --quiet --no-hardlinks "${branch[@]}" -- "$url" "$work/clone"
git -C "$work/clone" log -1 --oneline
make_tree "$work/build"
[[ $system == windows ]] || cp -a "$work/build" "$work/target"

step "Building, testing and packaging, as a user with sudo"
enter_tree "$work/build"
install_in_tree ccache
cp -a "$work/clone" "$tree/home/user/rea-bridge"
in_tree chown -R user: /home/user/rea-bridge
if [[ $system == windows ]]; then
    as_user rea-bridge/tests/packaging/in_windows_tree.sh
    cp "$tree"/home/user/packages/*.exe "$cache"
    exit
fi
as_user rea-bridge/tests/packaging/in_build_tree.sh
cp "$tree"/home/user/packages/first/*.deb "$cache"

step "Installing, using, upgrading and removing, in a second clean tree"
enter_tree "$work/target"
cp -a "$work/build/home/user/packages" "$work/clone/tests/packaging" \
    "$work/build/home/user/rea-bridge/build/tests/bin/demo-server" "$tree/home/user"
as_user packaging/in_target_tree.sh use
if [[ -n $check ]]; then
    step "Running: $check"
    ((${#extras[@]} == 0)) || install_in_tree "${extras[@]}"
    ((${#copies[@]} == 0)) || cp -rL -- "${copies[@]}" "$tree/home/user"
    in_tree chown -R user: /home/user
    as_user env BRIDGE=/usr/bin/rea-bridge bash -c "$check"
fi
as_user packaging/in_target_tree.sh remove
