# A disk image with the bundle, and a link to /Applications to drag it onto.
set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "REA Bridge")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_PACKAGE_FILE_NAME rea-bridge-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
