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
add_dependencies(app_install rea-bridge-archiver)
