add_layer(
    SOURCES
        control_server.cpp
        host_reports.cpp
        running_host.cpp
    USES app_host)
