if(EXISTS /etc/debian_version)
    set(CPACK_GENERATOR DEB)
elseif(EXISTS /etc/redhat-release)
    set(CPACK_GENERATOR RPM)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_STRIP_FILES ON)
# Whatever the umask of whoever builds the package.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# Each tool finds the linked libraries by itself. What is named here is loaded at run time:
# libsecret by QtKeychain; platform plug-ins, the SQLite driver, Qt's own translations and OpenSSL by
# Qt. Fedora has that driver in qt6-qtbase.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    ca-certificates hicolor-icon-theme libqt6sql6-sqlite libsecret-1-0 "libssl3t64 | libssl3"
    qt6-qpa-plugins qt6-translations-l10n qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, gnome-keyring | kwallet6 | libkf5wallet-bin | keepassxc")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, nodejs (>= 22.19), npm")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_HOMEPAGE ${PACKAGE_HOMEPAGE})

string(JOIN ", " CPACK_RPM_PACKAGE_REQUIRES
    bubblewrap ca-certificates hicolor-icon-theme libsecret openssl-libs
    qt6-qtbase qt6-qtbase-gui qt6-qttranslations qt6-qtwayland)
set(CPACK_RPM_PACKAGE_LICENSE GPL-3.0-only)
set(CPACK_RPM_PACKAGE_RELEASE_DIST ON)
set(CPACK_RPM_PACKAGE_RELOCATABLE OFF)
set(CPACK_PACKAGE_RELOCATABLE OFF)
set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
# Folders that other packages own. CPack knows only the top few.
set(CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION
    lib/systemd lib/systemd/user libexec share/applications share/bash-completion
    share/bash-completion/completions share/fish share/fish/vendor_completions.d share/icons
    share/icons/hicolor share/licenses share/man share/man/man1 share/metainfo share/zsh
    share/zsh/site-functions share/icons/hicolor/scalable share/icons/hicolor/scalable/apps)
foreach(size IN LISTS ICON_SIZES)
    list(APPEND CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION
        share/icons/hicolor/${size}x${size} share/icons/hicolor/${size}x${size}/apps)
endforeach()
list(TRANSFORM CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION PREPEND /usr/)
