#!/usr/bin/env bash
# contents.sh BUILD_FOLDER: makes this system's package, and checks what is in it.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/packaging/checks.sh
source "$here/checks.sh"

build=$1
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export HOME=$scratch LC_ALL=C.UTF-8
cpack --config "$build/CPackConfig.cmake" -B "$scratch" >"$scratch/log" || fail "$(<"$scratch/log")"
cd "$scratch"
mkdir -p tree/usr

package=$(find . -maxdepth 1 -name 'rea-bridge*')
case $package in
*.deb)
    dpkg-deb --extract "$package" tree
    for needed in libqt6httpserver6 libarchive13 libsecret-1-0 libssl3 qt6-qpa-plugins; do
        expect "(^| )$needed" dpkg-deb --field "$package" Depends
    done
    lintian --allow-root --fail-on error "$package"
    ;;
*.rpm)
    rpm2archive - <"$package" | tar -xzf - -C tree
    for needed in libQt6HttpServer libqt6keychain libsecret qt6-qtbase-gui; do
        expect "^$needed" rpm --query --requires --package "$package"
    done
    ;;
*) tar -xf "$package" --strip-components 1 -C tree/usr ;;
esac
cd tree/usr

for file in bin/rea-bridge bin/rea-bridge-tray libexec/rea-bridge/rea-bridge-{keeper,archiver,sample}; do
    [[ -x $file ]] || fail "$file is missing"
done
[[ $(find . -type f -perm /111 | wc -l) == 5 ]] || fail "there are programs besides those"
for file in lib/systemd/user/rea-bridge.service share/doc/rea-bridge/README.md \
    share/icons/hicolor/{scalable/apps/rea-bridge.svg,{48x48,256x256}/apps/rea-bridge.png}; do
    [[ -s $file ]] || fail "$file is missing"
done
! readelf --dynamic bin/rea-bridge | grep Qt6Gui || fail "the command line links QtGui"

# The catalogues are resources of the tray program, whose names are UTF-16.
names=$(strings --encoding=b bin/rea-bridge-tray)
for catalogue in "$here"/../../translations/*.ts; do
    expect "$(basename "$catalogue" .ts)\.qm" echo "$names"
done

complaints=$(desktop-file-validate share/applications/rea-bridge.desktop) || fail "$complaints"
[[ -z $complaints ]] || fail "$complaints"
# AppStream 1 wants a home page, which there is only if PACKAGE_HOMEPAGE was set.
allowed=()
if ! grep -q '<url' share/metainfo/*.xml && [[ $(appstreamcli --version) != *' 0.16.'[01] ]]; then
    allowed=(--override url-homepage-missing=info)
fi
appstreamcli validate --no-net "${allowed[@]}" share/metainfo/*.xml

"$here/manual.sh" "$PWD"
echo "${package#./} is as it should be."
