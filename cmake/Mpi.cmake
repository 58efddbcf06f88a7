# gavel-mpi, which is built only on request: it must match the MPI that will launch it.
option(GAVEL_MPI "Build gavel-mpi (needs MPI)" OFF)
if(GAVEL_MPI)
  find_package(MPI REQUIRED COMPONENTS C)
  add_executable(gavel-mpi src/cli/mpi_main.c)
  target_link_libraries(gavel-mpi PRIVATE gavel_core MPI::MPI_C)
  install(TARGETS gavel-mpi COMPONENT mpi)
endif()
