# The toolchain for cross-compiling to WebAssembly; see scripts/build-web.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# Only these headers, so that the machine's own cannot stand in for a missing one.
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -isystem /usr/include/wasm32-wasi -mbulk-memory -ftls-model=local-exec")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-unused-command-line-argument)
