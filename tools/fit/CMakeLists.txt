# Built with the tests, which run it, or on request: cmake --build build --target gavel-fit
add_executable(gavel-fit main.c casebook.c regression.c)
target_link_libraries(gavel-fit PRIVATE gavel_core)
set_target_properties(gavel-fit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT GAVEL_TESTS)
  set_target_properties(gavel-fit PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
