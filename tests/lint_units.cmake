# clang-tidy spends most of its time in Qt's headers, so it gets each target's sources as one unit,
# in build/lint. The units are never built: they are targets only to be in compile_commands.json.
# Clang's analyser looks into included sources only if the unit's name holds "UnifiedSource".
function(add_lint_units folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "^[^/].*\\.cpp$")
        if(NOT sources)
            continue()
        endif()
        list(TRANSFORM sources REPLACE ".+" "#include \"${folder}/\\0\" // NOLINT\n")
        list(JOIN sources "" text)
        set(unit ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${target}.cpp)
        file(WRITE ${unit} "${text}")

        add_library(lint-${target} OBJECT EXCLUDE_FROM_ALL ${unit})
        set_property(TARGET lint-${target} PROPERTY AUTOMOC OFF)
        target_compile_definitions(lint-${target} PRIVATE
            $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
        get_target_property(libraries ${target} LINK_LIBRARIES)
        if(libraries)
            target_link_libraries(lint-${target} PRIVATE ${libraries})
        endif()
        target_include_directories(lint-${target} PRIVATE
            $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    endforeach()

    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        add_lint_units(${inner})
    endforeach()
endfunction()

file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/lint)
add_lint_units(${PROJECT_SOURCE_DIR})
