// Any text, from any seat at a table of any size, is heard as talk that a record can hold.
#include "fuzz.h"
#include "hearing/hearing.h"
#include "rules/role.h"

static void require_well_formed(const Talk *talk, const Speaker *speaker) {
    REQUIRE(talk->seat == speaker->seat && !talk->text);
    REQUIRE(talk->kind != TALK_SAY && talk->kind < TALK_KIND_COUNT);
    REQUIRE(talk_is_for_pack(talk->kind) == speaker->by_night);
    if (talk_takes_target(talk->kind)) {
        REQUIRE(talk->target >= 1 && talk->target <= speaker->seat_count);
        REQUIRE(speaker->by_night || talk->target != speaker->seat);
    }
    if (talk_takes_role(talk->kind)) {
        REQUIRE(talk->value != ROLE_NONE && talk->value < ROLE_COUNT);
    }
    if (talk->kind == TALK_REPORT) {
        REQUIRE(talk->value == SIDE_GOOD || talk->value == SIDE_WOLF);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    buffer_add_bytes(&text, data, size);
    const char *tail = text.data + (size > 5 ? size - 5 : 0); // so that names are fuzzed too
    const char *names[SEAT_SLOTS] = {NULL, "Will", "小明", tail, "", "7", "R2", "Mary Ann"};
    int seat_count = 4 + (int)(size % (MAX_SEATS - 3));
    for (int night = 0; night < 2; night++) {
        Speaker speaker = {.seat = 1 + (int)(size / 7 % seat_count),
                           .seat_count = seat_count,
                           .names = names,
                           .by_night = night,
                           .nights = (int)(size % 3)};
        Talk heard[HEARING_MAX];
        size_t count = hearing_read(text.data, &speaker, heard);
        for (size_t i = 0; i < count; i++) {
            require_well_formed(&heard[i], &speaker);
            for (size_t j = 0; j < i; j++) {
                REQUIRE(heard[i].kind != heard[j].kind || heard[i].target != heard[j].target);
            }
        }
    }
    buffer_free(&text);
    return 0;
}
