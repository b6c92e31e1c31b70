add_layer(
    SOURCES
        call.cpp
        pipeline.cpp
        stage.h
    USES bridge_model)
