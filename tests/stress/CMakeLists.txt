# These read /proc and set Linux's resource limits.
if(OS STREQUAL "linux")
    add_executable(stress-tests
        case_soak_test.cpp
        sample_soak_test.cpp
        disk_test.cpp
        limits_test.cpp
        package_test.cpp
        main.cpp
        probes.cpp
        soak_clients.cpp
        soak_test.cpp
        stall_test.cpp
        storing_test.cpp)
    add_library(faulty-disk MODULE faulty_disk.cpp)
    target_compile_options(faulty-disk PRIVATE -fno-sanitize=all)
    target_compile_definitions(stress-tests PRIVATE FAULTY_DISK_LIBRARY="$<TARGET_FILE:faulty-disk>")
    add_dependencies(stress-tests faulty-disk)
    add_library(slow-folder MODULE slow_folder.cpp)
    target_compile_options(slow-folder PRIVATE -fno-sanitize=all)
    foreach(tests stress-tests integration-tests)
        target_compile_definitions(${tests} PRIVATE SLOW_FOLDER_LIBRARY="$<TARGET_FILE:slow-folder>")
        add_dependencies(${tests} slow-folder)
    endforeach()
    target_link_libraries(stress-tests PRIVATE rea_support)
    # Catch2 2 can't skip, so a test that can try nothing says so in a warning.
    # The longest tests are among these, and a high cost makes ctest start them first.
    catch_discover_tests(stress-tests TEST_PREFIX "stress:"
        PROPERTIES COST 100 TIMEOUT 900 SKIP_REGULAR_EXPRESSION "Skipped:")
endif()
