add_library(app STATIC
    cli/ask.cpp
    cli/clients.cpp
    cli/command_table.cpp
    cli/connect.cpp
    cli/host_commands.cpp
    cli/install.cpp
    cli/parser.cpp
    cli/policy_commands.cpp
    cli/report_lines.cpp
    cli/serve.cpp
    cli/session_commands.cpp
    cli/settings_commands.cpp
    cli/setup.cpp
    cli/terminal.cpp
    clients/carry_over.cpp
    clients/client_editor.cpp
    clients/client_entries.cpp
    clients/client_files.cpp
    clients/client_record.cpp
    clients/client_setup.cpp
    clients/client_spec.cpp
    clients/client_table.cpp
    clients/file_change.cpp
    connector/connector.cpp
    connector/host_link.cpp
    connector/host_starter.cpp
    connector/message_queue.cpp
    connector/output_writer.cpp
    connector/questions.cpp
    connector/subscriptions.cpp
    control/control_server.cpp
    control/host_handlers.cpp
    control/host_json.cpp
    control/policy_handlers.cpp
    control/rea_json.cpp
    control/running_host.cpp
    control/session_handlers.cpp
    control/session_json.cpp
    control/settings_handlers.cpp
    health/checkup.cpp
    health/host_checks.cpp
    health/http_probe.cpp
    health/refusal_book.cpp
    host/backend.cpp
    host/client_operations.cpp
    host/health.cpp
    host/health_operations.cpp
    host/host.cpp
    host/host_lock.cpp
    host/host_log.cpp
    host/host_operations.cpp
    host/policy_operations.cpp
    host/session_operations.cpp
    host/settings_operations.cpp
    host/tool_counter.cpp
    host/tool_operations.cpp
    host/variable_operations.cpp
    install/archive_installer.cpp
    install/download.cpp
    install/ghidra_installer.cpp
    install/ghidra_releases.cpp
    install/ghidra_status.cpp
    install/install_run.cpp
    install/installer.cpp
    install/jdk_installer.cpp
    install/missing_tools.cpp
    install/node_installer.cpp
    install/npm.cpp
    install/rea_installer.cpp
    install/tool_folder.cpp
    monitor/session_monitor.cpp
    monitor/usage_meter.cpp
    platform/autostart_${OS}.cpp
    platform/files.cpp
    platform/login_session_${OS}.cpp
    platform/os_${OS}.cpp
    platform/os_posix.cpp
    platform/paths.cpp
    platform/staged_file.cpp
    platform/surroundings.cpp
    present/diagnostics.cpp
    present/report_text.cpp
    present/translated.cpp
    present/wording.cpp
    rea/denial_remedy.cpp
    rea/diagnosis.cpp
    rea/doctor.cpp
    rea/evidence.cpp
    rea/inspection.cpp
    rea/known_variables.cpp
    rea/mcp_probe.cpp
    rea/node_chooser.cpp
    rea/node_folders.cpp
    rea/observer.cpp
    rea/package.cpp
    rea/policy.cpp
    rea/policy_reports.cpp
    rea/rea_cli.cpp
    rea/rea_locator.cpp
    rea/replies.cpp
    rea/session_channel.cpp
    rea/session_notes.cpp
    rea/skill.cpp
    rea/toolchain.cpp
    rea/variables.cpp
    rea/version_range.cpp
    rea/versions.cpp
    settings/setting_specs.cpp
    settings/settings.cpp
    settings/settings_store.cpp
    setup/setup.cpp
    setup/tool_counts.cpp
    text/config_text.cpp
    text/diff.cpp
    text/json_text.cpp
    text/toml_text.cpp
    token/file_store.cpp
    token/keychain_store.cpp
    token/token.cpp
    token/token_service.cpp)
target_include_directories(app PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(app
    PUBLIC bridge_service
    PRIVATE product_options CLI11::CLI11 Qt6Keychain::Qt6Keychain tomlplusplus::tomlplusplus)
target_compile_definitions(app PRIVATE REA_BRIDGE_HELPER_DIR="${HELPER_DIR}")

add_executable(rea-bridge-unpack install/unpack_main.cpp)
set_target_properties(rea-bridge-unpack PROPERTIES
    AUTOMOC OFF
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${HELPER_DIR})
target_link_libraries(rea-bridge-unpack PRIVATE LibArchive::LibArchive)
add_dependencies(app rea-bridge-unpack)

add_executable(rea-bridge cli_main.cpp)
target_compile_definitions(rea-bridge PRIVATE REA_BRIDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(rea-bridge PRIVATE app product_options)
