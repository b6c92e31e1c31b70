add_layer(
    SOURCES
        envelope.cpp
        json_grammar.cpp
        json_outline.cpp
        json_skimmer.cpp
        line_framer.cpp
        rpc_error.cpp
    USES bridge_base
    USES_PRIVATELY simdjson::simdjson)
