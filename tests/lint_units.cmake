# clang-tidy spends most of its time in Qt's headers, so it gets the sources as a few large units, in
# the build's lint folder. The libraries under one top folder share a unit with the programs there
# that use a library. A program that stands alone, such as the demo server, has its own unit.
# The units are never built: they are targets only to be in compile_commands.json.

# Adds a target's sources to the named unit, with all that they need to compile.
function(add_to_lint_unit name target)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[^/].*\\.cpp$")
    if(NOT sources)
        return()
    endif()
    list(TRANSFORM sources REPLACE ".+" "#include \"${folder}/\\0\" // NOLINT\n")
    list(JOIN sources "" text)
    # Clang's analyser looks into included sources only if the unit's name holds "UnifiedSource".
    set(unit ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${name}.cpp)
    # A unit may hold several programs, so each main gets a name of its own.
    string(MAKE_C_IDENTIFIER main_${target} main)
    file(APPEND ${unit} "#define main ${main}\n${text}#undef main\n")

    if(NOT TARGET lint-${name})
        add_library(lint-${name} OBJECT EXCLUDE_FROM_ALL ${unit})
        # Batching would hide the unit from compile_commands.json.
        set_target_properties(lint-${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    endif()
    target_compile_definitions(lint-${name} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    target_include_directories(lint-${name} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    if(libraries)
        target_link_libraries(lint-${name} PRIVATE ${libraries})
    endif()
endfunction()

# Sets the named variable to whether the target is one of the project's libraries, or links to one.
function(is_or_uses_library target result)
    set(${result} OFF PARENT_SCOPE)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    foreach(each IN LISTS target libraries)
        if(TARGET ${each} AND NOT each MATCHES "::")
            get_target_property(type ${each} TYPE)
            if(type STREQUAL "STATIC_LIBRARY")
                set(${result} ON PARENT_SCOPE)
            endif()
        endif()
    endforeach()
endfunction()

function(add_lint_units folder)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${folder})
    string(REGEX REPLACE "/.*" "" top_folder "${path}")
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        is_or_uses_library(${target} shares)
        if(shares)
            add_to_lint_unit(${top_folder} ${target})
        else()
            add_to_lint_unit(${target} ${target})
        endif()
    endforeach()

    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        add_lint_units(${inner})
    endforeach()
endfunction()

file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/lint)
add_lint_units(${PROJECT_SOURCE_DIR})
