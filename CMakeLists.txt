cmake_minimum_required(VERSION 3.20)
project(gavel VERSION 1.0.0 DESCRIPTION "A referee for Werewolf" LANGUAGES C)

option(GAVEL_TESTS "Build the tests (needs cmocka)" OFF)
option(GAVEL_WERROR "Treat warnings as errors" OFF)
option(GAVEL_FUZZ "With the tests, build fuzz/ for libFuzzer (needs Clang)" OFF)
set(GAVEL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla
                    $<$<BOOL:${GAVEL_WERROR}>:-Werror>)
if(GAVEL_SANITIZE)
  add_compile_options(-fsanitize=${GAVEL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GAVEL_SANITIZE})
endif()
if(GAVEL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
include(cmake/Embed.cmake)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  set(WASM ON)
  pkg_check_modules(LIBS REQUIRED IMPORTED_TARGET jansson libutf8proc)
  gavel_embed(embedded_source boards/* locale/* src/hearing/data/* src/text/*.txt web/*.css)
else()
  find_package(Threads REQUIRED)
  pkg_check_modules(LIBS REQUIRED IMPORTED_TARGET
                    libevent_core libevent_extra jansson sqlite3 libqrencode libutf8proc)
  # build-web is there if scripts/build-web has been run. Its index.html is gavel.html again.
  gavel_embed(embedded_source boards/* locale/* puzzles/harness/* src/hearing/data/* src/text/*.txt web/*
              build-web/[!i]* build-web/icon*)
endif()
if(APPLE)
  link_libraries(iconv)
endif()

# A playout crosses these layers at every move, so they are optimised as one, at link time.
include(CheckIPOSupported)
check_ipo_supported(RESULT has_link_time_optimisation LANGUAGES C)
if(has_link_time_optimisation AND CMAKE_C_COMPILER_ID STREQUAL GNU AND NOT WIN32)
  set(playout_layers rules match)
endif()

# All the layers, without the entry points, so that tests link what the program runs.
add_library(gavel_core INTERFACE)

function(gavel_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "main\\.c$")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/src/system/posix/")
  else()
    list(FILTER sources EXCLUDE REGEX "/src/system/windows/")
  endif()
  if(WASM) # nothing that runs programs or threads
    list(FILTER sources EXCLUDE REGEX "/src/system/|/puzzles/.*/(compiler|odds|shrink|source_code|student|survey)\\.c$")
  endif()
  list(TRANSFORM layer_USES PREPEND gavel_)
  if(NOT sources)
    add_library(gavel_${name} INTERFACE)
    target_link_libraries(gavel_${name} INTERFACE ${layer_USES})
    return()
  endif()
  add_library(gavel_${name} STATIC ${sources})
  target_link_libraries(gavel_${name} PUBLIC ${layer_USES})
  if(NOT name STREQUAL browser) # it has a store of its own
    target_link_libraries(gavel_core INTERFACE gavel_${name})
  endif()
  if(name IN_LIST playout_layers)
    target_compile_options(gavel_${name} PRIVATE "$<$<CONFIG:Release>:-flto=auto;-ffat-lto-objects>")
  endif()
  if(NOT WIN32 AND NOT WASM)
    # For the shared library. Its functions cannot be replaced from outside, so they may be inlined.
    set_target_properties(gavel_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(gavel_${name} PRIVATE $<$<NOT:$<PLATFORM_ID:Darwin>>:-fno-semantic-interposition>)
  endif()
endfunction()

include(cmake/Layers.cmake)
# store/ is only a contract, which one of these keeps.
target_link_libraries(gavel_store INTERFACE $<IF:$<BOOL:${WASM}>,gavel_browser,gavel_machine>)
target_sources(gavel_base PRIVATE ${embedded_source})
target_include_directories(gavel_base PUBLIC src include)
target_include_directories(gavel_puzzles PUBLIC .)
target_compile_definitions(gavel_base PUBLIC _DEFAULT_SOURCE _DARWIN_C_SOURCE _XOPEN_SOURCE=700
                                             GAVEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(gavel_base PUBLIC PkgConfig::LIBS $<TARGET_NAME_IF_EXISTS:Threads::Threads> m)

if(WASM)
  include(cmake/Wasm.cmake)
  return()
endif()

add_executable(gavel src/cli/main.c)
target_link_libraries(gavel PRIVATE gavel_core)

if(WIN32)
  include(cmake/Windows.cmake)
else()
  include(cmake/Mpi.cmake)
  include(cmake/Install.cmake)
endif()
add_subdirectory(tools)

if(GAVEL_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(fuzz)
endif()
