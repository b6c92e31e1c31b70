# The application without its window. Each folder may use only those that come before it.
add_subdirectory(core)
add_subdirectory(platform)
add_subdirectory(text)
add_subdirectory(settings)
add_subdirectory(token)
add_subdirectory(connector)
add_subdirectory(rea)
add_subdirectory(journal)

# The folders below do little or nothing for a relayed message, and each of their futures makes much
# template code. Compiling them for size keeps a resting host small.
add_compile_options($<$<CONFIG:Release>:-Os>)
add_subdirectory(cases)
add_subdirectory(clients)
add_subdirectory(install)
add_subdirectory(setup)
add_subdirectory(monitor)
add_subdirectory(health)
add_subdirectory(host)
add_subdirectory(present)
add_subdirectory(control)
add_subdirectory(cli)

add_executable(rea-bridge cli_main.cpp)
target_compile_definitions(rea-bridge PRIVATE REA_BRIDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(rea-bridge PRIVATE app_cli product_options)
