add_layer(
    SOURCES
        access.cpp
        body_reader.cpp
        connection.cpp
        endpoints.cpp
        exchange.cpp
        gate.cpp
        http_server.cpp
        media_types.cpp
        refusal.cpp
        request_head.cpp
        routes.cpp
        sinks.cpp
    USES bridge_session Qt6::Network
    USES_PRIVATELY Qt6::HttpServer)
