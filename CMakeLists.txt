cmake_minimum_required(VERSION 3.24)

project(ReaBridge VERSION 0.2.0 LANGUAGES CXX
    DESCRIPTION "A local MCP bridge that gives each client its own REA")

option(BUILD_TESTING "Build the tests and the demo server" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
# moc needs nothing that is built, so no target waits for the libraries that it uses.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# Qt's headers cost more to compile than any one file here, so files are compiled several at a time.
option(CMAKE_UNITY_BUILD "Compile sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

# Names the per-OS files, such as *_linux.cpp, and those that systems share, such as *_posix.cpp.
# Helpers are in HELPER_DIR, beside the programs' folder.
set(OS_FAMILY posix)
set(LINUX_OR_OTHERS macos_windows)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(OS linux)
    set(LINUX_OR_OTHERS linux)
    set(HELPER_DIR libexec/rea-bridge)
elseif(APPLE)
    set(OS macos)
    set(HELPER_DIR Helpers)
    # Homebrew keeps its libarchive out of the way, and the system's comes without headers.
    list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/libarchive /usr/local/opt/libarchive)
elseif(MINGW)
    set(OS windows)
    set(OS_FAMILY windows)
    set(HELPER_DIR bin) # A program finds its libraries only in its own folder.
    include(installer/windows/programs.cmake)
else()
    message(FATAL_ERROR "REA Bridge builds for Linux, for macOS, and with MinGW-w64 for Windows.")
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network HttpServer Sql)
find_package(Qt6Keychain REQUIRED)
find_package(simdjson REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(LibArchive REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)

# The build tree has the layout of an installation, so programs find their helpers the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# What every product target is compiled with.
add_library(product_options INTERFACE)
target_compile_definitions(product_options INTERFACE
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_CAST_FROM_ASCII
    QT_NO_CAST_FROM_BYTEARRAY
    QT_NO_CAST_TO_ASCII
    QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    QT_NO_URL_CAST_FROM_STRING)

# Makes the current folder a static library that is named after its path, so bridge/session becomes
# bridge_session. Its headers get an include root of their own. A target therefore sees only the
# folders that it USES, directly or not, and an include in the wrong direction doesn't compile.
function(add_layer)
    cmake_parse_arguments(PARSE_ARGV 0 layer "" "" "SOURCES;USES;USES_PRIVATELY")
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE / _ target ${path})
    if(CMAKE_HOST_WIN32)
        # A symbolic link needs special rights there, so only the other systems check the direction.
        set(root ${PROJECT_SOURCE_DIR})
    else()
        set(root ${PROJECT_BINARY_DIR}/layers/${target})
        cmake_path(GET path PARENT_PATH parent)
        file(MAKE_DIRECTORY ${root}/${parent})
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${path} SYMBOLIC)
    endif()

    add_library(${target} STATIC ${layer_SOURCES})
    target_include_directories(${target} PUBLIC ${root})
    target_link_libraries(${target}
        PUBLIC ${layer_USES}
        PRIVATE product_options ${layer_USES_PRIVATELY})
    set_property(GLOBAL APPEND PROPERTY LAYERS ${target})

    # The macros of windows.h would reach the other files in a batch.
    file(GLOB windows_sources CONFIGURE_DEPENDS *_windows.cpp)
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    # CMake compiles moc's output by itself, and reads Qt's headers again, unless it is listed here.
    if(CMAKE_UNITY_BUILD AND NOT CMAKE_CONFIGURATION_TYPES)
        set(moc_output ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${moc_output} PROPERTIES GENERATED ON SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE ${moc_output})
    endif()
endfunction()

add_subdirectory(bridge)
add_subdirectory(app)
add_subdirectory(ui)
add_subdirectory(installer)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/packaging)
    if(APPLE)
        include(tests/macos.cmake)
    endif()
    include(tests/lint_units.cmake)
    # A build without batches is the one that finds a missing include, so it gets no shared headers.
    if(CMAKE_UNITY_BUILD AND OS STREQUAL "linux")
        include(tests/precompiled_headers.cmake)
    endif()
endif()
