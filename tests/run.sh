#!/usr/bin/env bash
# Installs what is missing, builds into build/, and runs every test. Arguments go to ctest.
set -euo pipefail
# shellcheck source=installer/common.sh
source "$(dirname "$(readlink -f "$0")")/../installer/common.sh"

install_packages build test
drop_sudo "$@"
cd "$root"

if [[ ! tests/interop/node_modules/.package-lock.json -nt tests/interop/package-lock.json ]]; then
    (cd tests/interop && npm ci --no-audit --no-fund)
fi
cmake --preset release
cmake --build --preset release
ctest --preset release "$@"
