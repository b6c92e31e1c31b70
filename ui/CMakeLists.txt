find_package(Qt6 REQUIRED GLOBAL COMPONENTS LinguistTools Svg Widgets)
if(OS STREQUAL "linux")
    find_package(Qt6 REQUIRED GLOBAL COMPONENTS DBus)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(xcb REQUIRED IMPORTED_TARGET GLOBAL xcb)
    set(desktop_libraries Qt6::DBus PkgConfig::xcb)
elseif(APPLE)
    set(desktop_libraries objc)
endif()

# The window handles no relayed message, so it is compiled for size.
add_compile_options($<$<CONFIG:Release>:-Os>)

# Each folder may use only those that come before it.
add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(actions)
add_subdirectory(pages)
add_subdirectory(wizard)
add_subdirectory(tray)
add_subdirectory(shell)

add_executable(rea-bridge-tray tray_main.cpp)
target_compile_definitions(rea-bridge-tray PRIVATE REA_BRIDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(rea-bridge-tray PRIVATE ui_shell product_options)
if(WIN32)
    set_property(TARGET rea-bridge-tray PROPERTY WIN32_EXECUTABLE ON)
    add_manifest(rea-bridge-tray "REA Bridge")
endif()

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(rea-bridge-tray translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
