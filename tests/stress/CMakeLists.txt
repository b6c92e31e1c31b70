# These read /proc and set Linux's resource limits.
if(OS STREQUAL "linux")
    add_executable(stress-tests
        disk_test.cpp
        limits_test.cpp
        main.cpp
        probes.cpp
        soak_clients.cpp
        soak_test.cpp)
    target_link_libraries(stress-tests PRIVATE test_support)
    catch_discover_tests(stress-tests TEST_PREFIX "stress:" PROPERTIES TIMEOUT 900)
endif()
