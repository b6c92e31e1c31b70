# One program holds every target. Only Clang can link it; elsewhere it exists for the linter.
add_executable(fuzzer EXCLUDE_FROM_ALL
    config_text_fuzz.cpp
    envelope_fuzz.cpp
    local_fuzz.cpp
    main.cpp
    package_fuzz.cpp
    redaction_fuzz.cpp
    request_fuzz.cpp)
target_link_libraries(fuzzer PRIVATE app_connector app_handover archiver bridge_service simdjson::simdjson)

option(BUILD_FUZZER "Instrument the bridge for libFuzzer, and build its targets" OFF)
if(NOT BUILD_FUZZER)
    return()
endif()

set_property(TARGET fuzzer PROPERTY EXCLUDE_FROM_ALL OFF)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
# Coverage hooks slow the build and every other test, so only the layers that are fuzzed get them.
get_property(layers GLOBAL PROPERTY LAYERS)
list(FILTER layers INCLUDE REGEX "^(bridge_.*|app_(connector|handover|settings|text))$")
foreach(library IN LISTS layers ITEMS archiver)
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

foreach(name envelope jsonc local redaction request toml)
    add_test(NAME "fuzz:${name}"
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${name} -seed=1 -runs=1500)
    set_property(TEST "fuzz:${name}" PROPERTY ENVIRONMENT FUZZER=$<TARGET_FILE:fuzzer>)
endforeach()
# Each run of this one writes to the disk, and takes a hundred times as long.
add_test(NAME "fuzz:package" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh package -seed=1 -runs=100)
set_property(TEST "fuzz:package" PROPERTY ENVIRONMENT FUZZER=$<TARGET_FILE:fuzzer>)
