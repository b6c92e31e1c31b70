add_layer(
    SOURCES
        access.cpp
        body_scanner.cpp
        connection.cpp
        endpoints.cpp
        exchange.cpp
        guarded_socket.cpp
        http_server.cpp
        listener.cpp
        media_types.cpp
        refusal.cpp
        reply_writer.cpp
        request_head.cpp
        routes.cpp
        sinks.cpp
    USES bridge_registry Qt6::Network
    USES_PRIVATELY Qt6::HttpServer)
