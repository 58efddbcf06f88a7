// What is typed at a table: seats, lists, shows of hands, plain talk and move lines.
#include "fuzz.h"

#include "record/act_text.h"
#include "terminal/hands.h"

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Buffer words = {0};
    buffer_add_bytes(&text, data, size);
    typed_fold(&words, text.data);
    try_seats(buffer_text(&words));
    try_act(text.data);
    buffer_free(&text);
    buffer_free(&words);
    return 0;
}
