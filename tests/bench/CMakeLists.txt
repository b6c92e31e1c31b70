# These two link no Qt, and are optimised in any build, so that they add as little as can be.
foreach(name client server)
    add_executable(bench-${name} ${name}.cpp)
    target_compile_options(bench-${name} PRIVATE -O2)
    target_link_libraries(bench-${name} PRIVATE Threads::Threads)
endforeach()

add_executable(bench-journal journal.cpp)
target_link_libraries(bench-journal PRIVATE app_journal)
