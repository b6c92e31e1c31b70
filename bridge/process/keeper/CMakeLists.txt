add_executable(rea-bridge-keeper
    main.cpp
    ownership_${OS}.cpp
    sandbox_${OS}.cpp
    temporary_folder.cpp)
set_target_properties(rea-bridge-keeper PROPERTIES
    AUTOMOC OFF
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${HELPER_DIR})
target_compile_options(rea-bridge-keeper PRIVATE -fno-exceptions)
target_link_options(rea-bridge-keeper PRIVATE LINKER:--as-needed)
