# Nothing installed names the prefix, so the tree can be moved. That is also why bin, libexec and
# lib/systemd are fixed: the programs and the unit find each other by those relative paths.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATAROOTDIR})

install(TARGETS rea-bridge rea-bridge-tray DESTINATION bin)
install(TARGETS rea-bridge-keeper rea-bridge-archiver rea-bridge-sample DESTINATION ${HELPER_DIR})
install(FILES ${here}/rea-bridge.service DESTINATION lib/systemd/user)
install(FILES ${here}/rea-bridge.desktop DESTINATION ${share}/applications)

if(PACKAGE_HOMEPAGE)
    set(HOMEPAGE_ELEMENT "<url type=\"homepage\">${PACKAGE_HOMEPAGE}</url>")
endif()
configure_file(${here}/metainfo.xml.in ${APPLICATION_ID}.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${APPLICATION_ID}.metainfo.xml
    DESTINATION ${share}/metainfo)

install(FILES ${ICON_SVG} DESTINATION ${share}/icons/hicolor/scalable/apps RENAME rea-bridge.svg)
set(made)
set(ICON_SIZES 16 24 32 48 64 128 256)
foreach(size IN LISTS ICON_SIZES)
    set(png ${CMAKE_CURRENT_BINARY_DIR}/icons/${size}/rea-bridge.png)
    render_icon(${size} ${png})
    install(FILES ${png} DESTINATION ${share}/icons/hicolor/${size}x${size}/apps)
    list(APPEND made ${png})
endforeach()

install(FILES ${MANUAL_DIR}/rea-bridge.bash
    DESTINATION ${share}/bash-completion/completions RENAME rea-bridge)
install(FILES ${MANUAL_DIR}/rea-bridge.fish DESTINATION ${share}/fish/vendor_completions.d)
# Debian's zsh doesn't look in /usr/share/zsh/site-functions.
if(EXISTS /etc/debian_version)
    install(FILES ${MANUAL_DIR}/_rea-bridge DESTINATION ${share}/zsh/vendor-completions)
else()
    install(FILES ${MANUAL_DIR}/_rea-bridge DESTINATION ${share}/zsh/site-functions)
endif()

function(install_compressed file destination)
    add_custom_command(OUTPUT ${file}.gz
        COMMAND gzip -9 --no-name --keep --force ${file}
        DEPENDS ${file}
        VERBATIM)
    install(FILES ${file}.gz DESTINATION ${destination})
    set(made ${made} ${file}.gz PARENT_SCOPE)
endfunction()

install_compressed(${MANUAL_DIR}/rea-bridge.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(${MANUAL_DIR}/rea-bridge-tray.1 ${CMAKE_INSTALL_MANDIR}/man1)

set(documents ${share}/doc/rea-bridge)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
if(EXISTS /etc/debian_version)
    # Debian wants these two, and keeps the text of the GPL in one place.
    string(TIMESTAMP PACKAGE_DATE "%a, %d %b %Y 00:00:00 +0000" UTC)
    configure_file(${here}/changelog.in changelog @ONLY)
    install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${documents})
    install(FILES ${here}/copyright DESTINATION ${documents})
else()
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/licenses/rea-bridge)
endif()

add_custom_target(installed-files ALL DEPENDS ${made})
add_dependencies(installed-files manual)
