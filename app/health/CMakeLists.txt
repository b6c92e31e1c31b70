add_layer(
    SOURCES
        checkup.cpp
        host_checks.cpp
        http_probe.cpp
        recent_refusals.cpp
    USES app_journal app_clients app_token)
