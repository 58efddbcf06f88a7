# Built with the tests, which run it, or on request: cmake --build build --target gavel-fit-hearing
add_executable(gavel-fit-hearing main.c examples.c lessons.c packing.c patterns.c scoring.c
                                 speeches.c training.c)
target_link_libraries(gavel-fit-hearing PRIVATE gavel_core)
set_target_properties(gavel-fit-hearing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT GAVEL_TESTS)
  set_target_properties(gavel-fit-hearing PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
