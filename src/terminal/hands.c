#include "terminal/hands.h"

typedef struct {
    Seats voters;
    Seats counted;
    int listed[SEAT_SLOTS]; // since the last arrow
    int list_length;
    bool lists_rest;
    int rest_target;
} Count;

static bool count_group(Count *count, int choice, int target[static SEAT_SLOTS], Error *error) {
    if (count->list_length == 0 && !count->lists_rest) {
        return error_set(error, 0, "hands.form", NULL);
    }
    for (int i = 0; i < count->list_length; i++) {
        int voter = count->listed[i];
        if (!seats_has(count->voters & ~count->counted, voter)) {
            const char *key = seats_has(count->voters, voter) ? "typed.twice" : "hands.no_vote";
            return error_set(error, 0, key, ARGS(NUMBER_ARG("seat", voter)));
        }
        count->counted |= seat_bit(voter);
        target[voter] = choice;
    }
    count->rest_target = count->lists_rest ? choice : count->rest_target;
    count->list_length = 0;
    count->lists_rest = false;
    return true;
}

static bool take_word(const char **words, const char *key) {
    size_t length = typed_starts_with(*words, key);
    *words += length;
    return length > 0;
}

static bool read_item(Count *count, const char **words, const Roll *roll,
                      int target[static SEAT_SLOTS], Error *error) {
    int seat = NO_SEAT;
    if (take_word(words, "word.arrow")) {
        return (typed_skip_gap(words) || error_set(error, 0, "hands.form", NULL)) &&
               typed_take_seat(words, roll, &seat, error) &&
               count_group(count, seat, target, error);
    }
    if (take_word(words, "word.abstain")) {
        return count_group(count, NO_SEAT, target, error);
    }
    if (take_word(words, "word.rest")) {
        count->lists_rest = true;
        return true;
    }
    if (count->list_length == MAX_SEATS) {
        return error_set(error, 0, "hands.form", NULL);
    }
    return typed_take_seat(words, roll, &count->listed[count->list_length++], error);
}

bool hands_read(const char *words, const Roll *roll, Seats voters, int target[static SEAT_SLOTS],
                Error *error) {
    Count count = {.voters = voters};
    int items = 0;
    for (; typed_skip_gap(&words); items++) {
        if (!read_item(&count, &words, roll, target, error)) {
            return false;
        }
    }
    if (items == 1 && count.list_length == 1 && count.listed[0] == NO_SEAT) {
        count.list_length = 0; // "0": nobody votes
    }
    bool in_seat_order = count.list_length == items && items == seats_count(voters);
    if (!in_seat_order && (count.list_length > 0 || count.lists_rest || items == 0)) {
        return error_set(error, 0, "hands.form", NULL);
    }
    int index = 0;
    FOR_EACH_SEAT (voter, voters & ~count.counted) {
        target[voter] = in_seat_order ? count.listed[index++] : count.rest_target;
    }
    return true;
}
