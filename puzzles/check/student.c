#include "puzzles/check/student.h"

#include "base/embedded.h"
#include "puzzles/check/source_code.h"
#include "system/failure.h"
#include "system/files.h"

enum {
    COMPILE_TIMEOUT_MS = 120000,
    MEMORY_LIMIT = 1 << 30, // a runaway loop should crash, not bring the computer to a halt
};

void student_from_command(Student *student, const char *const *command) {
    *student = (Student){.spec.arguments = command};
    student->links_freopen = leftovers_links_freopen(command[0]);
    const char *script = command[1];
    Buffer text = {0};
    Error ignored;
    if (script && source_code_language(script) &&
        source_code_read(script, ENCODING_AUTO, &text, &ignored)) {
        student->leftovers =
            leftovers_in_source(buffer_text(&text), source_code_language(script)->python);
        student->links_freopen = false; // that would be the interpreter's
    }
    buffer_free(&text);
}

// Writes a file into the student's folder, and appends its path.
static bool save(const Student *student, const char *name, const char *text, Buffer *path,
                 Error *error) {
    buffer_printf(path, "%s/%s", student->folder.data, name);
    FILE *file = fopen(path->data, "wb");
    bool saved = file && fputs(text, file) >= 0;
    saved = file && fclose(file) == 0 && saved;
    return saved || failure_set(error, "check.cannot_write", path->data);
}

static Readiness run_compiler(Student *student, const char *compiler, const char *unit,
                              Error *error) {
    Buffer headers = {0}; // the folder of the student's file, which may include others there
    buffer_add(&headers, student->source_path);
    while (headers.length > 0 && !strchr("/\\", headers.data[headers.length - 1])) {
        buffer_truncate(&headers, headers.length - 1);
    }
    buffer_add(&headers, ".");
    buffer_printf(&student->program, "%s/program" PROGRAM_SUFFIX, student->folder.data);
    // Judges define ONLINE_JUDGE, and careful students hide their freopen behind it.
    const char *arguments[] = {compiler,  "-O2",        "-w", "-DONLINE_JUDGE",
                               "-iquote", headers.data, "-o", student->program.data,
                               unit,      "-lm",        NULL};
    ProcessResult result;
    bool ran = process_run(&(ProcessSpec){.arguments = arguments},
                           &(ProcessJob){.timeout_ms = COMPILE_TIMEOUT_MS, .output_limit = 1 << 20},
                           &result, error);
    bool compiled = result.status.ending == PROCESS_EXITED && result.status.code == 0;
    ran = ran && (result.status.ending != PROCESS_INTERRUPTED ||
                  error_set(error, 0, "check.interrupted", NULL));
    buffer_add(&student->compiler_output, buffer_text(&result.errors));
    process_result_free(&result);
    buffer_free(&headers);
    if (!ran) {
        return STUDENT_UNAVAILABLE;
    }
    return compiled ? STUDENT_READY : STUDENT_DOES_NOT_COMPILE;
}

// A harness, if there is one, includes the copy of the student's code.
static Readiness compile(Student *student, const char *compiler, const char *copy_name,
                         const char *harness, const char *code, Error *error) {
    Buffer copy = {0}; // with a first line that makes the compiler's messages name the original
    buffer_add(&copy, "#line 1 \"");
    for (const char *at = student->source_path; *at; at++) {
        buffer_add_bytes(&copy, strchr("\\\"\n", *at) ? "/" : at, 1);
    }
    buffer_printf(&copy, "\"\n%s\n", code);
    Buffer around = {0};
    Readiness readiness = STUDENT_UNAVAILABLE;
    if (save(student, copy_name, copy.data, &student->solution, error) &&
        (!harness || save(student, "leetcode.cpp", harness, &around, error))) {
        readiness =
            run_compiler(student, compiler, harness ? around.data : student->solution.data, error);
    }
    student->arguments[0] = student->program.data;
    student->spec.folder = student->folder.data; // where a stray freopen can overwrite nothing
    buffer_free(&copy);
    buffer_free(&around);
    return readiness;
}

static Readiness harness_python(Student *student, const char *python, const char *copy_name,
                                const char *harness, const char *code, Error *error) {
    if (!save(student, copy_name, code, &student->solution, error) ||
        !save(student, "leetcode.py", harness, &student->program, error)) {
        return STUDENT_UNAVAILABLE;
    }
    student->arguments[0] = python;
    student->arguments[1] = student->program.data;
    student->arguments[2] = student->solution.data;
    student->arguments[3] = student->source_path;
    return STUDENT_READY;
}

static Readiness prepare(Student *student, const CodeLanguage *language, bool leetcode,
                         const char *code, Error *error) {
    const char *const *tool = language->tools;
    while (*tool && !program_exists(*tool)) {
        tool++;
    }
    if (!*tool) {
        error_set(error, 0, "check.no_tool", ARGS(TEXT_ARG("tool", language->tools[0])));
        return STUDENT_UNAVAILABLE;
    }
    if (!folder_make_temporary(&student->folder, error)) {
        return STUDENT_UNAVAILABLE;
    }
    const char *harness = leetcode ? embedded_find(language->harness)->data : NULL;
    if (!language->python) {
        return compile(student, *tool, language->copy_name, harness, code, error);
    }
    if (harness) {
        return harness_python(student, *tool, language->copy_name, harness, code, error);
    }
    student->arguments[0] = *tool;
    student->arguments[1] = student->source_path;
    return STUDENT_READY;
}

Readiness student_from_source(Student *student, const Problem *problem, const char *path,
                              Encoding encoding, Error *error) {
    *student = (Student){.source_path = path};
    student->spec = (ProcessSpec){.arguments = student->arguments, .memory_limit = MEMORY_LIMIT};
    const CodeLanguage *language = source_code_language(path);
    if (!language) {
        error_set(error, 0, "check.not_source", ARGS(TEXT_ARG("path", path)));
        return STUDENT_UNAVAILABLE;
    }
    Buffer text = {0};
    Readiness readiness = STUDENT_UNAVAILABLE;
    if (source_code_read(path, encoding, &text, error)) {
        const char *code = buffer_text(&text);
        bool leetcode = problem->part == CREDIBILITY_GAME && language->harness &&
                        strstr(code, "Solution") && strstr(code, "canVillagersWin");
        student->leftovers = leftovers_in_source(code, language->python);
        readiness = prepare(student, language, leetcode, code, error);
    }
    buffer_free(&text);
    return readiness;
}

void student_free(Student *student) {
    if (student->folder.length > 0) {
        folder_remove(student->folder.data);
    }
    buffer_free(&student->compiler_output);
    buffer_free(&student->folder);
    buffer_free(&student->program);
    buffer_free(&student->solution);
}
