// Compiles a student's C or C++: in the newest dialect that takes it, and with sanitizers if they
// work on this machine. Or Java.
#pragma once

#include "puzzles/check/source_code.h"

typedef enum {
    STUDENT_READY,
    STUDENT_DOES_NOT_COMPILE,
    STUDENT_UNAVAILABLE, // see the error
} Readiness;

// Paths, but for `language`.
typedef struct {
    const CodeLanguage *language;
    const char *tool;
    const char *unit;
    const char *headers;    // the folder of the student's own file
    const char *sanitizers; // a copy of harness/sanitizers.inc
    const char *empty_main; // a program that does nothing
    const char *program;    // to make
} Compilation;

// Fills `messages`, which starts empty, with the compiler's errors or warnings.
Readiness compiler_build(const Compilation *job, bool *is_sanitized, Buffer *messages,
                         Error *error);

// The last of the sources may be NULL. The messages call the first one `shown_as`.
Readiness compiler_build_java(const char *const sources[static 3], const char *folder,
                              const char *shown_as, Buffer *messages, Error *error);
