#include "puzzles/check/cause.h"

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

static const struct {
    const char *mark;
    const char *key;
    bool is_library_assertion;
} CAUSES[] = {
    {"Assertion '__n < this->size()' failed", "check.cause.index", true},
    {"Assertion '__pos <= size()' failed", "check.cause.index", true},
    {"Assertion '__pos < this->_M_len' failed", "check.cause.index", true},
    {"Assertion '!this->empty()' failed", "check.cause.empty", true},
    {"Assertion '!empty()' failed", "check.cause.empty", true},
    {"'std::out_of_range'\n  what():  vector::", "check.cause.index", false},
    {" out of bounds for type ", "check.cause.index", false},
    {"-buffer-overflow on address", "check.cause.index", false},
    {"-buffer-underflow on address", "check.cause.index", false},
};

const char *cause_in_report(const Buffer *report) {
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        if (strstr(buffer_text(report), CAUSES[i].mark)) {
            return CAUSES[i].key;
        }
    }
    return NULL;
}

size_t cause_worth_quoting(const Buffer *report) {
    const char *text = buffer_text(report);
    const char *end = strstr(text, "Sanitizer: ABRT on unknown address")
                          ? strstr(text, "AddressSanitizer:")
                          : NULL;
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        const char *mark = CAUSES[i].is_library_assertion ? strstr(text, CAUSES[i].mark) : NULL;
        end = mark ? mark : end;
    }
    while (end && end > text && end[-1] != '\n') {
        end--;
    }
    return end ? (size_t)(end - text) : report->length;
}
