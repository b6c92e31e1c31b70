#!/usr/bin/env bash
# Installs what is missing, builds, and runs the benchmark. docs/performance.md has the method.
set -euo pipefail
# shellcheck source=installer/common.sh
source "$(dirname "$(readlink -f "$0")")/../../installer/common.sh"

[[ $OSTYPE == linux* ]] || fail "The benchmark reads /proc, so it needs Linux."
install_packages build test
drop_sudo "$@"
node -e 'process.exit(Number(parseInt(process.versions.node) < 20))' ||
    fail "The bridges to compare with need Node.js 20 or later."

(
    cd "$root/tests/bench"
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
    cd "$root"
    cmake --preset release
    cmake --build --preset release --target rea-bridge rea-bridge-tray bench-client bench-server \
        bench-journal bench-results demo-server
) >&2

if [[ ${1:-} == --earlier ]]; then
    commit=$(git -C "$root" rev-parse --verify --quiet "${2:-}^{commit}") ||
        fail "--earlier needs a commit of this repository."
    shift 2
    tree=$root/build/earlier/$commit
    (
        mkdir -p "$tree"
        git -C "$root" archive "$commit" | tar -x -C "$tree"
        cd "$tree"
        cmake --preset release
        cmake --build --preset release --target rea-bridge
    ) >&2
    export EARLIER_BRIDGE=$tree/build/bin/rea-bridge
fi
exec node "$root/tests/bench/main.js" "$@"
