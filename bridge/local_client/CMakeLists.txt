add_layer(
    SOURCES
        control_client.cpp
    USES bridge_process bridge_protocol Qt6::Network)
