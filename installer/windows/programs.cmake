# What every program for Windows is built with.
enable_language(RC)
add_compile_definitions(UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)

# Some builds of MinGW-w64 would otherwise expand an argument such as "export_*" to file names.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=CRT_noglob.o
    OUTPUT_VARIABLE no_wildcards OUTPUT_STRIP_TRAILING_WHITESPACE)
add_link_options(${no_wildcards})

# The icon is made by tools that run where the build does, which may not be Windows.
find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)
set(WINDOWS_ICON ${PROJECT_BINARY_DIR}/icon/rea-bridge.ico)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/icon)
set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/idle.svg)
set(drawing_steps)
set(pictures)
foreach(size 16 20 24 32 48 64 256)
    list(APPEND drawing_steps COMMAND ${RSVG_PROGRAM} -w ${size} -h ${size} -o ${size}.png ${drawing})
    list(APPEND pictures --raw=${size}.png)
endforeach()
add_custom_command(OUTPUT ${WINDOWS_ICON}
    ${drawing_steps}
    COMMAND ${ICOTOOL_PROGRAM} --create --output=${WINDOWS_ICON} ${pictures}
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/icon
    DEPENDS ${drawing}
    VERBATIM)
add_custom_target(windows-icon DEPENDS ${WINDOWS_ICON})

# Gives a program its manifest, its icon, and the description that Task Manager shows.
function(add_manifest target description)
    set(manifest ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTY OBJECT_DEPENDS ${manifest})
    add_dependencies(${target} windows-icon)
endfunction()
