// What a student hands to the checker: the text is read as Java, and as a saved output of the
// example. The first byte picks the part, '1' to '4'.
#include "fuzz.h"

#include "puzzles/check/java.h"
#include "puzzles/check/report.h"

static void try_as_java(const char *code) {
    Buffer copy = {0};
    Buffer name = {0};
    java_copy(&copy, code, false);
    java_class_name(&name, code, false);
    REQUIRE(copy.length == strlen(code));
    REQUIRE(!strpbrk(buffer_text(&name), "/\\.")); // it names a file
    buffer_free(&copy);
    buffer_free(&name);
}

static void try_as_output(const Problem *problem, const Buffer *text) {
    Source *input = source_from_memory(problem->example, strlen(problem->example), ENCODING_UTF8);
    Source *output = source_from_memory(text->data, text->length, ENCODING_AUTO);
    CaseReader reader;
    case_reader_start(&reader, problem, input);
    Check check = {.problem = problem};
    if (check_saved_output(&check, &reader, output)) {
        ReportPage page = {
            .lang = (Lang)(text->length % LANG_COUNT), .columns = 80, "", "", "", ""};
        report_check(&page, &check);
        REQUIRE(!strstr(page.text.data, "\x1B"));
        buffer_free(&page.text);
    } else {
        require_explained(&check.error);
    }
    check_free(&check);
    case_reader_free(&reader);
    source_free(input);
    source_free(output);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0) {
        Buffer text = {0};
        buffer_add_bytes(&text, data + 1, size - 1);
        try_as_java(text.data);
        try_as_output(&PROBLEMS[1 + (uint8_t)(data[0] - '1') % WARCRAFT_PARTS], &text);
        buffer_free(&text);
    }
    return 0;
}
