# The shared library, the manual, what `cmake --install` puts where, and the packages.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS gavel)

# Only the names gavel_* are exported; the linker takes what they need from gavel_core.
file(GLOB api_sources CONFIGURE_DEPENDS src/api/*.c)
add_library(gavel_library SHARED ${api_sources})
target_link_libraries(gavel_library PRIVATE gavel_core)
target_include_directories(gavel_library INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(gavel_library PROPERTIES OUTPUT_NAME gavel EXPORT_NAME gavel
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(APPLE)
  target_link_options(gavel_library PRIVATE "LINKER:-exported_symbol,_gavel_*,-dead_strip_dylibs")
else()
  target_link_options(gavel_library PRIVATE
                      "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/gavel.map,--as-needed")
endif()
install(TARGETS gavel_library EXPORT gavel)
install(DIRECTORY include/gavel TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gavel)
install(EXPORT gavel NAMESPACE gavel:: FILE gavelConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(gavelConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/gavelConfigVersion.cmake DESTINATION ${package_folder})

# Its paths are relative to itself, so that `cmake --install --prefix` and moving both work.
file(RELATIVE_PATH include_from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/gavel.pc.in gavel.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gavel.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT CMAKE_CROSSCOMPILING)
  add_executable(gavel-manual src/cli/manual/main.c)
  target_link_libraries(gavel-manual PRIVATE gavel_core)
  set(manual ${PROJECT_BINARY_DIR}/manual)
  file(MAKE_DIRECTORY ${manual})
  add_custom_command(TARGET gavel-manual POST_BUILD COMMAND gavel-manual ${manual} VERBATIM)
  set(share ${CMAKE_INSTALL_DATADIR})
  install(FILES ${manual}/gavel.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}/gavel.zh.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/zh_CN/man1 RENAME gavel.1)
  install(FILES ${manual}/gavel.bash DESTINATION ${share}/bash-completion/completions RENAME gavel)
  install(FILES ${manual}/gavel.fish DESTINATION ${share}/fish/vendor_completions.d)
  # Debian's zsh looks in one folder for packages and in another for /usr/local.
  install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX STREQUAL /usr AND EXISTS /etc/debian_version)
      set(folder vendor-completions)
    endif()
    cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${share}\" zsh \${folder} OUTPUT_VARIABLE folder)
    file(INSTALL \"${manual}/_gavel\" DESTINATION \"\${folder}\")")
endif()

install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md README.zh.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
# Less the component `mpi`, so that the package does not bring MPI with it.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};gavel;Unspecified;/")
set(CPACK_PACKAGE_CONTACT "Gavel")
set(CPACK_PACKAGE_DESCRIPTION
    "Runs a game of Werewolf with no human judge, on one terminal or on everyone's\nphone, in English or Chinese.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS espeak-ng)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME gavel-${PROJECT_VERSION})
string(REGEX REPLACE "([][+.*?()^$|])" "\\\\\\1" source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/build(-[^/]*)?/" /_CPack_Packages/
    "^${source_pattern}/(.*/)?(\\.git|node_modules|__pycache__|\\.[a-z_]*cache)/")
include(CPack)
