// The public form of a secret call, against what the rules really ask, on decks of any roles.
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
    assert_int_equal(option_allows(asked, DECLINE), form.may_decline);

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
    uint32_t verbs = 0;
    for (uint64_t seed = 1; seed <= 150; seed++) {
        TableConfig config = club_config("std9", SEATING_PHONES);
        config.board = club_random_board(&(Rng){seed});
        config.board.setup.rules.max_days = 3;
        config.pace.holds_outcomes = true;
        Club club = club_start(NULL, &config);
        club.seed = seed;
        club.silent = true;
        do {
            while (club_status(&club)->form.shown_to && table_awaited(club.table)) {
                verbs |= 1U << answer_by_form(&club, seats_first(table_awaited(club.table)));
            }
        } while (club_step(&club));
        table_close(club.table);
    }
    uint32_t night_verbs = ((1U << NIGHT_VERB_COUNT) - 1) & ~(1U << VERB_LOT_SEAT);
    assert_int_equal(verbs, night_verbs | 1U << VERB_SHOOT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_form_answers_every_secret_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
