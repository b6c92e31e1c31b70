add_executable(rea-bridge-sample main.cpp)
# An exported function keeps its name when the program is stripped for a package.
set_target_properties(rea-bridge-sample PROPERTIES
    AUTOMOC OFF
    ENABLE_EXPORTS ON
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${HELPER_DIR})
target_link_libraries(rea-bridge-sample PRIVATE product_options)
