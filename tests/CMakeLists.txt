find_package(Catch2 REQUIRED GLOBAL)
include(Catch)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC OFF)

add_executable(demo-server
    demo/engine.cpp
    demo/ledger.cpp
    demo/main.cpp
    demo/os_${OS_FAMILY}.cpp
    demo/rea_tools.cpp
    demo/server.cpp
    demo/tools.cpp)
target_link_libraries(demo-server PRIVATE Qt6::Core Threads::Threads)
add_executable(fake-rea demo/fake_rea/commands.cpp demo/fake_rea/main.cpp demo/fake_rea/server.cpp)
target_link_libraries(fake-rea PRIVATE Qt6::Core)

# Tests spend their time waiting on the product, so optimising them would only slow the build.
add_compile_options(-O0)

add_library(catch_runner STATIC support/catch_runner.cpp)
target_include_directories(catch_runner PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(catch_runner PUBLIC Catch2::Catch2 Qt6::Core)

add_library(test_support STATIC
    support/basics.cpp
    support/cases.cpp
    support/http_client.cpp
    support/mcp_client.cpp
    support/os_${OS_FAMILY}.cpp
    support/stdio_client.cpp
    support/test_host.cpp)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(DRIVE Z:) # Wine shows this system's files under that letter.
endif()
target_compile_definitions(test_support PUBLIC
    BRIDGE_PROGRAM="${DRIVE}$<TARGET_FILE:rea-bridge>"
    TRAY_PROGRAM="${DRIVE}$<TARGET_FILE:rea-bridge-tray>"
    KEEPER_PROGRAM="${DRIVE}$<TARGET_FILE:rea-bridge-keeper>"
    DEMO_SERVER="${DRIVE}$<TARGET_FILE:demo-server>")
target_compile_definitions(test_support PUBLIC OLD_FILES="${DRIVE}${CMAKE_CURRENT_SOURCE_DIR}/old_files")
target_link_libraries(test_support PUBLIC catch_runner Qt6::Network)
add_dependencies(test_support rea-bridge demo-server)

add_executable(unit-tests
    support/core_main.cpp
    unit/access_test.cpp
    unit/block_masks_test.cpp
    unit/case_finder_test.cpp
    unit/case_follower_test.cpp
    unit/case_journal_test.cpp
    unit/case_parking_test.cpp
    unit/case_rescue_test.cpp
    unit/case_restore_test.cpp
    unit/case_rules_test.cpp
    unit/case_samples_test.cpp
    unit/case_saving_test.cpp
    unit/case_sharing_test.cpp
    unit/client_entries_test.cpp
    unit/command_table_test.cpp
    unit/config_text_test.cpp
    unit/envelope_test.cpp
    unit/environment_test.cpp
    unit/evidence_test.cpp
    unit/file_names_test.cpp
    unit/framing_test.cpp
    unit/guard_stage_test.cpp
    unit/guard_text_test.cpp
    unit/handover_text_test.cpp
    unit/handshake_test.cpp
    unit/host_environment_test.cpp
    unit/instance_test.cpp
    unit/json_tree_test.cpp
    unit/lazy_start_test.cpp
    unit/lineage_test.cpp
    unit/listing_test.cpp
    unit/log_test.cpp
    unit/mcp_client_test.cpp
    unit/mount_plan_test.cpp
    unit/operations_test.cpp
    unit/pipeline_test.cpp
    unit/rea_wording_test.cpp
    unit/request_test.cpp
    unit/search_path_test.cpp
    unit/session_idle_test.cpp
    unit/session_registry_test.cpp
    unit/session_test.cpp
    unit/settings_test.cpp
    unit/slot_policy_test.cpp
    unit/stored_result_test.cpp
    unit/stream_router_test.cpp
    unit/target_tracker_test.cpp
    unit/task_test.cpp
    unit/text_test.cpp
    unit/tool_classes_test.cpp
    unit/versions_test.cpp
    unit/write_queue_test.cpp)
target_link_libraries(unit-tests PRIVATE test_support app_cli)

if(WIN32)
    add_subdirectory(windows)
    return()
endif()
target_sources(test_support PRIVATE support/private_bus.cpp)
catch_discover_tests(unit-tests TEST_PREFIX "unit:")

find_program(NODE_PROGRAM node)
find_program(NPM_PROGRAM npm)
add_library(rea_support STATIC rea/archives.cpp rea/case_package.cpp rea/mirror.cpp rea/packages.cpp)
target_compile_definitions(rea_support
    PUBLIC FAKE_REA="${DRIVE}$<TARGET_FILE:fake-rea>"
    PRIVATE NODE_PROGRAM="${NODE_PROGRAM}" NPM_PROGRAM="${NPM_PROGRAM}")
target_link_libraries(rea_support PUBLIC test_support PRIVATE LibArchive::LibArchive)
add_dependencies(rea_support fake-rea)

add_executable(rea-tests
    rea/doctor_test.cpp
    rea/install_test.cpp
    rea/obstacle_test.cpp
    rea/observing_test.cpp
    rea/policy_test.cpp
    rea/setup_test.cpp
    rea/target_test.cpp
    rea/tool_limits_test.cpp
    rea/toolchain_test.cpp
    rea/variables_test.cpp
    support/core_main.cpp)
target_link_libraries(rea-tests PRIVATE rea_support)
catch_discover_tests(rea-tests TEST_PREFIX "rea:")

add_executable(integration-tests
    integration/agent_tools_test.cpp
    integration/case_commands_test.cpp
    integration/case_edits_test.cpp
    integration/case_engine_test.cpp
    integration/case_evidence_test.cpp
    integration/case_joining_test.cpp
    integration/case_losses_test.cpp
    integration/case_making_test.cpp
    integration/case_moving_test.cpp
    integration/case_parking_test.cpp
    integration/case_restoring_test.cpp
    integration/case_room_test.cpp
    integration/case_samples_test.cpp
    integration/case_sharing_test.cpp
    integration/cli_test.cpp
    integration/client_files_test.cpp
    integration/client_habits_test.cpp
    integration/clients_test.cpp
    integration/connector_test.cpp
    integration/default_limits_test.cpp
    integration/desktop_test.cpp
    integration/direct_entries_test.cpp
    integration/guard_test.cpp
    integration/handover_test.cpp
    integration/http_connection_test.cpp
    integration/http_test.cpp
    integration/journal_test.cpp
    integration/launch_test.cpp
    integration/lazy_test.cpp
    integration/lifecycle_test.cpp
    integration/locating_test.cpp
    integration/logging_test.cpp
    integration/memory_limit_test.cpp
    integration/package_faults_test.cpp
    integration/recovery_test.cpp
    integration/relay_test.cpp
    integration/results_test.cpp
    integration/reuse_test.cpp
    integration/rule_levels_test.cpp
    integration/sandbox_contents_test.cpp
    integration/sandbox_test.cpp
    integration/stateless_test.cpp
    integration/stdio_test.cpp
    integration/token_test.cpp
    support/core_main.cpp)
target_link_libraries(integration-tests PRIVATE rea_support Qt6::Sql)
catch_discover_tests(integration-tests TEST_PREFIX "integration:"
    PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")

find_package(Qt6 REQUIRED GLOBAL COMPONENTS Test)
add_executable(ui-tests
    ui/cases_test.cpp
    ui/casework_test.cpp
    ui/clients_test.cpp
    ui/guard_test.cpp
    ui/health_test.cpp
    ui/logs_test.cpp
    ui/main.cpp
    ui/rea_test.cpp
    ui/sessions_test.cpp
    ui/settings_test.cpp
    ui/test_desktop.cpp
    ui/threads_test.cpp
    ui/tray_test.cpp
    ui/window_test.cpp
    ui/wizard_test.cpp)
target_link_libraries(ui-tests PRIVATE Qt6::Sql rea_support ui_shell Qt6::Test)
catch_discover_tests(ui-tests TEST_PREFIX "ui:")

foreach(folder bench fuzz stress)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()

add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/translations/update.sh --check)
set_property(TEST translations PROPERTY ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)

# tests/run.sh installs Node.js and the packages that these need.
foreach(name clients conformance guard real-cases real-ghidra real-guard real-rea)
    add_test(NAME "interop:${name}"
        COMMAND node --test --test-reporter=tap ${name}.test.js
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/interop)
    set_property(TEST "interop:${name}" PROPERTY ENVIRONMENT
        BRIDGE_PROGRAM=$<TARGET_FILE:rea-bridge>
        DEMO_SERVER=$<TARGET_FILE:demo-server>
        "NODE_OPTIONS=--import \"${CMAKE_CURRENT_SOURCE_DIR}/interop/node18.js\"")
endforeach()
set_property(TEST "interop:real-cases" "interop:real-guard" "interop:real-rea"
    PROPERTY SKIP_REGULAR_EXPRESSION "# SKIP REA is not installed")
set_property(TEST "interop:real-ghidra" PROPERTY SKIP_REGULAR_EXPRESSION "# SKIP")
set_property(TEST "interop:real-ghidra" PROPERTY TIMEOUT 600)
# This test starts the real REA dozens of times, and each start takes seconds.
set_property(TEST "interop:real-rea" PROPERTY TIMEOUT 600)
