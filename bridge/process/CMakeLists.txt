add_layer(
    SOURCES
        child_process.h
        environment.cpp
        exit_status.cpp
        file_names.cpp
        input_pipe.h
        input_pipe_${OS_FAMILY}.cpp
        keeper_process.cpp
        off_thread.cpp
        os_${OS}.cpp
        process_tree_${OS}.cpp
        run_command.cpp
    USES bridge_base
    USES_PRIVATELY Qt6::Network)
if(WIN32)
    target_sources(bridge_process PRIVATE security_windows.cpp)
    target_link_libraries(bridge_process PRIVATE iphlpapi ntdll ws2_32)
else()
    target_sources(bridge_process PRIVATE os_posix.cpp)
endif()

add_subdirectory(keeper)
add_dependencies(bridge_process rea-bridge-keeper)
