# The installed folder holds all that the programs need: their libraries, Qt's plug-ins and
# translations, and the licences of all of these.
set(here ${CMAKE_CURRENT_LIST_DIR})

add_executable(rea-bridge-path ${here}/path_main_windows.cpp)
set_property(TARGET rea-bridge-path PROPERTY AUTOMOC OFF)
target_link_libraries(rea-bridge-path PRIVATE product_options Qt6::Core)
add_manifest(rea-bridge-path "REA Bridge PATH editor")

add_executable(rea-bridge-launcher ${here}/launcher_main_windows.cpp)
set_target_properties(rea-bridge-launcher PROPERTIES
    AUTOMOC OFF
    OUTPUT_NAME rea-bridge
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/cmd)
target_link_options(rea-bridge-launcher PRIVATE -static)
target_link_libraries(rea-bridge-launcher PRIVATE product_options)
add_manifest(rea-bridge-launcher "REA Bridge command line")
install(TARGETS rea-bridge-launcher DESTINATION cmd)

install(TARGETS rea-bridge rea-bridge-tray rea-bridge-keeper rea-bridge-archiver rea-bridge-path
    rea-bridge-sample RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
install(FILES ${here}/qt.conf DESTINATION bin)

set(plugins ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
foreach(plugin iconengines/qsvgicon imageformats/qsvg platforms/qwindows sqldrivers/qsqlite
        styles/qmodernwindowsstyle tls/qschannelbackend)
    cmake_path(GET plugin PARENT_PATH kind)
    string(MAKE_C_IDENTIFIER ${plugin} target)
    add_library(${target} MODULE IMPORTED)
    set_property(TARGET ${target} PROPERTY IMPORTED_LOCATION ${plugins}/${plugin}.dll)
    install(IMPORTED_RUNTIME_ARTIFACTS ${target} RUNTIME_DEPENDENCY_SET libraries
        DESTINATION plugins/${kind})
endforeach()

# Windows' own libraries are left out. In a cross build they aren't there to be found, and neither
# are Qt's, because CMake looks for each name in small letters.
if(CMAKE_CROSSCOMPILING)
    install(IMPORTED_RUNTIME_ARTIFACTS
        Qt6::Core Qt6::Gui Qt6::HttpServer Qt6::Network Qt6::Sql Qt6::Svg Qt6::Widgets
        RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
    set(filters PRE_INCLUDE_REGEXES "^z?lib" PRE_EXCLUDE_REGEXES ".")
else()
    set(filters PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32")
endif()
set(library_folders ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
foreach(runtime libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime} OUTPUT_VARIABLE found)
    cmake_path(GET found PARENT_PATH folder)
    list(APPEND library_folders ${folder})
endforeach()
install(CODE [[
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)]])
install(CODE "set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")")
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION bin DIRECTORIES ${library_folders} ${filters})

foreach(language de ja zh_CN)
    find_file(catalogue_${language} qtbase_${language}.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
        PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)
    install(FILES ${catalogue_${language}} DESTINATION translations)
endforeach()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ${QT6_INSTALL_PREFIX}/share/licenses DESTINATION .)
