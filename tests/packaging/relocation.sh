#!/usr/bin/env bash
# relocation.sh BUILD_FOLDER: `cmake --install` gives a tree that still works after it is moved.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/packaging/checks.sh
source "$here/checks.sh"

build=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cmake --install "$build" --prefix "$scratch/first" >/dev/null
prefix="$scratch/moved here"
mv "$scratch/first" "$prefix"

! grep -rlF -e "$scratch" -e "$build/" "$prefix/lib" "$prefix/share" || fail "those name a folder"
unit=$prefix/lib/systemd/user
[[ $(sed -n "s|^ExecStart=%Y\(.*\) serve$|$unit\1|p" "$unit/rea-bridge.service") -ef \
    $prefix/bin/rea-bridge ]] || fail "the unit doesn't start the moved program"
"$here/session.sh" "$prefix/bin/rea-bridge" "$build/tests/bin/demo-server"
