#include "puzzles/check/student.h"

#include "base/embedded.h"
#include "puzzles/check/java.h"
#include "puzzles/check/source_code.h"
#include "system/failure.h"
#include "system/files.h"

enum {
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
        student->leftovers = leftovers_in_source(buffer_text(&text),
                                                 source_code_language(script)->kind == CODE_PYTHON);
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

// The ending makes a C++ compiler take it without complaint.
static bool save_as_source(const Student *student, const CodeLanguage *language, const char *stem,
                           const char *text, Buffer *path, Error *error) {
    char name[32];
    snprintf(name, sizeof name, "%s%s", stem, language->endings[0]);
    return save(student, name, text, path, error);
}

// A harness, if there is one, includes the copy of the student's code.
static Readiness compile(Student *student, const CodeLanguage *language, const char *tool,
                         const char *harness, const char *code, Error *error) {
    const char *path = student->source_path;
    Buffer copy = {0}; // with a first line that makes the compiler's messages name the original
    buffer_add(&copy, "#line 1 \"");
    for (const char *at = path; *at; at++) {
        buffer_add_bytes(&copy, strchr("\\\"\n", *at) ? "/" : at, 1);
    }
    buffer_printf(&copy, "\"\n%s\n", code);
    Buffer headers = {0};
    buffer_printf(&headers, "%.*s.", (int)(source_code_file_name(path) - path), path);
    buffer_printf(&student->program, "%s/program" PROGRAM_SUFFIX, student->folder.data);
    Buffer around = {0};
    Buffer sanitizers = {0};
    Buffer empty = {0};
    Readiness readiness = STUDENT_UNAVAILABLE;
    if (save(student, language->copy_name, copy.data, &student->solution, error) &&
        (!harness || save_as_source(student, language, "leetcode", harness, &around, error)) &&
        save_as_source(student, language, "sanitizers",
                       embedded_find("puzzles/harness/sanitizers.inc")->data, &sanitizers, error) &&
        save_as_source(student, language, "empty", "int main(void) { return 0; }", &empty, error)) {
        Compilation job = {.language = language,
                           .tool = tool,
                           .unit = harness ? around.data : student->solution.data,
                           .headers = headers.data,
                           .sanitizers = sanitizers.data,
                           .empty_main = empty.data,
                           .program = student->program.data};
        readiness = compiler_build(&job, &student->is_sanitized, &student->compiler_output, error);
    }
    student->arguments[0] = student->program.data;
    student->spec.folder = student->folder.data; // where a stray freopen can overwrite nothing
    if (student->is_sanitized) {
        student->spec.memory_limit = 0; // it reserves terabytes, and keeps the limit itself
    }
    buffer_free(&copy);
    buffer_free(&headers);
    buffer_free(&around);
    buffer_free(&sanitizers);
    buffer_free(&empty);
    return readiness;
}

static bool save_harness(const Student *student, const char *embedded, Buffer *path, Error *error) {
    return save(student, source_code_file_name(embedded), embedded_find(embedded)->data, path,
                error);
}

// The copy is named for its class, as javac demands.
static Readiness compile_java(Student *student, const CodeLanguage *language, bool leetcode,
                              const char *code, Error *error) {
    Buffer copy = {0};
    Buffer name = {0};
    Buffer launcher = {0};
    Buffer pair = {0};
    Buffer *class_name = &student->program;
    student->leftovers.package = java_copy(&copy, code, leetcode);
    java_class_name(class_name, code, leetcode);
    buffer_printf(&name, "%s.java", class_name->data);
    Readiness readiness = STUDENT_UNAVAILABLE;
    if (save(student, name.data, copy.data, &student->solution, error) &&
        save_harness(student, language->harness, &launcher, error) &&
        (!leetcode || save_harness(student, "puzzles/harness/Pair.java", &pair, error))) {
        const char *sources[] = {student->solution.data, launcher.data, pair.data};
        readiness = compiler_build_java(sources, student->folder.data, student->source_path,
                                        &student->compiler_output, error);
    }
    // The JVM reserves far more memory than it uses, and keeps the limit itself.
    const char *command[] = {"java",
                             "-Xmx1g",
                             "-XX:+UseSerialGC",
                             "-XX:-UsePerfData",
                             "-cp",
                             ".",
                             "GavelLauncher",
                             class_name->data,
                             leetcode ? "leetcode" : "main"};
    memcpy(student->arguments, command, sizeof command);
    student->spec.folder = student->folder.data;
    student->spec.memory_limit = 0;
    buffer_free(&copy);
    buffer_free(&name);
    buffer_free(&launcher);
    buffer_free(&pair);
    return readiness;
}

static Readiness launch_python(Student *student, const CodeLanguage *language, const char *python,
                               bool leetcode, const char *code, Error *error) {
    if ((leetcode && !save(student, language->copy_name, code, &student->solution, error)) ||
        !save_harness(student, language->harness, &student->program, error)) {
        return STUDENT_UNAVAILABLE;
    }
    const char *command[] = {python, student->program.data, student->source_path,
                             leetcode ? "leetcode" : "main"};
    memcpy(student->arguments, command, sizeof command);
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
    if (language->kind == CODE_JAVA) {
        return compile_java(student, language, leetcode, code, error);
    }
    if (language->kind == CODE_PYTHON) {
        return launch_python(student, language, *tool, leetcode, code, error);
    }
    const char *harness = leetcode ? embedded_find(language->harness)->data : NULL;
    return compile(student, language, *tool, harness, code, error);
}

// C has no classes, so there it is the lack of a main program that tells.
static bool is_leetcode_form(const CodeLanguage *language, const char *code) {
    if (!strstr(code, "canVillagersWin")) {
        return false;
    }
    if (strcmp(language->endings[0], ".c") != 0) {
        return strstr(code, "Solution") != NULL;
    }
    return !strstr(code, " main(") && !strstr(code, " main (") && !strstr(code, "\nmain");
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
    student->kind = language->kind;
    Buffer text = {0};
    Readiness readiness = STUDENT_UNAVAILABLE;
    if (source_code_read(path, encoding, &text, error)) {
        const char *code = buffer_text(&text);
        bool leetcode = problem->part == CREDIBILITY_GAME && is_leetcode_form(language, code);
        student->leftovers = leftovers_in_source(code, language->kind == CODE_PYTHON);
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
