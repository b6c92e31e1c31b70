#!/usr/bin/env bash
# Installs what is missing, builds into build/, and runs every test. Arguments go to ctest.
set -euo pipefail
# shellcheck source=installer/common.sh
source "$(dirname "$(readlink -f "$0")")/../installer/common.sh"

install_packages build test
drop_sudo "$@"
cd "$root"

if [[ $(package_family) != msys2 && ! tests/interop/node_modules/.package-lock.json -nt tests/interop/package-lock.json ]]; then
    (cd tests/interop && npm ci --no-audit --no-fund)
fi
cmake --preset release
if [[ $(uname -s) == Darwin ]]; then
    echo "On macOS, only the tests that need no Linux are built and run: see tests/macos.cmake."
    cmake --build --preset release --target portable-tests
    ctest --preset release --tests-regex '^(unit|integration|interop):|^translations$' "$@"
else
    cmake --build --preset release
    ctest --preset release "$@"
fi
