add_layer(
    SOURCES
        autostart_${OS}.cpp
        files.cpp
        foreign_file.cpp
        host_environment.cpp
        login_session_${OS}.cpp
        os_${OS}.cpp
        os_posix.cpp
        paths.cpp
        search_path.cpp
        staged_file.cpp
    USES bridge_process)
target_compile_definitions(app_platform PRIVATE REA_BRIDGE_HELPER_DIR="${HELPER_DIR}")
