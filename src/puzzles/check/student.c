#include "puzzles/check/student.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "system/failure.h"
#include "system/files.h"
#include "text/fold.h"

enum {
    MOST_SOURCE_BYTES = 4 << 20,
    COMPILE_TIMEOUT_MS = 120000,
    MEMORY_LIMIT = 1 << 30, // a runaway loop should crash, not bring the computer to a halt
};

typedef struct {
    const char *endings[5];
    const char *tools[4]; // compilers or interpreters, the likeliest first
    const char *harness;  // for LeetCode's class
    bool python;
} Language;

static const Language LANGUAGES[] = {
    {{".cpp", ".cc", ".cxx", ".c++"}, {"g++", "clang++", "c++"}, "harness/leetcode.cpp", false},
    {{".c"}, {"gcc", "clang", "cc"}, NULL, false},
#ifdef _WIN32 // where python3 is often a stub that opens the Store
    {{".py"}, {"py", "python", "python3"}, "harness/leetcode.py", true},
#else
    {{".py"}, {"python3", "python"}, "harness/leetcode.py", true},
#endif
};

static const Language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(LANGUAGES); i++) {
        for (const char *const *known = LANGUAGES[i].endings; *known; known++) {
            if (fold_equal(ending, *known)) {
                return &LANGUAGES[i];
            }
        }
    }
    return NULL;
}

bool student_is_source(const char *path) {
    return language_of(path) != NULL;
}

// As clean UTF-8. Code copied from a web page has no-break spaces, which become plain ones.
static bool read_source(const char *path, Encoding encoding, Buffer *text, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return failure_set(error, "check.cannot_read", path);
    }
    Source *source = source_from_file(file, encoding);
    for (SourceBlock block; text->length <= MOST_SOURCE_BYTES && source_block(source, &block);) {
        for (const char *at = block.text; *at; at++) {
            bool no_break = strncmp(at, "\u00A0", 2) == 0;
            buffer_add_bytes(text, no_break ? " " : at, 1);
            at += no_break;
        }
    }
    bool read = !source_error(source);
    if (!read) {
        *error = *source_error(source);
    } else if (text->length > MOST_SOURCE_BYTES) {
        read = error_set(error, 0, "check.source_too_long", NULL);
    }
    source_free(source);
    fclose(file);
    return read;
}

void student_from_command(Student *student, const char *const *command) {
    *student = (Student){.spec.arguments = command};
    student->links_freopen = leftovers_links_freopen(command[0]);
    const char *script = command[1];
    Buffer text = {0};
    Error ignored;
    if (script && language_of(script) && read_source(script, ENCODING_AUTO, &text, &ignored)) {
        student->leftovers = leftovers_in_source(buffer_text(&text), language_of(script)->python);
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

static Readiness compile(Student *student, const char *compiler, const char *path, Error *error) {
    buffer_printf(&student->program, "%s/program" PROGRAM_SUFFIX, student->folder.data);
    // Judges define ONLINE_JUDGE, and careful students hide their freopen behind it.
    const char *arguments[] = {compiler, "-O2", "-w", "-DONLINE_JUDGE", "-o", student->program.data,
                               path,     "-lm", NULL};
    ProcessResult result;
    bool ran = process_run(&(ProcessSpec){.arguments = arguments},
                           &(ProcessJob){.timeout_ms = COMPILE_TIMEOUT_MS, .output_limit = 1 << 20},
                           &result, error);
    bool compiled = ran && result.status.ending == PROCESS_EXITED && result.status.code == 0;
    buffer_add(&student->compiler_output, buffer_text(&result.errors));
    process_result_free(&result);
    student->arguments[0] = student->program.data;
    student->spec.folder = student->folder.data; // where a stray freopen can overwrite nothing
    if (!ran) {
        return STUDENT_UNAVAILABLE;
    }
    return compiled ? STUDENT_READY : STUDENT_DOES_NOT_COMPILE;
}

static Readiness harness_cpp(Student *student, const char *compiler, const char *harness,
                             const char *code, Error *error) {
    Buffer named = {0}; // so that the compiler's messages name the student's file
    buffer_add(&named, "#line 1 \"");
    for (const char *at = student->source_path; *at; at++) {
        buffer_add_bytes(&named, strchr("\\\"\n", *at) ? "/" : at, 1);
    }
    buffer_printf(&named, "\"\n%s\n", code);
    Buffer path = {0};
    Readiness readiness = save(student, "solution.hpp", named.data, &student->solution, error) &&
                                  save(student, "leetcode.cpp", harness, &path, error)
                              ? compile(student, compiler, path.data, error)
                              : STUDENT_UNAVAILABLE;
    buffer_free(&named);
    buffer_free(&path);
    return readiness;
}

static Readiness harness_python(Student *student, const char *python, const char *harness,
                                const char *code, Error *error) {
    if (!save(student, "solution.py", code, &student->solution, error) ||
        !save(student, "leetcode.py", harness, &student->program, error)) {
        return STUDENT_UNAVAILABLE;
    }
    student->arguments[0] = python;
    student->arguments[1] = student->program.data;
    student->arguments[2] = student->solution.data;
    student->arguments[3] = student->source_path;
    return STUDENT_READY;
}

static Readiness prepare(Student *student, const Language *language, bool leetcode,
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
    if (leetcode) {
        const char *harness = embedded_find(language->harness)->data;
        return (language->python ? harness_python : harness_cpp)(student, *tool, harness, code,
                                                                 error);
    }
    if (!language->python) {
        return compile(student, *tool, student->source_path, error);
    }
    student->arguments[0] = *tool;
    student->arguments[1] = student->source_path;
    return STUDENT_READY;
}

Readiness student_from_source(Student *student, const Problem *problem, const char *path,
                              Encoding encoding, Error *error) {
    *student = (Student){.source_path = path};
    student->spec = (ProcessSpec){.arguments = student->arguments, .memory_limit = MEMORY_LIMIT};
    const Language *language = language_of(path);
    if (!language) {
        error_set(error, 0, "check.not_source", ARGS(TEXT_ARG("path", path)));
        return STUDENT_UNAVAILABLE;
    }
    Buffer text = {0};
    Readiness readiness = STUDENT_UNAVAILABLE;
    if (read_source(path, encoding, &text, error)) {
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
