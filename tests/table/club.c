#include "table/club.h"

#include "machine/services.h"
#include "record/act_text.h"
#include "record/record.h"
#include "record/words.h"
#include "support/playout.h"
#include "support/test.h"
#include "table/state.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_STEPS = 20000,
    TURN_MS = 1000,
    FIRST_SECRET_BALLOT_DAY = 3,
};

const TableServices *club_services(Store *store) {
    static TableServices services;
    services = machine_services(store);
    return &services;
}

TableConfig club_config(const char *board_id, Seating seating) {
    static const uint64_t SEED = 1;
    TableConfig config = {.seating = seating, .pace = {.seconds[CLOCK_CALL] = 4}, .seed = &SEED};
    Error error;
    assert_true(board_by_id(board_id, &config.board, &error));
    return config;
}

Board club_random_board(Rng *rng) {
    return (Board){.setup = playout_setup(rng)};
}

void club_fix_deal(TableConfig *config, Deal *deal, const char *roles) {
    *deal = (Deal){.rules = config->board.setup.rules};
    char word[32];
    for (int length = 0; sscanf(roles, "%31s%n", word, &length) == 1; roles += length) {
        deal->role[++deal->seat_count] = (uint8_t)role_by_key(word);
    }
    config->deal = deal;
}

TableConfig club_nine(Seating seating) {
    static Deal deal;
    TableConfig config = club_config("std9", seating);
    club_fix_deal(&config, &deal,
                  "werewolf werewolf werewolf seer witch hunter villager villager villager");
    return config;
}

Club club_start(Store *store, const TableConfig *config) {
    Club club = {.store = store};
    club.table = table_new(club_services(store), config, club.now, &club.error);
    if (!club.table) {
        fail_msg("no table: %s", club.error.key);
    }
    return club;
}

void club_resume(Club *club) {
    GameId id = club_status(club)->id;
    table_close(club->table);
    club->table = table_resume(club_services(club->store), id, club->now, &club->error);
    assert_non_null(club->table);
}

const TableStatus *club_status(const Club *club) {
    return table_status(club->table);
}

View club_view(const Club *club, int viewer) {
    return table_view(club->table, viewer);
}

int club_count_events(const Club *club, int viewer, EventKind kind) {
    int count = 0;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(club->table, viewer, &cursor));) {
        count += !item->notice && item->event.kind == kind;
    }
    return count;
}

int club_count_notices(const Club *club, NoticeKind notice) {
    int count = 0;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(club->table, VIEWER_PUBLIC, &cursor));) {
        count += item->notice == notice;
    }
    return count;
}

static TableResult play(Club *club, const Act *act) {
    return table_play(club->table, act, table_prompt(club->table, act_seat(act))->id, club->now,
                      &club->error);
}

// False if nobody has a call's screen to hide.
static bool hide_call(Club *club) {
    const TableStatus *status = club_status(club);
    if (!table_at_screen(club->table) || table_awaited(club->table) || status->news_call) {
        return false;
    }
    assert_int_equal(table_hide_call(club->table, club->now, &club->error), TABLE_OK);
    return true;
}

static void tick_at(Club *club, Millis time) {
    assert_true(time != NEVER); // the game is stuck
    club->now = time > club->now ? time : club->now;
    assert_int_equal(table_tick(club->table, club->now, &club->error), TABLE_OK);
}

// The preferred seat, or the next legal one, so that others' choices do not shift it.
static int pick(Choices choices, Rng *rng) {
    int next = bits_above(choices, (int)rng_below(rng, 12));
    return next ? next : bits_nth(choices, 0);
}

static Move choose(const Club *club, const View *view, int seat, Option option) {
    bool is_ballot = option.verb == VERB_VOTE && view->day >= FIRST_SECRET_BALLOT_DAY;
    bool is_secret = is_ballot || option.verb == VERB_CHECK || option.verb == VERB_INSPECT ||
                     option.verb == VERB_GUARD || option.verb == VERB_CHARM;
    // At night the role chooses, whoever holds it.
    Rng rng = rng_stream(club->seed + (is_secret ? club->secret : 0),
                         (uint64_t)view->day * VERB_COUNT + option.verb, view->night ? 0 : seat);
    bool always_acts = option.verb == VERB_KILL || option.verb == VERB_VOTE;
    if (option_allows(option, DECLINE) && !always_acts && rng_coin(&rng)) {
        return move_of(seat, option.verb, DECLINE);
    }
    Move move = move_of(seat, option.verb, pick(option_picks(option), &rng));
    for (int named = 1; move.choice && named < verb_seat_count(option.verb); named++) {
        Seats rest = option_targets(option) & ~move_seats(move);
        move_add_seat(&move, rest ? pick(rest, &rng) : NO_SEAT);
    }
    return move;
}

static void answer(Club *club, int seat) {
    View view = club_view(club, VIEWER_PUBLIC);
    Decision decision = table_prompt(club->table, seat)->decision;
    Rng rng = rng_stream(club->seed, (uint64_t)view.day * STEP_COUNT + view.step, seat);
    bool talks = rng_below(&rng, 4) == 0;
    bool interrupts = rng_below(&rng, 12) == 0;
    if (decision.may_talk && talks && !club->silent) {
        Talk talk = {.seat = (uint8_t)seat, .kind = TALK_SAY, .text = "我是好人 # 'really'"};
        assert_int_equal(play(club, &(Act){.is_talk = true, .talk = talk}), TABLE_OK);
    }
    int last = decision.option_count - 1;
    last -= decision.options[last].verb == VERB_CONCEDE && rng_coin(&rng);
    Option option = decision.options[interrupts ? last : 0];
    assert_int_equal(play(club, &(Act){.move = choose(club, &view, seat, option)}), TABLE_OK);
}

static int next_to_answer(const Club *club) {
    Seats awaited = table_awaited(club->table);
    Step step = club_view(club, VIEWER_PUBLIC).step;
    FOR_EACH_SEAT (seat, club_status(club)->open_pause ? club_status(club)->people : 0) {
        awaited |= table_prompt(club->table, seat)->decision.option_count ? seat_bit(seat) : 0;
    }
    bool first = (step == STEP_SIGN_UP || step == STEP_VOTE) &&
                 seats_has(awaited, club->hasty_seat) && club->hasty_seat != seats_last(awaited);
    return first ? club->hasty_seat : seats_first(awaited);
}

bool club_step(Club *club) {
    TableStatus status = *club_status(club);
    if (status.over) {
        return false;
    }
    if (hide_call(club)) {
        status = *club_status(club);
    }
    if (status.moment != club->moment) {
        club->moment = status.moment;
        club->moment_began = club->now;
    }
    int seat = next_to_answer(club);
    bool hasty = seat == club->hasty_seat && !status.open_pause &&
                 seat != seats_first(table_awaited(club->table));
    Millis due = club->moment_began + (seat ? (hasty ? 5 : 10 * seat) : TURN_MS);
    if ((!seat && !status.turn && !status.free_discussion && !status.open_pause) ||
        table_next_tick(club->table) < due) {
        tick_at(club, table_next_tick(club->table));
        return true;
    }
    club->now = due > club->now ? due : club->now;
    if (seat) {
        answer(club, seat);
    } else if (status.turn) {
        assert_int_equal(
            table_end_turn(club->table, seats_first(status.turn_seats), club->now, &club->error),
            TABLE_OK);
    } else {
        assert_int_equal(table_move_on(club->table, status.moment, club->now, &club->error),
                         TABLE_OK);
    }
    return true;
}

void club_finish(Club *club) {
    for (int steps = 0; club_step(club); steps++) {
        assert_true(steps < MOST_STEPS);
    }
}

TableResult club_try(Club *club, const char *line) {
    Act act;
    Buffer storage = {0};
    assert_true(act_parse(&act, line, &storage, &club->error));
    TableResult result = play(club, &act);
    buffer_free(&storage);
    return result;
}

static void decline_or_wait(Club *club) {
    const TableStatus *status = club_status(club);
    int seat = seats_first(table_awaited(club->table));
    assert_false(status->over);
    if (seat) {
        Option option = table_prompt(club->table, seat)->decision.options[0];
        Act act = {.move = move_of(seat, option.verb, bits_nth(option.choices, 0))};
        assert_int_equal(play(club, &act), TABLE_OK);
    } else if (status->turn) {
        table_end_turn(club->table, seats_first(status->turn_seats), club->now, &club->error);
    } else if (!hide_call(club)) {
        tick_at(club, table_next_tick(club->table));
    }
}

void club_play(Club *club, const char *lines) {
    char line[128];
    for (int length = 0; sscanf(lines, " %127[^;]%n", line, &length) == 1;
         lines += length + (lines[length] == ';')) {
        while (club_try(club, line) != TABLE_OK) {
            decline_or_wait(club);
        }
    }
}

void club_reach(Club *club, Step step) {
    while (club_view(club, VIEWER_PUBLIC).step != step) {
        decline_or_wait(club);
    }
}

Buffer club_record(const Club *club) {
    assert_true(club_status(club)->over);
    Buffer record = {0};
    const Course *course = club->table->course;
    record_write(&record, NULL, &course->deal, table_names(club->table), &course->log);
    return record;
}

void club_wait(Club *club, Millis length) {
    Millis end = club->now + length;
    while (table_next_tick(club->table) <= end) {
        tick_at(club, table_next_tick(club->table));
    }
    club->now = end;
}
