// The files of boards/, locale/ and web/, compiled into the program by cmake/Embed.cmake.
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; // as in the source tree: "boards/std12.ww"
    const char *data; // followed by a NUL
    size_t size;
} EmbeddedFile;

// Sorted by path, and ended by a row whose path is NULL.
extern const EmbeddedFile EMBEDDED_FILES[];

// NULL if there is no such file.
const EmbeddedFile *embedded_find(const char *path);
