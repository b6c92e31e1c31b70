# These two link no Qt, and are optimised in any build, so that they add as little as can be.
foreach(name client server)
    add_executable(bench-${name} ${name}.cpp)
    target_compile_options(bench-${name} PRIVATE -O2)
    target_link_libraries(bench-${name} PRIVATE Threads::Threads)
endforeach()

foreach(name journal results)
    add_executable(bench-${name} ${name}.cpp)
    target_link_libraries(bench-${name} PRIVATE app_journal)
endforeach()
