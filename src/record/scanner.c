#include "record/scanner.h"

#include "base/memory.h"
#include "base/seats.h"
#include "text/fold.h"

#include <limits.h>
#include <string.h>

static const char *const BLANKS[] = {" ", "\t", "\u3000", "\u00A0"};
static const char *const COMMAS[] = {",", "，", "、"};

static size_t match_any(const char *text, const char *const *marks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (*text == *marks[i] && strncmp(text, marks[i], strlen(marks[i])) == 0) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

static size_t separator_length(const char *text) {
    size_t length = match_any(text, BLANKS, COUNT_OF(BLANKS));
    return length ? length : match_any(text, COMMAS, COUNT_OF(COMMAS));
}

// An overlong word is cut between characters. It then matches nothing, and can still be quoted.
static void keep_folded(Scanner *scanner, const char *start, size_t length) {
    Buffer folded = {0};
    fold_text(&folded, start, length);
    const char *word = buffer_text(&folded);
    size_t kept = folded.length < SCANNER_WORD_SIZE ? folded.length : SCANNER_WORD_SIZE - 1;
    while (kept > 0 && (word[kept] & 0xC0) == 0x80) {
        kept--;
    }
    memcpy(scanner->word, word, kept);
    scanner->word[kept] = '\0';
    buffer_free(&folded);
}

void scanner_next(Scanner *scanner) {
    scanner->word[0] = '\0';
    while (*scanner->rest && scanner_at_end(scanner)) {
        for (size_t length; (length = separator_length(scanner->rest));) {
            scanner->rest += length;
        }
        const char *start = scanner->rest;
        while (*scanner->rest && !separator_length(scanner->rest)) {
            scanner->rest++;
        }
        keep_folded(scanner, start, (size_t)(scanner->rest - start));
    }
    if (scanner->word[0] == '#') {
        scanner->word[0] = '\0';
        scanner->rest = "";
    }
}

Scanner scanner_start(const char *line) {
    Scanner scanner = {.rest = line};
    scanner_next(&scanner);
    return scanner;
}

bool scanner_is(const Scanner *scanner, const char *word) {
    return strcmp(scanner->word, word) == 0;
}

bool scanner_take(Scanner *scanner, const char *word) {
    bool found = scanner_is(scanner, word);
    if (found) {
        scanner_next(scanner);
    }
    return found;
}

bool scanner_take_number(Scanner *scanner, int *number) {
    size_t digits = strspn(scanner->word, "0123456789");
    if (digits == 0 || (scanner->word[digits] && strcmp(scanner->word + digits, "号") != 0 &&
                        strcmp(scanner->word + digits, "號") != 0)) {
        return false;
    }
    *number = 0;
    for (size_t i = 0; i < digits; i++) {
        *number = *number >= INT_MAX / 10 ? INT_MAX : *number * 10 + (scanner->word[i] - '0');
    }
    scanner_next(scanner);
    return true;
}

bool scanner_take_seat(Scanner *scanner, int *seat, Error *error) {
    if (!scanner_take_number(scanner, seat)) {
        return scanner_expected(scanner, "record.want.seat", error);
    }
    return (*seat >= 1 && *seat <= MAX_SEATS) ||
           error_set(error, 0, "record.seat_limit", ARGS(NUMBER_ARG("most", MAX_SEATS)));
}

const char *scanner_text(const Scanner *scanner) {
    const char *text = scanner->rest;
    for (size_t length; (length = match_any(text, BLANKS, COUNT_OF(BLANKS)));) {
        text += length;
    }
    return text;
}

bool scanner_expected(const Scanner *scanner, const char *wanted, Error *error) {
    return error_set(error, 0, scanner_at_end(scanner) ? "record.missing" : "record.expected",
                     ARGS(KEY_ARG("wanted", wanted), TEXT_ARG("word", scanner->word)));
}

bool scanner_finish(const Scanner *scanner, Error *error) {
    return scanner_at_end(scanner) ||
           error_set(error, 0, "record.extra", ARGS(TEXT_ARG("word", scanner->word)));
}

bool unknown_word(const char *kind_key, const char *word, const char *nearest, Error *error) {
    return error_set(error, 0, nearest ? "record.unknown_near" : "record.unknown",
                     ARGS(KEY_ARG("kind", kind_key), TEXT_ARG("word", word),
                          TEXT_ARG("nearest", nearest ? nearest : "")));
}
