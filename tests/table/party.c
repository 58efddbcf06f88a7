#include "table/party.h"

#include "record/act_text.h"
#include "record/words.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_STEPS = 20000,
    TURN_MS = 1000,
    FIRST_SECRET_BALLOT_DAY = 3,
};

TableConfig party_config(const char *board_id, Seating seating) {
    static const uint64_t SEED = 1;
    TableConfig config = {.seating = seating, .pace = {.seconds[CLOCK_CALL] = 4}, .seed = &SEED};
    Error error;
    assert_true(board_by_id(board_id, &config.board, &error));
    return config;
}

static void draw_rules(HouseRules *rules, Rng *rng) {
    *rules = house_defaults();
    for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
        uint32_t count = 0;
        while (rule->values[count]) {
            count++;
        }
        house_set(rules, rule, count ? rule->values[rng_below(rng, count)] : "8");
    }
}

Board party_random_board(Rng *rng) {
    Board board;
    do {
        board = (Board){0};
        draw_rules(&board.setup.rules, rng);
        for (Role role = ROLE_VILLAGER; role < ROLE_COUNT; role++) {
            board.setup.deck[role] =
                (uint8_t)(role_has(role, TRAIT_COMMON) ? rng_below(rng, 4)
                                                       : rng_below(rng, 3) == 0);
        }
    } while (!setup_check(&board.setup, NULL));
    return board;
}

void party_fix_deal(TableConfig *config, Deal *deal, const char *roles) {
    *deal = (Deal){.rules = config->board.setup.rules};
    char word[32];
    for (int length = 0; sscanf(roles, "%31s%n", word, &length) == 1; roles += length) {
        deal->role[++deal->seat_count] = (uint8_t)role_by_key(word);
    }
    config->deal = deal;
}

TableConfig party_nine(Seating seating) {
    static Deal deal;
    TableConfig config = party_config("std9", seating);
    party_fix_deal(&config, &deal,
                   "werewolf werewolf werewolf seer witch hunter villager villager villager");
    return config;
}

Party party_start(Store *store, const TableConfig *config) {
    Party party = {.store = store};
    party.table = table_new(store, config, party.now, &party.error);
    if (!party.table) {
        fail_msg("no table: %s", party.error.key);
    }
    return party;
}

void party_resume(Party *party) {
    GameId id = party_status(party)->id;
    table_close(party->table);
    party->table = table_resume(party->store, id, party->now, &party->error);
    assert_non_null(party->table);
}

const TableStatus *party_status(const Party *party) {
    return table_status(party->table);
}

View party_view(const Party *party, int viewer) {
    return table_view(party->table, viewer);
}

int party_count_events(const Party *party, int viewer, EventKind kind) {
    int count = 0;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(party->table, viewer, &cursor));) {
        count += !item->notice && item->event.kind == kind;
    }
    return count;
}

int party_count_notices(const Party *party, NoticeKind notice) {
    int count = 0;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(party->table, VIEWER_PUBLIC, &cursor));) {
        count += item->notice == notice;
    }
    return count;
}

static TableResult play(Party *party, const Act *act) {
    return table_play(party->table, act, table_prompt(party->table, act_seat(act))->id, party->now,
                      &party->error);
}

static void tick_at(Party *party, Millis time) {
    assert_true(time != NEVER); // the game is stuck
    party->now = time > party->now ? time : party->now;
    assert_int_equal(table_tick(party->table, party->now, &party->error), TABLE_OK);
}

// The preferred seat, or the next legal one, so that others' choices do not shift it.
static int pick(uint32_t choices, Rng *rng) {
    return seats_next_up(choices, (int)rng_below(rng, 12));
}

static Move choose(const Party *party, const View *view, int seat, Option option) {
    bool is_ballot = option.verb == VERB_VOTE && view->day >= FIRST_SECRET_BALLOT_DAY;
    bool is_secret = is_ballot || option.verb == VERB_CHECK || option.verb == VERB_INSPECT ||
                     option.verb == VERB_GUARD || option.verb == VERB_CHARM;
    // At night the role chooses, whoever holds it.
    Rng rng = rng_stream(party->seed + (is_secret ? party->secret : 0),
                         (uint64_t)view->day * VERB_COUNT + option.verb, view->night ? 0 : seat);
    bool always_acts = option.verb == VERB_KILL || option.verb == VERB_VOTE;
    if (option_allows(option, DECLINE) && !always_acts && rng_coin(&rng)) {
        return move_of(seat, option.verb, DECLINE);
    }
    Move move = move_of(seat, option.verb, pick(option_targets(option), &rng));
    if (VERBS[option.verb].shape == SHAPE_TWO_SEATS && move.choice) {
        move.second = (uint8_t)pick(option_targets(option) & ~seat_bit(move.choice), &rng);
    }
    return move;
}

static void answer(Party *party, int seat) {
    View view = party_view(party, VIEWER_PUBLIC);
    Decision decision = table_prompt(party->table, seat)->decision;
    Rng rng = rng_stream(party->seed, (uint64_t)view.day * STEP_COUNT + view.step, seat);
    bool talks = rng_below(&rng, 4) == 0;
    bool interrupts = rng_below(&rng, 12) == 0;
    if (decision.may_talk && talks && !party->silent) {
        Talk talk = {.seat = (uint8_t)seat, .kind = TALK_SAY, .text = "我是好人 # 'really'"};
        assert_int_equal(play(party, &(Act){.is_talk = true, .talk = talk}), TABLE_OK);
    }
    Option option = decision.options[interrupts ? decision.option_count - 1 : 0];
    assert_int_equal(play(party, &(Act){.move = choose(party, &view, seat, option)}), TABLE_OK);
}

static int next_to_answer(const Party *party) {
    Seats awaited = table_awaited(party->table);
    Step step = party_view(party, VIEWER_PUBLIC).step;
    bool first = (step == STEP_SIGN_UP || step == STEP_VOTE) &&
                 seats_has(awaited, party->hasty_seat) && party->hasty_seat != seats_last(awaited);
    return first ? party->hasty_seat : seats_first(awaited);
}

bool party_step(Party *party) {
    TableStatus status = *party_status(party);
    if (status.over) {
        return false;
    }
    if (status.moment != party->moment) {
        party->moment = status.moment;
        party->moment_began = party->now;
    }
    int seat = next_to_answer(party);
    bool hasty = seat == party->hasty_seat && seat != seats_first(table_awaited(party->table));
    Millis due = party->moment_began + (seat ? (hasty ? 5 : 10 * seat) : TURN_MS);
    if ((!seat && !status.turn && !status.free_discussion) || table_next_tick(party->table) < due) {
        tick_at(party, table_next_tick(party->table));
        return true;
    }
    party->now = due > party->now ? due : party->now;
    if (seat) {
        answer(party, seat);
    } else if (status.turn) {
        assert_int_equal(
            table_end_turn(party->table, seats_first(status.turn_seats), party->now, &party->error),
            TABLE_OK);
    } else {
        assert_int_equal(table_move_on(party->table, status.moment, party->now, &party->error),
                         TABLE_OK);
    }
    return true;
}

void party_finish(Party *party) {
    for (int steps = 0; party_step(party); steps++) {
        assert_true(steps < MOST_STEPS);
    }
}

TableResult party_try(Party *party, const char *line) {
    Act act;
    Buffer storage = {0};
    assert_true(act_parse(&act, line, &storage, &party->error));
    TableResult result = play(party, &act);
    buffer_free(&storage);
    return result;
}

static void decline_or_wait(Party *party) {
    const TableStatus *status = party_status(party);
    int seat = seats_first(table_awaited(party->table));
    assert_false(status->over);
    if (seat) {
        Option option = table_prompt(party->table, seat)->decision.options[0];
        Act act = {.move = move_of(seat, option.verb, seats_first(option.choices))};
        assert_int_equal(play(party, &act), TABLE_OK);
    } else if (status->turn) {
        table_end_turn(party->table, seats_first(status->turn_seats), party->now, &party->error);
    } else {
        tick_at(party, table_next_tick(party->table));
    }
}

void party_play(Party *party, const char *lines) {
    char line[128];
    for (int length = 0; sscanf(lines, " %127[^;]%n", line, &length) == 1;
         lines += length + (lines[length] == ';')) {
        while (party_try(party, line) != TABLE_OK) {
            decline_or_wait(party);
        }
    }
}

void party_reach(Party *party, Step step) {
    while (party_view(party, VIEWER_PUBLIC).step != step) {
        decline_or_wait(party);
    }
}

void party_wait(Party *party, Millis length) {
    Millis end = party->now + length;
    while (table_next_tick(party->table) <= end) {
        tick_at(party, table_next_tick(party->table));
    }
    party->now = end;
}
