add_layer(
    SOURCES
        memory_${OS}.cpp
        scheduler.cpp
        text.cpp
        write_queue.cpp
    USES Qt6::Core Threads::Threads tl::expected)
