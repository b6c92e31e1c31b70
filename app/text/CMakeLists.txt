add_layer(
    SOURCES
        config_text.cpp
        diff.cpp
        json_text.cpp
        toml_text.cpp
    USES bridge_base
    USES_PRIVATELY bridge_log bridge_protocol tomlplusplus::tomlplusplus)
