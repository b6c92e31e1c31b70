add_layer(
    SOURCES
        archive_installer.cpp
        download.cpp
        ghidra_installer.cpp
        ghidra_releases.cpp
        ghidra_status.cpp
        install_run.cpp
        installer.cpp
        jdk_installer.cpp
        missing_tools.cpp
        node_installer.cpp
        npm.cpp
        rea_installer.cpp
        tool_folder.cpp
    USES app_rea)

add_executable(rea-bridge-unpack unpack_main.cpp)
set_target_properties(rea-bridge-unpack PROPERTIES
    AUTOMOC OFF
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${HELPER_DIR})
target_link_libraries(rea-bridge-unpack PRIVATE LibArchive::LibArchive)
if(WIN32)
    add_manifest(rea-bridge-unpack "REA Bridge unpacker")
endif()
add_dependencies(app_install rea-bridge-unpack)
