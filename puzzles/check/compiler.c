#include "puzzles/check/compiler.h"

#include "system/process.h"

#include <string.h>

enum {
    TIMEOUT_MS = 120000,
};

// Replaces `messages`.
static Readiness run(const char *const *arguments, Buffer *messages, Error *error) {
    ProcessResult result;
    bool ran = process_run(&(ProcessSpec){.arguments = arguments},
                           &(ProcessJob){.timeout_ms = TIMEOUT_MS, .output_limit = 1 << 20},
                           &result, error);
    bool succeeded = result.status.ending == PROCESS_EXITED && result.status.code == 0;
    ran = ran && (result.status.ending != PROCESS_INTERRUPTED ||
                  error_set(error, 0, "check.interrupted", NULL));
    buffer_truncate(messages, 0);
    buffer_add(messages, buffer_text(&result.errors));
    process_result_free(&result);
    if (!ran) {
        return STUDENT_UNAVAILABLE;
    }
    return succeeded ? STUDENT_READY : STUDENT_DOES_NOT_COMPILE;
}

static Readiness compile(const Compilation *job, const char *unit, const char *dialect,
                         bool sanitized, Buffer *messages, Error *error) {
    // Judges define ONLINE_JUDGE, and careful students hide their freopen behind it. Copying a
    // bool or enum that was never set is common, and harmless.
    const char *arguments[] = {job->tool,
                               dialect,
                               sanitized ? "-O1" : "-O2",
                               "-Wreturn-type",
                               "-DONLINE_JUDGE",
                               "-iquote",
                               job->headers,
                               "-o",
                               job->program,
                               unit,
                               "-lm",
                               sanitized ? job->sanitizers : NULL,
                               "-g1",
                               "-fsanitize=address,undefined",
                               "-fno-sanitize=bool,enum",
                               "-fno-sanitize-recover=all",
                               "-D_GLIBCXX_ASSERTIONS",
                               NULL};
    return run(arguments, messages, error);
}

static Readiness try_sanitizers(const Compilation *job, Buffer *messages, Error *error) {
    Readiness tried = compile(job, job->empty_main, "-w", true, messages, error);
    return tried == STUDENT_READY ? run((const char *[]){job->program, NULL}, messages, error)
                                  : tried;
}

Readiness compiler_build(const Compilation *job, bool *is_sanitized, Buffer *messages,
                         Error *error) {
    Buffer said = {0};
    Readiness readiness = try_sanitizers(job, &said, error);
    *is_sanitized = readiness == STUDENT_READY;
    for (const char *const *dialect = job->language->dialects;
         *dialect && readiness != STUDENT_UNAVAILABLE; dialect++) {
        readiness = compile(job, job->unit, *dialect, *is_sanitized, &said, error);
        // An older dialect would find fault with what is merely new.
        bool knows_dialect = !strstr(buffer_text(&said), *dialect) || !dialect[1];
        if (readiness == STUDENT_READY || (messages->length == 0 && knows_dialect)) {
            buffer_truncate(messages, 0);
            buffer_add(messages, buffer_text(&said));
        }
        if (readiness == STUDENT_READY) {
            break;
        }
    }
    buffer_free(&said);
    return readiness;
}

Readiness compiler_build_java(const char *const sources[static 3], const char *folder,
                              const char *shown_as, Buffer *messages, Error *error) {
    Buffer nowhere = {0}; // or javac would also take the folder's files for what they are called
    buffer_printf(&nowhere, "%s/nowhere", folder);
    const char *arguments[] = {"javac",     "-J-Dfile.encoding=UTF-8",
                               "-encoding", "UTF-8",
                               "-cp",       nowhere.data,
                               "-d",        folder,
                               sources[0],  sources[1],
                               sources[2],  NULL};
    Buffer said = {0};
    Readiness readiness = run(arguments, &said, error);
    const char *rest = buffer_text(&said);
    for (const char *at; (at = strstr(rest, sources[0])); rest = at + strlen(sources[0])) {
        buffer_printf(messages, "%.*s%s", (int)(at - rest), rest, shown_as);
    }
    buffer_add(messages, rest);
    buffer_free(&nowhere);
    buffer_free(&said);
    return readiness;
}
