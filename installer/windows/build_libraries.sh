#!/usr/bin/env bash
# Builds the libraries for Windows from Debian 13's source packages, into $WINDOWS_LIBRARIES.
# A library that is there already is kept, so an interrupted run can be started again.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=installer/common.sh
source "$here/../common.sh"

prefix=${WINDOWS_LIBRARIES:?Set this to a folder outside the clone}
work=$prefix/work
install_packages windows

# Apt reads the system's archives as sources here, with lists of its own, so this needs no root.
apt_sources() {
    apt-get --quiet=2 -o Dir::Etc::sourcelist="$work/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$work/lists" -o Dir::Cache="$work" "$@"
}

read_source_lists() {
    [[ ! -d $work/lists ]] || return 0
    mkdir -p "$work/lists/partial"
    # shellcheck disable=SC2016 # The dollars are apt's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Origin: Debian' 'Identifier: Packages' | sort -u >"$work/sources.list"
    apt_sources update
}

# Each of these two leaves the source in the folder "source".
with_debians_patches() {
    apt_sources source --download-only "$1"
    dpkg-source --no-check --extract ./*.dsc source
}
as_released() {
    apt_sources source --download-only --tar-only "$1"
    mkdir source
    tar --extract --strip-components 1 --directory source --file ./*.orig.tar.*
}

# The installer carries these files for each library.
keep_licences() {
    mkdir -p "$prefix/share/licenses/$1"
    find source -maxdepth 1 \( -iname 'licen[sc]e*' -o -iname 'copying*' \) \
        -exec cp -rL {} "$prefix/share/licenses/$1" \;
    [[ ! -f source/debian/copyright ]] || cp source/debian/copyright "$prefix/share/licenses/$1"
}

with_cmake() {
    cmake -S source -B build -G Ninja --toolchain "$here/mingw.cmake" -Wno-dev \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_TESTING=OFF "$@"
    cmake --build build --parallel "$(nproc)"
    cmake --install build --strip
}

# Debian removes Qt's own copy of SQLite. The journal's search needs FTS5.
sqlite() {
    (cd source && ./configure --disable-tcl && make sqlite3.c)
    x86_64-w64-mingw32-gcc-posix -O2 -DSQLITE_ENABLE_{COLUMN_METADATA,FTS5} \
        -DSQLITE_OMIT_LOAD_EXTENSION -c source/sqlite3.c
    mkdir -p "$prefix"/{include,lib}
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp source/sqlite3.h "$prefix/include"
}

qt_base() {
    local feature off=()
    # The product uses none of these. Debian removes a header that tablet events need.
    for feature in opengl dynamicgl vulkan direct2d1_1 dbus printsupport tabletevent pkg_config xml \
        concurrent sql_odbc system_zlib jpeg gif pdf mdiarea; do
        off+=("-DFEATURE_$feature=OFF")
    done
    with_cmake -DQT_UNITY_BUILD=ON -DINPUT_opengl=no -DFEATURE_system_sqlite=ON "${off[@]}"
}

keychain() {
    # QtKeychain gives every compiler for Windows an option that only Microsoft's knows.
    sed -i '\,/utf-8,d' source/qtkeychain/CMakeLists.txt
    with_cmake -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TEST_APPLICATION=OFF
}

# Takes the way to fetch the source, the name of the source package, and the command that builds it.
library() {
    local fetch=$1 name=$2
    shift 2
    [[ ! -e $prefix/built/$name ]] || return 0
    echo "Building $name for Windows (${SECONDS} s)"
    read_source_lists
    rm -rf "${work:?}/$name"
    mkdir -p "$work/$name" "$prefix/built"
    cd "$work/$name"
    "$fetch" "$name"
    keep_licences "$name"
    "$@"
    touch "$prefix/built/$name"
    rm -rf "${work:?}/$name"
}

library with_debians_patches sqlite3 sqlite
library with_debians_patches qt6-base qt_base
library with_debians_patches qt6-svg with_cmake -DQT_UNITY_BUILD=ON
library with_debians_patches qt6-httpserver with_cmake -DQT_UNITY_BUILD=ON
library as_released qtkeychain keychain
library with_debians_patches simdjson with_cmake
library with_debians_patches tomlplusplus with_cmake
library with_debians_patches tl-expected with_cmake -DEXPECTED_BUILD_PACKAGE=OFF
library as_released cli11 with_cmake -DCLI11_BUILD_EXAMPLES=OFF -DCLI11_BUILD_DOCS=OFF
library with_debians_patches xz-utils with_cmake -DXZ_NLS=OFF -DXZ_DOC=OFF \
    -DXZ_TOOL_{XZ,XZDEC,LZMADEC,LZMAINFO}=OFF
library with_debians_patches libarchive with_cmake -DENABLE_{TAR,CPIO,CAT,UNZIP,TEST,WERROR}=OFF \
    -DENABLE_{OPENSSL,ICONV,LIBXML2,EXPAT}=OFF -DZLIB_USE_STATIC_LIBS=ON
library with_debians_patches catch2 with_cmake -DCMAKE_UNITY_BUILD=ON -DCATCH_INSTALL_DOCS=OFF
rm -rf "$work"

# These come from Debian as they are: the compiler's own libraries, and zlib.
for package in gcc-mingw-w64-base mingw-w64-common libz-mingw-w64; do
    install -D --mode 644 "/usr/share/doc/$package/copyright" "$prefix/share/licenses/$package/copyright"
done
# Debian's notices refer to these for the full text of a licence.
cp -rL /usr/share/common-licenses "$prefix/share/licenses"
rm -rf "$prefix/share/licenses/catch2" # Only the tests use it.
