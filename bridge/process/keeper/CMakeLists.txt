add_executable(rea-bridge-keeper main_${OS_FAMILY}.cpp temporary_folder_${OS_FAMILY}.cpp)
set_target_properties(rea-bridge-keeper PROPERTIES
    AUTOMOC OFF
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${HELPER_DIR})
target_compile_options(rea-bridge-keeper PRIVATE -fno-exceptions)

# One keeper runs for each session, so it loads no library that it doesn't use.
if(WIN32)
    target_link_options(rea-bridge-keeper PRIVATE -municode -static)
    add_manifest(rea-bridge-keeper "REA Bridge keeper")
else()
    target_sources(rea-bridge-keeper PRIVATE ownership_${OS}.cpp sandbox_${OS}.cpp)
    target_link_options(rea-bridge-keeper PRIVATE
        LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip_dylibs,--as-needed>)
endif()
