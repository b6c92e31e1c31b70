add_layer(
    SOURCES
        autostart_${OS}.cpp
        files.cpp
        files_${OS_FAMILY}.cpp
        foreign_file.cpp
        git_worktrees.cpp
        host_environment.cpp
        login_session_${OS}.cpp
        os_${OS}.cpp
        paths.cpp
        pointer_${OS_FAMILY}.cpp
        search_path.cpp
        staged_file.cpp
    USES bridge_process)
target_compile_definitions(app_platform PRIVATE REA_BRIDGE_HELPER_DIR="${HELPER_DIR}")
if(WIN32)
    target_sources(app_platform PRIVATE stop_request_windows.cpp streams_windows.cpp)
    target_link_libraries(app_platform PRIVATE userenv)
else()
    target_sources(app_platform PRIVATE os_posix.cpp)
endif()
