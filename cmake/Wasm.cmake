# gavel.wasm, the engine of the page with no server. It may call only what src/browser/page.h
# declares, so the link fails if it comes to need anything of system/.
file(STRINGS src/browser/page.h declarations REGEX "^[a-z].*page_[a-z_]+\\(")
string(REGEX MATCHALL "page_[a-z_]+" imports "${declarations}")
list(JOIN imports "\n" imports)
file(CONFIGURE OUTPUT imports.txt CONTENT "${imports}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/browser/page.h)

add_executable(gavel.wasm src/browser/engine.c)
target_link_libraries(gavel.wasm PRIVATE gavel_browser)
target_link_options(
  gavel.wasm PRIVATE -mexec-model=reactor
  LINKER:--allow-undefined-file=${PROJECT_BINARY_DIR}/imports.txt,--strip-all
  LINKER:--export=engine_call,--export=malloc,--export=free
  # First in memory, so that an overflow traps instead of spoiling the data.
  LINKER:--stack-first,-z,stack-size=1048576)
