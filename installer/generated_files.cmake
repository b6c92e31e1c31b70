# What the packages for Linux and macOS hold besides the programs. Making it runs what was built.

# The application's icon as PNG, in every size that either OS asks for.
add_executable(render-icon render_icon.cpp)
set_target_properties(render-icon PROPERTIES
    AUTOMOC OFF
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(render-icon PRIVATE product_options Qt6::Svg)

set(ICON_SVG ${PROJECT_SOURCE_DIR}/resources/icons/idle.svg)
function(render_icon size file)
    get_filename_component(folder ${file} DIRECTORY)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${file}
        COMMAND render-icon ${ICON_SVG} ${size} ${file}
        DEPENDS render-icon ${ICON_SVG}
        VERBATIM)
endfunction()

# The manual page and the completions are made from the programs' own help.
find_program(PERL_PROGRAM perl REQUIRED)
set(MANUAL_DIR ${CMAKE_CURRENT_BINARY_DIR}/manual)
file(MAKE_DIRECTORY ${MANUAL_DIR})
file(GLOB generator CONFIGURE_DEPENDS manual/*)
add_custom_command(
    OUTPUT ${MANUAL_DIR}/rea-bridge.1 ${MANUAL_DIR}/rea-bridge-tray.1 ${MANUAL_DIR}/rea-bridge.bash
        ${MANUAL_DIR}/_rea-bridge ${MANUAL_DIR}/rea-bridge.fish
    COMMAND ${PERL_PROGRAM} -I ${CMAKE_CURRENT_SOURCE_DIR}/manual
        ${CMAKE_CURRENT_SOURCE_DIR}/manual/generate.pl
        $<TARGET_FILE_DIR:rea-bridge> ${PROJECT_VERSION} ${MANUAL_DIR}
    DEPENDS rea-bridge rea-bridge-tray ${generator}
    COMMENT "Writing the manual pages and shell completions"
    VERBATIM)
add_custom_target(manual ALL DEPENDS ${MANUAL_DIR}/rea-bridge.1)
