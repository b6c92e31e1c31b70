add_layer(
    SOURCES
        config_text.cpp
        diff.cpp
        json_for_reading.cpp
        json_text.cpp
        json_tokens.cpp
        json_tree.cpp
        markdown.cpp
        toml_text.cpp
    USES bridge_base
    USES_PRIVATELY bridge_log bridge_protocol tomlplusplus::tomlplusplus)
