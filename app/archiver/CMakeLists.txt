# This folder uses no Qt, so it is no layer. It is a library so that the fuzzer can call it.
add_library(archiver STATIC pack.cpp unpack.cpp)
target_include_directories(archiver PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(archiver PUBLIC LibArchive::LibArchive)

add_executable(rea-bridge-archiver main.cpp)
target_link_libraries(rea-bridge-archiver PRIVATE archiver)
set_target_properties(archiver rea-bridge-archiver PROPERTIES
    AUTOMOC OFF
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${HELPER_DIR})
if(WIN32)
    add_manifest(rea-bridge-archiver "REA Bridge archiver")
endif()
