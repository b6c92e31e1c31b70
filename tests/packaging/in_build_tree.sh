#!/usr/bin/env bash
# prove.sh runs this in the first tree: the README's two commands, and then cpack.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
# shellcheck source=tests/packaging/checks.sh
source tests/packaging/checks.sh

# The two commands differ in -Werror, and would compile everything twice. ccache repeats a
# compiler's warnings, and the logs are searched for them.
export CCACHE_BASEDIR=$PWD CCACHE_IGNOREOPTIONS=-Werror

echo "==== sudo installer/run.sh"
sudo installer/run.sh --port "$(free_port)" 2>&1 | tee ~/run.log &
until build/bin/rea-bridge status >/dev/null 2>&1; do
    kill -0 $! 2>/dev/null || fail "installer/run.sh ended before the bridge ran"
    sleep 1
done
expect '"progress":4,' installer/demo.sh
build/bin/rea-bridge stop
wait $! || fail "installer/run.sh exited with $?"
[[ -z $(find . ! -user "$USER" -print -quit) ]] || fail "sudo left files of root's in the clone"

echo "==== tests/run.sh"
tests/run.sh 2>&1 | tee ~/tests.log
! grep -E '(^|: )[Ww]arning: |^CMake .*Warning' ~/run.log ~/tests.log |
    grep -vE 'dpkg|update-alternatives|rehash|invoke-rc' || fail "the build gave warnings"

echo "==== cpack"
cd build
cpack -B ~/packages/first
cpack -B ~/packages/second -D CPACK_DEBIAN_PACKAGE_VERSION="$(bin/rea-bridge --version)+1"
rm -r ~/packages/*/_CPack_Packages
