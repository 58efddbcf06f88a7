// A student's program, made ready to run: a command as it is, or a source file once compiled.
#pragma once

#include "puzzles/check/compiler.h"
#include "puzzles/check/leftovers.h"
#include "puzzles/problem.h"
#include "system/process.h"

typedef struct {
    ProcessSpec spec;
    const char *source_path; // NULL for a command
    Leftovers leftovers;
    bool links_freopen;
    bool is_sanitized;
    CodeKind kind;          // of a source file
    Buffer compiler_output; // why it did not compile, or its warnings
    // What `spec` points to.
    Buffer folder;
    Buffer program;
    Buffer solution;
    const char *arguments[12];
} Student;

// `command` ends with NULL, and must outlive the student.
void student_from_command(Student *student, const char *const *command);

// For the credibility game, a LeetCode class or function is given its imports and a main program.
Readiness student_from_source(Student *student, const Problem *problem, const char *path,
                              Encoding encoding, Error *error);

// Also deletes what was compiled.
void student_free(Student *student);
