include(GNUInstallDirs)

set(APPLICATION_ID local.reabridge.ReaBridge)
set(PACKAGE_CONTACT "REA Bridge project <noreply@rea-bridge.invalid>"
    CACHE STRING "Who answers for the packages, as Name <address>")
set(PACKAGE_HOMEPAGE "$ENV{PACKAGE_HOMEPAGE}" CACHE STRING "Where the packages say that they come from")

set(CPACK_PACKAGE_NAME rea-bridge)
set(CPACK_PACKAGE_VENDOR "REA Bridge project")
set(CPACK_PACKAGE_CONTACT ${PACKAGE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "local MCP bridge that gives each client its own REA")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/description.txt)
set(CPACK_PACKAGE_HOMEPAGE_URL ${PACKAGE_HOMEPAGE})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT WIN32)
    include(generated_files.cmake)
endif()
include(${OS}/install.cmake)
include(${OS}/cpack.cmake)
include(CPack)
