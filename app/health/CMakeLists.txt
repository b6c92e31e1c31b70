add_layer(
    SOURCES
        checkup.cpp
        host_checks.cpp
        http_probe.cpp
        refusal_book.cpp
    USES app_clients app_token)
