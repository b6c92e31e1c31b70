add_layer(
    SOURCES
        child_process.h
        environment.cpp
        exit_status.cpp
        input_pipe.cpp
        keeper_process.cpp
        off_thread.cpp
        os_${OS}.cpp
        os_posix.cpp
        process_tree_${OS}.cpp
        run_command.cpp
    USES bridge_base
    USES_PRIVATELY Qt6::Network)

add_subdirectory(keeper)
add_dependencies(bridge_process rea-bridge-keeper)
