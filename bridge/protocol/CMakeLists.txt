add_layer(
    SOURCES
        access_config.cpp
        block_masks.cpp
        conversation.cpp
        end_reason.cpp
        envelope.cpp
        handshake.cpp
        json_grammar.cpp
        json_outline.cpp
        json_skimmer.cpp
        json_text.cpp
        line_framer.cpp
        line_reader.cpp
        listing_request.cpp
        message.cpp
        rpc_error.cpp
        rules.cpp
        stand_in.cpp
    USES bridge_base Qt6::Network
    USES_PRIVATELY simdjson::simdjson)
