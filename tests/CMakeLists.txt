pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each NAME_test.c is a program. Every other C file here is support that they share.
file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
file(GLOB_RECURSE support CONFIGURE_DEPENDS *.c)
list(FILTER support EXCLUDE REGEX "(_test\\.c$|/fixtures/|/tests/web/|/memory_store)")

add_library(gavel_test_support STATIC ${support})
target_include_directories(gavel_test_support PUBLIC .)
target_link_libraries(gavel_test_support PUBLIC gavel_core PkgConfig::CMOCKA)
target_compile_definitions(gavel_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                     GAVEL_PROGRAM="$<TARGET_FILE:gavel>")

# Each test would repeat the link-time optimisation, which only the program needs.
target_link_options(gavel_test_support INTERFACE $<$<C_COMPILER_ID:GNU>:-fno-lto>)

foreach(program IN LISTS programs)
  string(REGEX REPLACE "\\.c$" "" name ${program})
  string(REPLACE "/" "_" name ${name})
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE gavel_test_support)
  add_dependencies(${name} gavel)
  add_test(NAME ${name} COMMAND ${name})
  # Only at the end of the output, since cmocka and the sanitizers list failures after it.
  set_tests_properties(${name} PROPERTIES TIMEOUT 600
                                          SKIP_REGULAR_EXPRESSION "SKIPPED TEST\\(S\\)\n$")
endforeach()

add_dependencies(bots_fit_test gavel-fit)
add_dependencies(review_analysis_test gavel-reviews)
add_dependencies(bots_habits_test gavel-habits gavel-tricks)

# It stands in for src/machine/sqlite. Were a room to need more than it has, the two would clash at the link.
target_sources(room_hall_test PRIVATE room/memory_store.c)

add_executable(stage web/stage.c)
target_link_libraries(stage PRIVATE gavel_test_support)

if(TARGET gavel-mpi)
  add_dependencies(sim_ranks_test gavel-mpi)
  target_compile_definitions(sim_ranks_test PRIVATE
                             MPI_LAUNCHER="${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG}")
endif()
