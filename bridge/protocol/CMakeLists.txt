add_layer(
    SOURCES
        access_policy.cpp
        end_reason.cpp
        envelope.cpp
        handshake.cpp
        json_grammar.cpp
        json_outline.cpp
        json_skimmer.cpp
        line_framer.cpp
        line_reader.cpp
        rpc_error.cpp
    USES bridge_base Qt6::Network
    USES_PRIVATELY simdjson::simdjson)
