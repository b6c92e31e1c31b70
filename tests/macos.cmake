# Narrows the tests to those that need no Linux. The others use /proc, X11, D-Bus or a keychain
# of their own, which on macOS would be the user's.
get_target_property(sources integration-tests SOURCES)
list(FILTER sources INCLUDE REGEX "^support/|/(http|logging|relay)_test\\.cpp$")
set_property(TARGET integration-tests PROPERTY SOURCES ${sources})

add_custom_target(portable-tests)
add_dependencies(portable-tests installed-files manual unit-tests integration-tests)
