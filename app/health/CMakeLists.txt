add_layer(
    SOURCES
        checkup.cpp
        decompiler_trial.cpp
        host_checks.cpp
        http_probe.cpp
        recent_refusals.cpp
    USES app_journal app_clients app_token)

add_dependencies(app_health rea-bridge-sample)
