# The models link no widgets.
add_layer(
    SOURCES
        client_model.cpp
        log_model.cpp
        session_models.cpp
        table_model.cpp
        text_model.cpp
    USES app_monitor app_present)
