#include "support/shell.h"

#include "support/test.h"
#include "system/files.h"

#include <string.h>

ProcessResult shell_run(const char *script) {
    static const char PROGRAM[] = GAVEL_PROGRAM;
    Buffer folder = {0};
    Buffer command = {0};
    Error error;
    assert_true(folder_make_temporary(&folder, &error));
    buffer_printf(&command, "export GAVEL_LANG=en GAVEL_DATA=\"$PWD/data\" PATH=\"%.*s:$PATH\"\n%s",
                  (int)(strrchr(PROGRAM, '/') - PROGRAM), PROGRAM, script);
    ProcessResult result;
    bool started =
        process_run(&(ProcessSpec){.shell_command = command.data, .folder = folder.data},
                    &(ProcessJob){.timeout_ms = 120000, .output_limit = 64 << 20}, &result, &error);
    folder_remove(folder.data);
    buffer_free(&folder);
    buffer_free(&command);
    assert_true(started);
    assert_int_equal(result.status.ending, PROCESS_EXITED);
    return result;
}

static bool matches(const Buffer *text, const char *part) {
    return !part || (*part ? strstr(buffer_text(text), part) != NULL : text->length == 0);
}

void shell_expect(const char *script, int status, const char *output, const char *errors) {
    ProcessResult result = shell_run(script);
    bool expected = result.status.code == status && matches(&result.output, output) &&
                    matches(&result.errors, errors);
    if (!expected) {
        print_error("%s\nexited with %d\n", script, result.status.code);
        print_error("output: %s\n", buffer_text(&result.output));
        print_error("errors: %s\n", buffer_text(&result.errors));
    }
    process_result_free(&result);
    assert_true(expected);
}
