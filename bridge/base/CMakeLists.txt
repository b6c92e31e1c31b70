add_layer(
    SOURCES
        text.cpp
    USES Qt6::Core Threads::Threads tl::expected)
