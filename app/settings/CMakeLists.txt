add_layer(
    SOURCES
        case_reader.cpp
        case_rules.cpp
        case_settings.cpp
        case_store.cpp
        guard_settings.cpp
        setting_specs.cpp
        settings.cpp
        settings_store.cpp
        settings_text.cpp
        stray_keys.cpp
    USES app_platform app_text bridge_log bridge_protocol)
