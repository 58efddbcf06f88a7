// Plays twin games that differ in their secrets. For as long as the rules tell a viewer the same in
// both, the table must show it the same items, menus and refusals, at the same times.
#include "base/memory.h"
#include "match/dealer.h"
#include "record/record.h"
#include "support/audience.h"
#include "support/test.h"
#include "table/club.h"
#include "table/sight.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    NO_LEAK,
    LEAK_NO_PADDING,     // an empty call ends at once
    LEAK_WHO_IS_AWAITED, // the screen shows it
} Leak;

typedef struct {
    Millis time;
    size_t items;
    uint64_t print;
} Glance;

// All that one viewer saw of one game.
typedef struct {
    int epoch;
    Cursor cursor;
    Glance *glances; // one for each change
    size_t count;
    size_t capacity;
    Log events;
    Log news;
} Memory;

typedef struct {
    TableConfig config;
    Deal deal;
    uint64_t seed;
    uint64_t secret;
    int hasty_seat;
    bool host_meddles;
    Leak leak;
    Memory memories[SEAT_SLOTS];
} Twin;

typedef struct {
    size_t glances_compared;
    int spares_varied;
    int leaks;
} Findings;

// None of these is ever legal, so only the reason can differ.
static uint64_t sight_of_refusals(Club *club, int seat) {
    static const Verb VERBS_TRIED[] = {VERB_KILL, VERB_CHECK, VERB_SHOOT, VERB_VOTE, VERB_BLAST};
    uint64_t print = 0;
    for (size_t i = 0; i <= COUNT_OF(VERBS_TRIED); i++) {
        Act act = {.is_talk = true, .talk = {.seat = (uint8_t)seat, .kind = TALK_POINT}};
        if (i < COUNT_OF(VERBS_TRIED)) {
            act = (Act){.move = move_of(seat, VERBS_TRIED[i], MAX_SEATS + 1)};
        }
        PromptId prompt = table_prompt(club->table, seat)->id;
        assert_int_equal(table_play(club->table, &act, prompt, club->now, &club->error),
                         TABLE_REFUSED);
        print = sight_mix(print, (uintptr_t)club->error.key);
    }
    return print;
}

static void glance(Twin *twin, Club *club, int viewer) {
    Memory *memory = &twin->memories[viewer];
    const TableStatus *status = club_status(club);
    if (memory->epoch != status->epoch) {
        memory->epoch = status->epoch;
        memory->cursor = (Cursor){0};
    }
    for (const Item *item; (item = table_read(club->table, viewer, &memory->cursor));) {
        if (!item->notice) {
            log_insert(&memory->events, memory->events.count, &item->event, EVERYONE);
        }
    }
    size_t news_count = 0;
    const Event *news = table_turn_news(club->table, &news_count);
    for (size_t i = 0; i < news_count && seats_has(status->turn_seats, viewer); i++) {
        log_insert(&memory->news, memory->news.count, &news[i], EVERYONE);
    }
    uint64_t print = sight_mix(sight_of_screen(club->table, viewer), memory->cursor.number);
    print = sight_mix(print, table_revision(club->table, viewer));
    print = sight_mix(print, (uint64_t)status->clock_ends + status->overdue);
    print = sight_mix(print, viewer ? sight_of_refusals(club, viewer) : 0);
    print = sight_mix(print, twin->leak == LEAK_WHO_IS_AWAITED ? table_awaited(club->table) : 0);
    if (!memory->count || memory->glances[memory->count - 1].print != print) {
        memory->glances =
            memory_grow(memory->glances, &memory->capacity, memory->count + 1, sizeof(Glance));
        memory->glances[memory->count++] = (Glance){club->now, memory->events.count, print};
    }
}

static bool finds(const Log *log, int viewer, size_t *position, const Event *wanted) {
    for (const Event *event; (event = log_next(log, viewer, position, log->count));) {
        if (sight_of_event(event) == sight_of_event(wanted)) {
            return true;
        }
    }
    return false;
}

// The record is refereed afresh, so this does not rest on the table's own idea of who heard what.
static void assert_only_the_rules_spoke(const Twin *twin, const Club *club) {
    Buffer text = club_record(club);
    Source *source = source_from_memory(text.data, text.length, ENCODING_UTF8);
    RecordReader *reader = record_reader_new(source);
    const Record *record = NULL;
    Error error;
    assert_int_equal(record_read(reader, &record, &error), RECORD_AGREES);
    // Twins are compared only until their events differ, so a leak must not pass for knowledge.
    assert_audiences_hold(&twin->config.board.setup, &record->log);
    for (int viewer = 0; viewer <= twin->deal.seat_count; viewer++) {
        const Memory *memory = &twin->memories[viewer];
        size_t position = 0;
        for (size_t i = 0; i < memory->events.count; i++) {
            const Event *event = &memory->events.entries[i].event;
            assert_true(finds(&record->log, viewer, &position, event));
        }
        for (size_t i = 0; i < memory->news.count; i++) {
            assert_true(finds(&record->log, viewer, &(size_t){0}, &memory->news.entries[i].event));
        }
    }
    record_reader_free(reader);
    source_free(source);
    buffer_free(&text);
}

static void glance_all(Twin *twin, Club *club) {
    for (int viewer = 0; viewer <= twin->deal.seat_count; viewer++) {
        glance(twin, club, viewer);
    }
}

// Now and then the host undoes or moves on, as a step begins or once its people have answered.
static void meddle(Twin *twin, Club *club) {
    TableStatus status = *club_status(club);
    Rng rng = rng_stream(twin->seed, (uint64_t)status.moment, 0);
    if (status.moment == club->moment || status.turn == TURN_NIGHT || status.epoch > 10 ||
        rng_below(&rng, 8) != 0) {
        return;
    }
    Millis began = club->now;
    if (rng_coin(&rng)) {
        while (table_awaited(club->table) && club_status(club)->moment == status.moment) {
            club_step(club);
            glance_all(twin, club);
        }
        club->now = began + 900;
    }
    if (rng_coin(&rng)) {
        table_move_on(club->table, status.moment, club->now, &club->error);
    } else if (table_undo(club->table, status.moment, club->now, &club->error) != TABLE_OK) {
        table_restart_night(club->table, status.moment, club->now, &club->error);
    }
    glance_all(twin, club);
}

static void play_twin(Twin *twin) {
    twin->config.deal = &twin->deal;
    twin->config.seed = &twin->seed;
    twin->config.pace.seconds[CLOCK_CALL] = twin->leak == LEAK_NO_PADDING ? 0 : 4;
    Club club = club_start(NULL, &twin->config);
    club.seed = twin->seed;
    club.secret = twin->secret;
    club.hasty_seat = twin->hasty_seat;
    do {
        glance_all(twin, &club);
        if (twin->host_meddles) {
            meddle(twin, &club);
        }
    } while (club_step(&club));
    if (club_status(&club)->epoch == 0) { // what was undone is not in the record
        assert_only_the_rules_spoke(twin, &club);
    }
    table_close(club.table);
}

// How many of its first events are the same. A night in laps shows its secrets early, so one that
// differs does not count at all.
static size_t common_events(const Log *a, const Log *b, bool in_laps) {
    size_t dusk = 0;
    bool night = true;
    size_t i = 0;
    for (; i < a->count && i < b->count; i++) {
        const Event *event = &a->entries[i].event;
        if (sight_of_event(event) != sight_of_event(&b->entries[i].event)) {
            break;
        }
        dusk = event->kind == EVENT_NIGHT ? i : dusk;
        night = event->kind == EVENT_NIGHT || (night && event->kind != EVENT_DAY);
    }
    // A shot is not asked for when the death has ended the game, as its holder is about to hear.
    bool ends = (i < a->count && a->entries[i].event.kind == EVENT_GAME_OVER) ||
                (i < b->count && b->entries[i].event.kind == EVENT_GAME_OVER);
    const Event *last = i > 0 ? &a->entries[i - 1].event : NULL;
    i -= ends && last && last->kind == EVENT_STEP && last->value == STEP_SHOT;
    return in_laps && night ? dusk : i;
}

static size_t glances_within(const Memory *memory, size_t events) {
    size_t count = 0;
    while (count < memory->count && memory->glances[count].items <= events) {
        count++;
    }
    return count;
}

static bool same_sight(const Memory *a, const Memory *b, bool in_laps, Findings *findings) {
    size_t events = common_events(&a->events, &b->events, in_laps);
    size_t count_a = glances_within(a, events);
    size_t count_b = glances_within(b, events);
    Millis end_a = count_a < a->count ? a->glances[count_a].time : NEVER;
    Millis end_b = count_b < b->count ? b->glances[count_b].time : NEVER;
    for (size_t i = 0; i < count_a || i < count_b; i++, findings->glances_compared++) {
        if (i >= count_a || i >= count_b) { // one twin has learned something new by now
            return i >= count_a ? b->glances[i].time >= end_a : a->glances[i].time >= end_b;
        }
        if (a->glances[i].time != b->glances[i].time ||
            a->glances[i].print != b->glances[i].print) {
            return false;
        }
    }
    return true;
}

// Any card of the deal: 0 and -1 stand for the spare ones.
static uint8_t *card_at(Deal *deal, int place) {
    return place > 0 ? &deal->role[place] : &deal->spare[-place];
}

// With a thief, every other swap moves a spare card.
static void swap_two_cards(Deal *deal, Rng *rng) {
    bool moves_spare = deal->spare[0] != ROLE_NONE && rng_coin(rng);
    for (int tries = 0;; tries++) {
        Deal swapped = *deal;
        int a = rng_seat(rng, seats_up_to(deal->seat_count));
        int b = moves_spare && tries < 100 ? -(int)rng_below(rng, SPARE_CARDS)
                                           : rng_seat(rng, seats_up_to(deal->seat_count));
        *card_at(&swapped, a) = *card_at(deal, b);
        *card_at(&swapped, b) = *card_at(deal, a);
        if (*card_at(deal, a) != *card_at(deal, b) && deal_check(&swapped, NULL)) {
            *deal = swapped;
            return;
        }
    }
}

static void forget(Memory *memory) {
    free(memory->glances);
    log_free(&memory->events);
    log_free(&memory->news);
}

static void compare_twins(const Board *board, Seating seating, Leak leak, uint64_t seed,
                          Findings *findings) {
    Rng rng = rng_stream(seed, 0, 0);
    Twin a = {.config = {.board = *board, .seating = seating}, .seed = seed, .leak = leak};
    a.config.pace = pace_preset(rng_coin(&rng) ? PACE_QUICK : PACE_STANDARD, 12);
    a.config.pace.holds_outcomes = seating == SEATING_PHONES;
    dealer_deal_seeded(&a.deal, &board->setup, &rng);
    for (int bots = rng_below(&rng, 3) ? 0 : a.deal.seat_count / 2; bots > 0; bots--) {
        a.config.players[rng_seat(&rng, seats_up_to(a.deal.seat_count))] =
            (Player){.kind = PLAYER_BOT, .program = "random"};
    }
    a.host_meddles = rng_below(&rng, 3) == 0;
    Twin b = a;
    b.secret = 1;
    b.hasty_seat = rng_seat(&rng, seats_up_to(a.deal.seat_count));
    swap_two_cards(&b.deal, &rng);
    findings->spares_varied += memcmp(a.deal.spare, b.deal.spare, sizeof a.deal.spare) != 0;
    play_twin(&a);
    play_twin(&b);
    for (int viewer = 0; viewer <= a.deal.seat_count; viewer++) {
        if (viewer != b.hasty_seat && !same_sight(&a.memories[viewer], &b.memories[viewer],
                                                  seating == SEATING_ROUND, findings)) {
            findings->leaks++;
            if (leak == NO_LEAK) {
                print_error("leak to %d: board '%s', seating %d, seed %d\n", viewer, board->id,
                            (int)seating, (int)seed);
            }
        }
        forget(&a.memories[viewer]);
        forget(&b.memories[viewer]);
    }
}

static void compare_seatings(const Board *board, uint64_t seed, Findings *findings) {
    for (Seating seating = 0; seating < SEATING_OPEN; seating++) {
        compare_twins(board, seating, NO_LEAK, seed * SEATING_COUNT + seating, findings);
    }
}

static void built_in_boards_keep_their_secrets(void **state) {
    (void)state;
    Findings findings = {0};
    Board board;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        compare_seatings(&board, i, &findings);
    }
    assert_int_equal(findings.leaks, 0);
    assert_true(findings.glances_compared > 20000);
}

static void any_deck_keeps_its_secrets(void **state) {
    (void)state;
    Findings findings = {0};
    for (uint64_t seed = 100; seed < 160; seed++) {
        Board board = club_random_board(&(Rng){seed});
        compare_seatings(&board, seed, &findings);
    }
    assert_true(findings.spares_varied >= 10);
    assert_int_equal(findings.leaks, 0);
    assert_true(findings.glances_compared > 20000);
}

static void planted_leaks_are_found(void **state) {
    (void)state;
    Board board = club_config("guard12", SEATING_PHONES).board;
    for (Leak leak = LEAK_NO_PADDING; leak <= LEAK_WHO_IS_AWAITED; leak++) {
        Findings findings = {0};
        for (uint64_t seed = 0; seed < 4; seed++) {
            compare_twins(&board, SEATING_PHONES, leak, seed, &findings);
        }
        assert_true(findings.leaks > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_boards_keep_their_secrets),
        cmocka_unit_test(any_deck_keeps_its_secrets),
        cmocka_unit_test(planted_leaks_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
