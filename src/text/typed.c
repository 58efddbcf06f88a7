#include "text/typed.h"

#include "text/catalog.h"
#include "text/fold.h"
#include "text/simplified.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

#define GAPS " ,;/&+"
#define DIGITS "0123456789"

enum {
    SHORTEST_START = 2 // bytes of a name: one letter is more likely a slip
};

void typed_fold(Buffer *words, const char *text) {
    Buffer folded = {0};
    fold_text(&folded, text, strlen(text));
    buffer_truncate(words, 0);
    buffer_add(words, "");
    for (text = buffer_text(&folded); *(text += strspn(text, " "));) {
        size_t length = strcspn(text, " ");
        buffer_add(words, words->length > 0 ? " " : "");
        buffer_add_bytes(words, text, length);
        text += length;
    }
    buffer_free(&folded);
}

static bool is_alphanumeric(char character) {
    return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
}

// A character's two forms are equally long.
size_t typed_begins(const char *words, const char *word, size_t length) {
    const char *end = words + strnlen(words, length);
    const char *next = words;
    for (const char *wanted = word; next < end && wanted < word + length;) {
        int32_t letter = utf8_next(&wanted, word + length);
        int32_t typed = utf8_next(&next, end);
        if (typed != letter && simplified_character(typed) != letter) {
            return 0;
        }
    }
    bool starts = length > 0 && next == words + length;
    return starts && !(is_alphanumeric(word[length - 1]) && is_alphanumeric(*next)) ? length : 0;
}

size_t typed_starts_with(const char *words, const char *key) {
    size_t longest = 0;
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        for (const char *list = catalog_find(lang, key); list && *list;) {
            size_t length = strcspn(list, ",");
            longest = typed_begins(words, list, length) > longest ? length : longest;
            list += length + strspn(list + length, ", ");
        }
    }
    return longest;
}

bool typed_is(const char *words, const char *key) {
    return *words && typed_starts_with(words, key) == strlen(words);
}

// From 一 to 九十九. Its length, or 0.
static size_t read_numeral(const char *words, long *number) {
    static const char NUMERALS[] = "一二三四五六七八九十";
    const size_t size = strlen("十");
    long tens = 0;
    long units = 0;
    size_t length = 0;
    for (size_t value = 1; value <= 10; value++) {
        if (strncmp(words + length, NUMERALS + (value - 1) * size, size) == 0 &&
            (value == 10 ? !tens : !units)) {
            tens = value < 10 ? tens : units ? units : 1;
            units = value < 10 ? (long)value : 0;
            length += size;
            value = 0;
        }
    }
    *number = 10 * tens + units;
    return length;
}

size_t typed_number(const char *words, long *number) {
    size_t before = typed_starts_with(words, "word.before_seat");
    const char *rest = words + before + (before > 0 && words[before] == ' ');
    size_t digits = strspn(rest, DIGITS);
    size_t length = digits > 0 ? digits : read_numeral(rest, number);
    if (length == 0 || is_alphanumeric(rest[length])) {
        return 0;
    }
    *number = digits > 0 ? strtol(rest, NULL, 10) : *number;
    rest += length;
    size_t after = typed_starts_with(rest + (*rest == ' '), "word.after_seat");
    if (digits == 0 && before == 0 && after == 0) {
        return 0; // it may begin a name
    }
    return (size_t)(rest - words) + (after > 0 ? after + (*rest == ' ') : 0);
}

bool typed_looks_like_number(const char *words) {
    long number = 0;
    return *words && typed_number(words, &number) == strlen(words);
}

size_t typed_name(const char *words, const Roll *roll, int *seat) {
    size_t longest = 0;
    Buffer name = {0};
    for (int other = 1; roll->names && other <= roll->count; other++) {
        typed_fold(&name, roll->names[other] ? roll->names[other] : "");
        if (strncmp(words, name.data, name.length) == 0 && // 阿杰 may sit beside 阿傑
            typed_begins(words, name.data, name.length) > longest) {
            longest = name.length;
            *seat = other;
        }
    }
    buffer_free(&name);
    return longest;
}

static bool read_start_of_name(const char *start, const Roll *roll, int *seat, Error *error) {
    Seats matches = 0;
    Buffer name = {0};
    for (int other = 1; roll->names && other <= roll->count; other++) {
        typed_fold(&name, roll->names[other] ? roll->names[other] : "");
        matches |= *start && strncmp(name.data, start, strlen(start)) == 0 ? seat_bit(other) : 0;
    }
    buffer_free(&name);
    *seat = seats_first(matches);
    if (seats_several(matches)) {
        return error_set(error, 0, "typed.ambiguous",
                         ARGS(TEXT_ARG("typed", start), NUMBER_ARG("one", *seat),
                              NUMBER_ARG("other", seats_nth(matches, 1))));
    }
    return (matches && strlen(start) >= SHORTEST_START) ||
           error_set(error, 0, *start ? "typed.not_a_seat" : "typed.nothing",
                     ARGS(TEXT_ARG("typed", start)));
}

static bool check_number(long number, const Roll *roll, int *seat, Error *error) {
    *seat = number <= roll->count ? (int)number : NO_SEAT;
    return number <= roll->count ||
           error_set(error, 0, "typed.no_such_seat", ARGS(NUMBER_ARG("most", roll->count)));
}

bool typed_seat(const char *words, const Roll *roll, int *seat, Error *error) {
    long number = 0;
    if (*words && typed_number(words, &number) == strlen(words)) {
        return check_number(number, roll, seat, error);
    }
    if (*words && typed_name(words, roll, seat) == strlen(words)) {
        return true;
    }
    *seat = NO_SEAT;
    return typed_is(words, "word.none") || read_start_of_name(words, roll, seat, error);
}

bool typed_take_seat(const char **words, const Roll *roll, int *seat, Error *error) {
    long number = 0;
    size_t number_length = typed_number(*words, &number);
    size_t name_length = typed_name(*words, roll, seat);
    if (number_length > 0 || name_length > 0) {
        *words += name_length > number_length ? name_length : number_length;
        return name_length > number_length || check_number(number, roll, seat, error);
    }
    Buffer item = {0};
    size_t length = strcspn(*words, GAPS ">");
    buffer_add_bytes(&item, *words, length > 0 ? length : strlen(*words));
    *words += item.length;
    bool read = typed_seat(buffer_text(&item), roll, seat, error);
    buffer_free(&item);
    return read;
}

bool typed_skip_gap(const char **words) {
    *words += strspn(*words, GAPS);
    *words += typed_starts_with(*words, "word.and");
    *words += strspn(*words, GAPS);
    return **words != '\0';
}

bool typed_seats(const char *words, const Roll *roll, Seats *seats, Error *error) {
    *seats = 0;
    int count = 0;
    for (int seat = 0; typed_skip_gap(&words); count++) {
        if (!typed_take_seat(&words, roll, &seat, error)) {
            return false;
        }
        if (seat != NO_SEAT && seats_has(*seats, seat)) {
            return error_set(error, 0, "typed.twice", ARGS(NUMBER_ARG("seat", seat)));
        }
        *seats |= seat_bit(seat);
    }
    bool is_list = count == 1 || (count > 1 && !seats_has(*seats, NO_SEAT));
    *seats &= ~seat_bit(NO_SEAT);
    return is_list || error_set(error, 0, "typed.seats_or_none", NULL);
}
