add_layer(
    SOURCES
        memory_${LINUX_OR_OTHERS}.cpp
        scheduler.cpp
        text.cpp
        write_queue.cpp
    USES Qt6::Core Threads::Threads tl::expected)
