#include "puzzles/check/whereabouts.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    STACK_TIMEOUT_MS = 20000,
};

// A traceback ends with the innermost call.
static long line_in_traceback(const char *text, const char *name) {
    static const char BETWEEN[] = "\", line ";
    long line = 0;
    for (const char *at = text; (at = strstr(at, name)); at++) {
        if (at > text && strchr("\"/\\", at[-1]) &&
            strncmp(at + strlen(name), BETWEEN, strlen(BETWEEN)) == 0) {
            line = strtol(at + strlen(name) + strlen(BETWEEN), NULL, 10);
        }
    }
    return line;
}

// Python's dump of a running program begins with it.
static long line_in_dump(const char *text) {
    static const char FRAME[] = "\"<solution>\", line ";
    const char *at = strstr(text, FRAME);
    return at ? strtol(at + strlen(FRAME), NULL, 10) : 0;
}

long whereabouts_in_report(const Student *student, const Buffer *report) {
    const char *text = buffer_text(report);
    if (student->kind == CODE_PYTHON) {
        return line_in_traceback(text, source_code_file_name(student->source_path));
    }
    const char *name = student->is_sanitized ? source_code_file_name(student->source_path) : NULL;
    if (student->kind == CODE_JAVA) {
        name = source_code_file_name(student->solution.data);
    }
    for (const char *at = text; name && (at = strstr(at, name)); at++) {
        if ((at == text || strchr("/( \n", at[-1])) && at[strlen(name)] == ':') {
            return strtol(at + strlen(name) + 1, NULL, 10);
        }
    }
    return 0;
}

long whereabouts_of_hang(const Student *student, const Buffer *input) {
    bool has_launcher = student->kind == CODE_JAVA || student->kind == CODE_PYTHON;
    if (!has_launcher && !student->is_sanitized) {
        return 0;
    }
    ProcessSpec spec = student->spec;
    const char *arguments[COUNT_OF(student->arguments)] = {0};
    if (has_launcher) {
        size_t count = 0;
        for (; student->arguments[count]; count++) {
            arguments[count] = student->arguments[count];
        }
        arguments[count] = "where";
        spec.arguments = arguments;
    } else {
        spec.arguments = NULL;
        spec.shell_command = "(sleep 1; kill -ABRT $$) & exec ./program >/dev/null";
    }
    ProcessResult result;
    process_run(&spec, &(ProcessJob){input->data, input->length, STACK_TIMEOUT_MS, 1}, &result,
                &(Error){0});
    long line = student->kind == CODE_PYTHON ? line_in_dump(buffer_text(&result.errors))
                                             : whereabouts_in_report(student, &result.errors);
    process_result_free(&result);
    return line;
}
