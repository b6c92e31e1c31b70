add_layer(
    SOURCES
        client_roots.cpp
        connector.cpp
        host_link.cpp
        host_starter.cpp
        input_reader.cpp
        message_queue.cpp
        output_writer.cpp
        questions.cpp
        subscriptions.cpp
        tool_call.cpp
    USES app_settings bridge_local_client)
