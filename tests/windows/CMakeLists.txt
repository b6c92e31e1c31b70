# On Windows the tests are the unit tests, the integration tests that need no POSIX, and those here.
# A test with the tag [posix] is left out.
set(portable case_commands case_parking guard http memory_limit relay stateless)
list(TRANSFORM portable REPLACE ".+" "../integration/\\0_test.cpp")
add_executable(windows-tests
    ${portable}
    ../rea/archives.cpp
    ../support/core_main.cpp
    clients_test_windows.cpp
    files_test_windows.cpp
    host_test_windows.cpp
    job_test_windows.cpp
    tools_test_windows.cpp)
target_compile_definitions(windows-tests PRIVATE
    FAKE_REA="${DRIVE}$<TARGET_FILE:fake-rea>"
    ARCHIVER_PROGRAM="${DRIVE}$<TARGET_FILE:rea-bridge-archiver>")
target_link_libraries(test_support PRIVATE bridge_process)
target_link_libraries(windows-tests PRIVATE test_support app_platform LibArchive::LibArchive Qt6::Sql)
add_dependencies(windows-tests fake-rea)

add_manifest(windows-tests "REA Bridge tests")

foreach(program unit-tests windows-tests)
    add_test(NAME ${program} COMMAND ${program} "~[posix]")
    set_property(TEST ${program} PROPERTY TIMEOUT 1200)
endforeach()
