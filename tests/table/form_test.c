// The public form of a secret call, against what the rules really ask, on decks of any roles.
#include "support/playout.h"
#include "support/test.h"
#include "table/club.h"

static Pick legal_pick(const Form *form, Option asked) {
    Seats targets = option_targets(asked);
    if (asked.verb == form->extra) {
        return (Pick){.extra = true};
    }
    Pick pick = {.card = form->cards > 0};
    for (int i = 0; i < form->seats; i++) {
        pick.seats[i] = (uint8_t)seats_nth(targets, i);
    }
    return pick;
}

static TableResult answer(Club *club, int seat, Pick pick) {
    return table_answer(club->table, seat, pick, club_status(club)->moment, club->now,
                        &club->error);
}

// Returns the verb that was asked.
static Verb answer_by_form(Club *club, int seat) {
    Form form = club_status(club)->form;
    Option asked = table_prompt(club->table, seat)->decision.options[0];
    assert_true(seats_has(form.shown_to, seat));
    assert_true(asked.verb == form.verb || asked.verb == form.extra);
    // That he passed last night is his secret, so the form cannot know of it.
    bool may_be_bound = !table_board(club->table)->setup.rules.pass_twice &&
                        (STEPS[step_asking(asked.verb)]->limits & NO_SECOND_PASS);
    assert_true(may_be_bound || option_allows(asked, DECLINE) == form.may_decline);

    uint64_t revision = table_revision(club->table, seat);
    FOR_EACH_SEAT (other, form.shown_to & ~table_awaited(club->table)) {
        assert_int_equal(answer(club, other, legal_pick(&form, asked)), TABLE_OK);
    }
    assert_int_equal(table_revision(club->table, seat), revision);

    if (answer(club, seat, legal_pick(&form, asked)) != TABLE_OK) {
        assert_string_equal(club->error.key, refusal_key(REFUSED_MUST_TAKE_WOLF));
        assert_int_equal(table_prompt(club->table, seat)->limits.each[0].reason,
                         REFUSED_MUST_TAKE_WOLF);
        assert_int_equal(answer(club, seat, (Pick){.card = 2}), TABLE_OK);
    }
    assert_false(seats_has(club_status(club)->form.shown_to & table_awaited(club->table), seat));
    return asked.verb;
}

static void one_form_answers_every_secret_question(void **state) {
    (void)state;
    uint64_t verbs = 0;
    for (uint64_t seed = 1; seed <= 300; seed++) {
        TableConfig config = club_config("std9", SEATING_PHONES);
        config.board = club_random_board(&(Rng){seed});
        config.board.setup = seed > 150 ? playout_patient_deck(seed % 4) : config.board.setup;
        config.board.setup.rules.max_days = 3;
        config.pace.holds_outcomes = true;
        config.seed = &seed;
        Club club = club_start(NULL, &config);
        club.seed = seed;
        club.silent = true;
        do {
            while (club_status(&club)->form.shown_to && table_awaited(club.table)) {
                verbs |= 1ULL << answer_by_form(&club, seats_first(table_awaited(club.table)));
            }
        } while (club_step(&club));
        table_close(club.table);
    }
    uint64_t night_verbs = ((1ULL << NIGHT_VERB_COUNT) - 1) & ~(1ULL << VERB_LOT_SEAT);
    assert_int_equal(verbs, night_verbs | 1ULL << VERB_SHOOT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_form_answers_every_secret_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
