// Real child processes that misbehave: each loses its move and nothing more.
#include "support/test.h"

#include "agents/agent.h"
#include "match/match.h"

enum {
    LOST = -1,
    NO_FAULT = -1,
    AMPLE_SECONDS = 60,
};

typedef struct {
    Bot *bot;
    int fault;
} Seat;

static void note_fault(void *context, AgentFault fault, const Error *cause) {
    assert_int_equal(cause != NULL, fault == AGENT_WRONG);
    ((Seat *)context)->fault = (int)fault;
}

static void begin(Seat *seat, const char *command, int seconds) {
    seat->bot = agent_new(
        &(AgentOptions){command, LANG_EN, seconds, .on_fault = note_fault, .context = seat});
    Setup setup = {house_defaults(), {[ROLE_WEREWOLF] = 2, [ROLE_SEER] = 1, [ROLE_VILLAGER] = 6}};
    seat->bot->begin(seat->bot, &setup, 9);
}

// Tells the agent one more event, and returns its ballot.
static int ask_in(Seat *seat, Step step) {
    seat->fault = NO_FAULT;
    seat->bot->hear(seat->bot, &(Event){.kind = EVENT_STEP, .value = (uint8_t)step});
    Decision decision = {
        .seat = 9, .awaited = true, .option_count = 1, .options = {{VERB_VOTE, 0x3FF}}};
    Move move = seat->bot->act(seat->bot, &decision, &(Rng){1}).move;
    assert_int_equal(move.verb == VERB_VOTE, seat->fault == NO_FAULT);
    return move.verb == VERB_VOTE ? move.choice : LOST;
}

static int ask(Seat *seat) {
    return ask_in(seat, STEP_VOTE);
}

#define FLAKY(habit) "sh \"" SOURCE_DIR "/tests/agents/fixtures/flaky_agent.sh\" " habit

static void assert_loses_one_move(const char *command, AgentFault fault, int seconds) {
    Seat seat;
    begin(&seat, command, seconds);
    assert_int_equal(ask(&seat), 1);
    assert_int_equal(ask(&seat), LOST);
    assert_int_equal(seat.fault, fault);
    assert_int_equal(ask(&seat), 3);
    assert_int_equal(ask(&seat), 4);
    bot_free(seat.bot);
}

static void a_late_answer_is_not_taken_for_the_next(void **state) {
    (void)state;
    assert_loses_one_move(FLAKY("late"), AGENT_SLOW, 3);
}

static void a_wrong_answer_loses_one_move(void **state) {
    (void)state;
    assert_loses_one_move(FLAKY("illegal"), AGENT_WRONG, AMPLE_SECONDS);
    assert_loses_one_move(FLAKY("chatter"), AGENT_WRONG, AMPLE_SECONDS);
}

static void a_dead_or_flooding_agent_is_restarted_and_told_the_game_again(void **state) {
    (void)state;
    assert_loses_one_move(FLAKY("die"), AGENT_DEAD, AMPLE_SECONDS);
    assert_loses_one_move(FLAKY("long_line"), AGENT_FLOOD, AMPLE_SECONDS);
    assert_loses_one_move(FLAKY("old_answers"), AGENT_FLOOD, AMPLE_SECONDS);
}

static void a_hung_agent_is_restarted_after_three_silences(void **state) {
    (void)state;
    Seat seat;
    begin(&seat, FLAKY("hang"), 3);
    assert_int_equal(ask(&seat), 1);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(ask(&seat), LOST);
        assert_int_equal(seat.fault, AGENT_SLOW);
    }
    assert_int_equal(ask(&seat), 5);
    bot_free(seat.bot);
}

#define TIMEKEEPER "python3 \"" SOURCE_DIR "/tests/agents/fixtures/timekeeper.py\""

static void silence_at_night_does_not_shorten_a_wait_by_day(void **state) {
    (void)state;
    Seat seat;
    begin(&seat, TIMEKEEPER, 2);
    assert_int_equal(ask_in(&seat, STEP_PACK), LOST);
    assert_int_equal(ask(&seat), 2);
    bot_free(seat.bot);
}

static void a_game_ends_although_an_agent_never_starts(void **state) {
    (void)state;
    Seat seat = {.fault = NO_FAULT};
    begin(&seat, "exit 3", AMPLE_SECONDS);
    Deal deal = {.rules = house_defaults(), .seat_count = 9};
    Bot *bots[SEAT_SLOTS] = {[9] = seat.bot};
    for (int i = 1; i < 9; i++) {
        deal.role[i] = i < 3 ? ROLE_WEREWOLF : ROLE_VILLAGER;
        bots[i] = bot_new("random");
    }
    deal.role[9] = ROLE_DREAMWEAVER; // who may not decline
    Match match;
    match_start(&match, &deal, bots, (Rng){1}, NULL);
    match_run(&match);
    assert_true(game_is_over(&match.game));
    assert_int_equal(seat.fault, AGENT_DEAD);
    for (int i = 1; i <= 9; i++) {
        bot_free(bots[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_answer_is_not_taken_for_the_next),
        cmocka_unit_test(a_wrong_answer_loses_one_move),
        cmocka_unit_test(a_dead_or_flooding_agent_is_restarted_and_told_the_game_again),
        cmocka_unit_test(a_hung_agent_is_restarted_after_three_silences),
        cmocka_unit_test(silence_at_night_does_not_shorten_a_wait_by_day),
        cmocka_unit_test(a_game_ends_although_an_agent_never_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
