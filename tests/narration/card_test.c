#include "narration/card.h"

#include "base/memory.h"
#include "match/dealer.h"
#include "narration/events.h"
#include "support/playout.h"
#include "support/shell.h"
#include "support/test.h"
#include "view/lovers.h"

#include <string.h>

// Ability, tip and goal, a line each.
static Buffer whole_card(Lang lang, Role role, const Setup *setup) {
    Buffer card = {0};
    narrate_ability(&card, lang, role, setup);
    buffer_add_char(&card, '\n');
    narrate_tip(&card, lang, role, setup);
    buffer_add_char(&card, '\n');
    narrate_role_goal(&card, lang, role, setup);
    buffer_add_char(&card, '\n');
    return card;
}

static Setup full_deck_with(const char *rule, const char *value) {
    Setup setup = {.rules = house_defaults()};
    memset(setup.deck + 1, 1, ROLE_COUNT - 1);
    assert_true(house_set(&setup.rules, house_rule_by_key(rule), value));
    return setup;
}

// A part that starts with ! must be missing.
static void assert_says(const char *text, const char *part) {
    bool denied = *part == '!';
    if ((strstr(text, part + denied) != NULL) == denied) {
        fail_msg("expected \"%s\" of: %s", part, text);
    }
}

static void assert_whole_lines(const char *text) {
    static const char *const FLAWS[] = {"{",   "}",   "_",    "  ",   " .",   "..", "\n\n",
                                        "\n ", " \n", "。。", "，。", "，，", "。 "};
    assert_true(*text != '\n' && *text != ' ');
    for (size_t i = 0; i < COUNT_OF(FLAWS); i++) {
        if (strstr(text, FLAWS[i])) {
            fail_msg("a broken card: %s", text);
        }
    }
    for (const char *end = text; (end = strchr(end, '\n')); end++) {
        assert_true(end[-1] == '.' || strncmp(end - strlen("。"), "。", strlen("。")) == 0);
    }
}

static void every_card_is_whole_in_any_game(void **state) {
    (void)state;
    Rng rng = {1};
    for (size_t i = 0; i < 300; i++) {
        Setup setup = playout_board_or_setup(i / LANG_COUNT, &rng);
        FOR_EACH_ROLE (role) {
            Buffer card = whole_card(i % LANG_COUNT, role, i < LANG_COUNT ? NULL : &setup);
            assert_whole_lines(card.data);
            buffer_free(&card);
        }
    }
}

static void assert_each_value_reads_differently(Role role, const HouseRule *rule) {
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        Buffer cards[HOUSE_MAX_VALUES] = {0};
        for (int i = 0; rule->values[i]; i++) {
            Setup setup = full_deck_with(rule->key, rule->values[i]);
            cards[i] = whole_card(lang, role, &setup);
            for (int j = 0; j < i; j++) {
                if (strcmp(cards[i].data, cards[j].data) == 0) {
                    fail_msg("the card of %s ignores %s", ROLES[role].key, rule->key);
                }
            }
        }
        for (int i = 0; i < HOUSE_MAX_VALUES; i++) {
            buffer_free(&cards[i]);
        }
    }
}

static void a_card_follows_each_rule_that_bears_on_it(void **state) {
    (void)state;
    for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
        if (rule->role != ROLE_NONE) {
            assert_each_value_reads_differently(rule->role, rule);
        }
    }
    static const struct {
        Trait trait;
        const char *rule;
    } BY_TRAIT[] = {{TRAIT_EXPLODES, "explode"},
                    {TRAIT_PACK, "wolf_tie"},
                    {TRAIT_PACK, "wolf_self_knife"},
                    {TRAIT_PACK, "win_rule"},
                    {TRAIT_SHOOTS, "shot_before_win"}};
    for (size_t i = 0; i < COUNT_OF(BY_TRAIT); i++) {
        FOR_EACH_ROLE (role) {
            if (role_has(role, BY_TRAIT[i].trait)) {
                assert_each_value_reads_differently(role, house_rule_by_key(BY_TRAIT[i].rule));
            }
        }
    }
    FOR_EACH_ROLE (role) {
        if (ROLES[role].reads_as != role_side(role)) {
            assert_each_value_reads_differently(role, house_rule_by_key("seer_result"));
        }
    }
}

static void clauses_say_what_the_rule_does(void **state) {
    (void)state;
    static const char *const CASES[][4] = {
        {"werewolf", "explode", "on", "may explode"},
        {"werewolf", "explode", "off", "!explo"},
        {"wolf_king", "explode", "off", "!explo"},
        {"nightmare", "explode", "off", "!explo"},
        {"werewolf", "win_rule", "city", "all good players are dead"},
        {"seer", "seer_result", "role", "exact role"},
        {"seer", "seer_result", "role", "!whether they are a wolf"},
        {"witch", "witch_self_save", "never", "cannot save yourself"},
        {"witch", "guard_heal", "live", "healed lives"},
        {"guard", "guard_heal", "live", "!passing on the first night"},
        {"hunter", "hunter_poison_shot", "on", "even when poisoned"},
        {"idiot", "idiot_counts", "dead", "!need not fear"},
        {"idiot", "sheriff", "off", "!badge"},
        {"elder", "elder_curse", "off", "!every god"},
        {"cupid", "lovers_third_party", "off", "!third party"},
        {"villager", "lovers_third_party", "on", "leave their sides"},
        {"villager", "lovers_third_party", "off", "!lovers"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Setup setup = full_deck_with(CASES[i][1], CASES[i][2]);
        Buffer card = whole_card(LANG_EN, role_by_key(CASES[i][0]), &setup);
        assert_says(card.data, CASES[i][3]);
        buffer_free(&card);
    }
}

static void a_card_leaves_out_roles_that_are_not_dealt(void **state) {
    (void)state;
    Setup setup = {house_defaults(), {[ROLE_WEREWOLF] = 2, [ROLE_VILLAGER] = 4}};
    static const Role READERS[] = {ROLE_WEREWOLF, ROLE_HUNTER, ROLE_GUARD, ROLE_BEAR_TAMER};
    static const char *const ABSENT[] = {"!seer", "!witch", "!oison", "!king", "!lover", "!hidden"};
    for (size_t i = 0; i < COUNT_OF(READERS); i++) {
        Buffer card = whole_card(LANG_EN, READERS[i], &setup);
        for (size_t j = 0; j < COUNT_OF(ABSENT); j++) {
            assert_says(card.data, ABSENT[j]);
        }
        buffer_free(&card);
    }
}

#define CUPIDS_TABLE                                                                 \
    "seat 1 werewolf\nseat 2 werewolf\nseat 3 cupid\nseat 4 seer\nseat 5 villager\n" \
    "seat 6 villager\nseat 7 villager\nnight 1\n"

static void assert_goal(const char *game, int seat, const char *part) {
    const Record *record = NULL;
    Error error;
    Buffer text = {0};
    buffer_printf(&text, "gavel 1\n%s", game);
    assert_int_equal(playout_read(text.data, &record, &error), RECORD_AGREES);
    Setup setup = deal_setup(&record->deal);
    View view = view_of_log(&setup, &record->log, seat);
    buffer_truncate(&text, 0);
    narrate_goal(&text, LANG_EN, &view);
    assert_says(buffer_text(&text), part);
    buffer_free(&text);
}

static void a_lovers_goal_is_what_they_know(void **state) {
    (void)state;
    // A villager reads the same, whichever side the lover is on.
    assert_goal(CUPIDS_TABLE "3 link 1 5\nday 1\n", 5, "If your lover is a wolf, you win only");
    assert_goal(CUPIDS_TABLE "3 link 5 6\nday 1\n", 5, "If your lover is a wolf, you win only");
    assert_goal(CUPIDS_TABLE "3 link 1 5\nday 1\n", 5, "die together");
    assert_goal(CUPIDS_TABLE "3 link 1 5\nday 1\n", 6, "!your lover");
    assert_goal(CUPIDS_TABLE "3 link 1 5\nday 1\n", 3, "You win with your couple");
    assert_goal(CUPIDS_TABLE "3 link 1 3\nday 1\n", 3, "If your lover is a wolf");
    assert_goal(CUPIDS_TABLE "3 link 1 5\nday 1\n", 1, "Your lover is good, so");
    assert_goal(CUPIDS_TABLE "3 link 1 2\nday 1\n", 1, "Your lover is a wolf too");
    assert_goal(CUPIDS_TABLE "3 link 1 4\n4 check 1\nday 1\n", 4, "you have left the village");
    assert_goal(CUPIDS_TABLE "3 link 1 5\nday 1\n", VIEWER_JUDGE, "!win");
    assert_goal("rule lovers_third_party off\n" CUPIDS_TABLE "3 link 1 5\nday 1\n", 5,
                "when no wolf is left. You and your lover die together, but each wins");
}

static void a_goal_changes_with_the_card(void **state) {
    (void)state;
#define CHILDS_TABLE                                                                      \
    "rule sheriff off\n"                                                                  \
    "seat 1 werewolf\nseat 2 wild_child\nseat 3 seer\nseat 4 villager\nseat 5 villager\n" \
    "night 1\n2 model 4\n"
    assert_goal(CHILDS_TABLE "day 1\n", 2, "As a villager you win with the village");
    assert_goal(CHILDS_TABLE "wolves kill 4\ndead 4\nday 1\n", 2, "You win with the wolves");
}

// Returns how often the seat was sure of its lover's side, which must be that side at the end.
static int follow_lover(const Setup *setup, const Log *log, int seat, const Game *end) {
    int sure = 0;
    View view;
    view_start(&view, setup, seat);
    size_t position = 0;
    for (const Event *event; (event = log_next(log, seat, &position, log->count));) {
        view_hear(&view, event);
        Side side = view_lovers_side(&view);
        if (side != SIDE_UNKNOWN) {
            int lover = seats_next_up(view.lovers, seat);
            assert_int_equal(side, role_is_wolf(end->role[lover]) ? SIDE_WOLF : SIDE_GOOD);
            sure += view.step != STEP_OVER;
        }
        if (event->kind == EVENT_DAY) {
            Buffer goal = {0};
            narrate_goal(&goal, seat % LANG_COUNT, &view);
            buffer_add_char(&goal, '\n');
            assert_whole_lines(goal.data);
            buffer_free(&goal);
        }
    }
    return sure;
}

static void no_lover_is_sure_of_what_is_false(void **state) {
    (void)state;
    Rng rng = {2};
    int sure = 0;
    for (int games = 0; games < 2000;) {
        Setup setup = playout_setup(&rng);
        if (!setup.deck[ROLE_CUPID]) {
            continue;
        }
        games++;
        Deal deal;
        dealer_deal_seeded(&deal, &setup, &rng);
        Game game;
        Log log = log_new();
        for (game_start(&game, &deal, &log.sink); !game_is_over(&game);) {
            game_apply(&game, playout_move(&game, &rng), &log.sink);
        }
        FOR_EACH_SEAT (seat, view_of_log(&setup, &log, VIEWER_JUDGE).lovers) {
            sure += follow_lover(&setup, &log, seat, &game);
        }
        log_free(&log);
    }
    assert_true(sure > 0);
}

static void lovers_hear_that_they_die_together(void **state) {
    (void)state;
    Buffer text = {0};
    narrate_event(&text, &(Narrator){.viewer = 2},
                  &(Event){.kind = EVENT_LOVER, .seat = 2, .target = 5});
    assert_string_equal(text.data,
                        "You are in love with seat 5. If one of you dies, so does the other.");
    buffer_free(&text);
}

static void the_terminal_shows_tonights_cards(void **state) {
    (void)state;
#define GAME " --rule explode=off --rule seer_result=role"
    shell_expect("gavel roles --board std9" GAME " >told && ! grep -e explo -e knight told &&"
                 "tr -s ' \\n' ' ' <told",
                 0, "their exact role", "");
    shell_expect("gavel play --board std9 --role seer" GAME " </dev/null | tr -s ' \\n' ' '", 0,
                 "their exact role", NULL);
    shell_expect("printf '\\nhelp\\n' | gavel play --board std9 --role werewolf" GAME " >told;"
                 "! grep explod told && tr -s ' \\n' ' ' <told",
                 0, "their exact role", NULL);
}

static void an_agent_is_told_tonights_cards(void **state) {
    (void)state;
    shell_expect("gavel play --board mini5 --bots all --agent '2=head -1 >>heard' --agent-timeout 1"
                 " --seed 1" GAME " >/dev/null; cat heard",
                 0, "their exact role", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_card_is_whole_in_any_game),
        cmocka_unit_test(a_card_follows_each_rule_that_bears_on_it),
        cmocka_unit_test(clauses_say_what_the_rule_does),
        cmocka_unit_test(a_card_leaves_out_roles_that_are_not_dealt),
        cmocka_unit_test(a_lovers_goal_is_what_they_know),
        cmocka_unit_test(a_goal_changes_with_the_card),
        cmocka_unit_test(no_lover_is_sure_of_what_is_false),
        cmocka_unit_test(lovers_hear_that_they_die_together),
        cmocka_unit_test(the_terminal_shows_tonights_cards),
        cmocka_unit_test(an_agent_is_told_tonights_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
