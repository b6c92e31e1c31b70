# The bundle is put together at installation, so that the build tree is laid out as on Linux.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(BUNDLE "REA Bridge.app")
set(contents "${BUNDLE}/Contents")

install(TARGETS rea-bridge rea-bridge-tray DESTINATION "${contents}/MacOS")
install(TARGETS rea-bridge-keeper rea-bridge-archiver rea-bridge-sample
    DESTINATION "${contents}/${HELPER_DIR}")

configure_file(${here}/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION "${contents}")

set(iconset ${CMAKE_CURRENT_BINARY_DIR}/rea-bridge.iconset)
set(pictures)
foreach(size 16 32 128 256 512)
    set(name ${iconset}/icon_${size}x${size})
    math(EXPR doubled "2 * ${size}")
    render_icon(${size} ${name}.png)
    render_icon(${doubled} ${name}@2x.png)
    list(APPEND pictures ${name}.png ${name}@2x.png)
endforeach()
set(icns ${CMAKE_CURRENT_BINARY_DIR}/rea-bridge.icns)
add_custom_command(OUTPUT ${icns}
    COMMAND iconutil --convert icns --output ${icns} ${iconset}
    DEPENDS ${pictures}
    VERBATIM)
add_custom_target(installed-files ALL DEPENDS ${icns})

install(FILES ${icns} ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION "${contents}/Resources")
install(FILES ${MANUAL_DIR}/rea-bridge.1 ${MANUAL_DIR}/rea-bridge-tray.1
    DESTINATION "${contents}/Resources/man/man1")
install(FILES ${MANUAL_DIR}/rea-bridge.bash ${MANUAL_DIR}/_rea-bridge ${MANUAL_DIR}/rea-bridge.fish
    DESTINATION "${contents}/Resources/completions")

# macdeployqt leaves Qt's own translations behind, and keeps a qt.conf that is already there.
install(FILES ${here}/qt.conf DESTINATION "${contents}/Resources")
foreach(language de ja zh_CN)
    file(REAL_PATH ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm catalogue)
    install(FILES ${catalogue} DESTINATION "${contents}/Resources/translations" OPTIONAL)
endforeach()

# Left to itself, macdeployqt copies each plug-in that Homebrew has, and some of those need libraries
# that it can't find. So the bundle gets only these, and macdeployqt adds what they need.
set(PLUGINS iconengines/libqsvgicon imageformats/libqsvg platforms/libqcocoa sqldrivers/libqsqlite
    styles/libqmacstyle tls/libqsecuretransportbackend)
foreach(plugin IN LISTS PLUGINS)
    string(MAKE_C_IDENTIFIER ${plugin} name)
    find_file(found_${name} ${plugin}.dylib REQUIRED
        HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS} PATH_SUFFIXES share/qt/plugins
        PATHS /opt/homebrew /usr/local)
    file(REAL_PATH ${found_${name}} file)
    cmake_path(GET plugin PARENT_PATH kind)
    install(PROGRAMS ${file} DESTINATION "${contents}/PlugIns/${kind}")
endforeach()

find_program(MACDEPLOYQT_PROGRAM macdeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
configure_file(${here}/deploy.cmake.in deploy.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/deploy.cmake)
