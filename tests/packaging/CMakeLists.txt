if(OS STREQUAL "linux")
    add_test(NAME packaging:contents
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/contents.sh ${PROJECT_BINARY_DIR})
    add_test(NAME packaging:relocation
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/relocation.sh ${PROJECT_BINARY_DIR})
    # Both write the build folder's install_manifest.txt.
    set_tests_properties(packaging:contents packaging:relocation PROPERTIES RESOURCE_LOCK install)
endif()
