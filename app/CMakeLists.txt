add_library(app STATIC
    cli/about_rea.cpp
    cli/clients.cpp
    cli/connect.cpp
    cli/install.cpp
    cli/invocation.cpp
    cli/presentation.cpp
    cli/remote.cpp
    cli/serve.cpp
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
    control/rea_json.cpp
    health/checkup.cpp
    health/connection_test.cpp
    health/health.cpp
    health/host_checks.cpp
    health/refusal_book.cpp
    host/config_command.cpp
    host/host.cpp
    host/host_commands.cpp
    host/host_lock.cpp
    host/host_log.cpp
    host/rea_commands.cpp
    host/reports.cpp
    host/socket_thread.cpp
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
