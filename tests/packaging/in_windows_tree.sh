#!/usr/bin/env bash
# prove.sh runs this for Windows: it builds the libraries, the product and its installer, and then
# tries them under Wine.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=installer/common.sh
source installer/common.sh

export WINDOWS_LIBRARIES=~/.libraries
echo "==== installer/windows/build_libraries.sh"
installer/windows/build_libraries.sh

echo "==== The product and its installer"
cmake --preset windows
cmake --build --preset windows
cpack --config build-windows/CPackConfig.cmake -B ~/packages

install_packages wine
xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24' \
    tests/packaging/under_wine.sh build-windows ~/packages/rea-bridge-*.exe
