// What is typed at a table: keys, seats, lists, shows of hands, plain talk and move lines.
#include "fuzz.h"

#include "record/act_text.h"
#include "system/console.h"
#include "terminal/hands.h"
#include "terminal/typing.h"
#include "text/utf8.h"

#include <string.h>

enum {
    SEATS = 12,
};

static const char *const NAMES[SEAT_SLOTS] = {NULL, "Ann", "Ann Lee", "李雷", "李", "2B", "🐺", ""};
static const Roll ROLL = {SEATS, NAMES};

static void try_seats(const char *words) {
    Error error;
    int seat = 0;
    Seats seats = 0;
    int targets[SEAT_SLOTS] = {0};
    if (typed_seat(words, &ROLL, &seat, &error)) {
        REQUIRE(seat >= 0 && seat <= SEATS);
    } else {
        require_explained(&error);
    }
    if (typed_seats(words, &ROLL, &seats, &error)) {
        REQUIRE((seats & ~seats_up_to(SEATS)) == 0);
    } else {
        require_explained(&error);
    }
    if (hands_read(words, &ROLL, seats_up_to(5), targets, &error)) {
        FOR_EACH_SEAT (voter, seats_up_to(5)) {
            REQUIRE(targets[voter] >= 0 && targets[voter] <= SEATS);
        }
    } else {
        require_explained(&error);
    }
}

// A line that is accepted is written as one line, which reads back the same.
static void try_act(const char *text) {
    Act act;
    Error error;
    Buffer storage = {0};
    Buffer lines[2] = {{0}};
    if (act_parse(&act, text, &storage, &error)) {
        act_format(&lines[0], &act);
        REQUIRE(!strpbrk(lines[0].data, "\r\n") &&
                act_parse(&act, lines[0].data, &storage, &error));
        act_format(&lines[1], &act);
        REQUIRE(strcmp(lines[0].data, lines[1].data) == 0);
    } else {
        require_explained(&error);
    }
    buffer_free(&storage);
    buffer_free(&lines[0]);
    buffer_free(&lines[1]);
}

// The characters from U+000E on stand for the keys that are no characters.
static void try_keys(const Buffer *keys) {
    Typing typing = {0};
    const char *end = keys->data + utf8_valid_prefix(keys->data, keys->length);
    for (const char *next = keys->data; next < end;) {
        int32_t key = utf8_next(&next, end);
        int32_t special = CONSOLE_KEY_UP - (key - 0x0E);
        typing_press(&typing, special < 0 && special >= CONSOLE_KEY_DELETE ? special : key);
        REQUIRE(typing.behind <= typing.text.length);
    }
    Buffer window = {0};
    int columns = (int)(keys->length % 40) + 1;
    REQUIRE(typing_window(&typing, columns, &window) <= columns);
    REQUIRE(utf8_valid_prefix(buffer_text(&window), window.length) == window.length);
    buffer_free(&window);
    buffer_free(&typing.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Buffer words = {0};
    buffer_add_bytes(&text, data, size);
    typed_fold(&words, text.data);
    try_seats(buffer_text(&words));
    try_act(text.data);
    try_keys(&text);
    buffer_free(&text);
    buffer_free(&words);
    return 0;
}
