// The agents of examples/, through `gavel sim`. The model is a mock on 127.0.0.1.
#include "support/test.h"

#include "support/shell.h"

#define EXAMPLE(name) "\"exec:python3 '" SOURCE_DIR "/examples/" name "'\""
#define LOST(wrong) "\"lost_moves\":{\"slow\":0,\"wrong\":" #wrong ",\"flood\":0,\"dead\":0}"

// The wolf cannot die before he speaks, as there is no witch.
#define WITH_MODEL(habit)                                                                        \
    "python3 '" SOURCE_DIR "/tests/agents/fixtures/mock_endpoint.py' " habit                     \
    " gavel sim --deck 'werewolf seer 4 villager' --rule wolf_self_knife=off --rule sheriff=off" \
    " --games 1 --seed 1 --json --village random --wolves " EXAMPLE("openai_agent.py")

static void the_minimal_agent_plays_every_shape_of_move(void **state) {
    (void)state;
    shell_expect(
        "gavel sim --deck 'thief cupid magician white_wolf_king werewolf hunter 4 villager'"
        " --games 8 --seed 1 --json --records games.ww"
        " --village " EXAMPLE("minimal_agent.py") " --wolves " EXAMPLE(
            "minimal_agent.py") " && gavel replay --quiet games.ww && grep -q 'claim villager' "
                                "games.ww",
        0, LOST(0), "");
}

static void a_seeded_agent_gives_the_same_totals_on_any_threads(void **state) {
    (void)state;
    shell_expect("for n in 1 2; do gavel sim --board mini5 --games 20 --seed 1 --json --threads $n"
                 " --village random --wolves " EXAMPLE(
                     "minimal_agent.py") " >$n.json; done; cmp 1.json 2.json",
                 0, "", "");
}

static void the_model_s_moves_and_sound_talk_are_played(void **state) {
    (void)state;
    shell_expect(WITH_MODEL("sound") " --records game.ww && grep -q 'say 我是 好人' game.ww"
                                     " && grep -q 'trust 1' game.ww",
                 0, LOST(0), "");
    shell_expect(WITH_MODEL("chunks"), 0, LOST(0), "");
}

static void a_rate_limit_or_passing_fault_is_waited_out(void **state) {
    (void)state;
    shell_expect(WITH_MODEL("429"), 0, LOST(0), "");
    shell_expect(WITH_MODEL("503"), 0, LOST(0), "");
}

static void any_other_failure_loses_one_move_and_says_why(void **state) {
    (void)state;
    shell_expect(WITH_MODEL("401"), 0, LOST(1), "HTTP 401: '{\"error\": \"not now, KEY\"}'\n");
    shell_expect(WITH_MODEL("302"), 0, LOST(1), "openai_agent: HTTP 302");
    shell_expect(WITH_MODEL("quota"), 0, LOST(1), "insufficient_quota");
    shell_expect(WITH_MODEL("fraction"), 0, LOST(1), "HTTP 429");
    shell_expect(WITH_MODEL("date"), 0, LOST(1), "HTTP 429");
    shell_expect(WITH_MODEL("null"), 0, LOST(1), "named no legal move");
    shell_expect(WITH_MODEL("waffle"), 0, LOST(1), "named no legal move");
}

static void a_draft_among_the_model_s_thoughts_is_not_played(void **state) {
    (void)state;
    shell_expect(WITH_MODEL("draft"), 0, LOST(1), "named no legal move");
    shell_expect(WITH_MODEL("cut"), 0, LOST(1), "named no legal move");
}

// Whether its giving up is in time or late depends on the machine's load.
#define LOSES_ONE " --agent-timeout 4 | grep -cE '\"slow\":(0,\"wrong\":1|1,\"wrong\":0),'"

static void it_gives_up_on_a_response_that_stalls_or_trickles(void **state) {
    (void)state;
    shell_expect(WITH_MODEL("stall") LOSES_ONE, 0, "1", "timed out");
    shell_expect(WITH_MODEL("trickle") LOSES_ONE, 0, "1", "timed out");
}

static void an_endpoint_must_be_named(void **state) {
    (void)state;
    shell_expect("OPENAI_BASE_URL= python3 '" SOURCE_DIR "/examples/openai_agent.py'", 1, "",
                 "set OPENAI_BASE_URL");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_minimal_agent_plays_every_shape_of_move),
        cmocka_unit_test(a_seeded_agent_gives_the_same_totals_on_any_threads),
        cmocka_unit_test(the_model_s_moves_and_sound_talk_are_played),
        cmocka_unit_test(a_rate_limit_or_passing_fault_is_waited_out),
        cmocka_unit_test(any_other_failure_loses_one_move_and_says_why),
        cmocka_unit_test(a_draft_among_the_model_s_thoughts_is_not_played),
        cmocka_unit_test(it_gives_up_on_a_response_that_stalls_or_trickles),
        cmocka_unit_test(an_endpoint_must_be_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
