add_layer(
    SOURCES
        setting_specs.cpp
        settings.cpp
        settings_store.cpp
    USES app_platform app_text bridge_log bridge_protocol)
