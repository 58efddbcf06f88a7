# Compiles the files that match some patterns into the program; src/base/embedded.h reads them.
# Included, it defines gavel_embed(). Run as a script, it writes the C source.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(gavel_embed result)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    list(JOIN files "\n" listing)
    set(list_file ${PROJECT_BINARY_DIR}/embedded_files.txt)
    file(CONFIGURE OUTPUT ${list_file} CONTENT "${listing}\n")
    set(output ${PROJECT_BINARY_DIR}/embedded_files.c)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=${list_file} -DOUTPUT=${output}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${list_file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    set(${result} ${output} PARENT_SCOPE)
  endfunction()
  return()
endif()

file(STRINGS ${LIST} files ENCODING UTF-8)
file(WRITE ${OUTPUT} "#include \"base/embedded.h\"\n")
set(rows "")
set(index 0)
foreach(file IN LISTS files)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(APPEND ${OUTPUT} "static const unsigned char file${index}[] = {${bytes}0};\n")
  file(RELATIVE_PATH path ${ROOT} ${file})
  string(APPEND rows "{\"${path}\", (const char *)file${index}, sizeof file${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(APPEND ${OUTPUT} "const EmbeddedFile EMBEDDED_FILES[] = {\n${rows}{0}};\n")
