#include "support/test.h"

#include "record/record.h"
#include "review/lines.h"
#include "review/page.h"
#include "sim/playout.h"
#include "support/shell.h"

#include <stdlib.h>
#include <string.h>

// Seat 1 is the wolf, in a record of two votes whose first is tied.
#define HEADER "gavel 1\nboard std7\n"
#define SEATS                                                                                \
    "seat 1 werewolf <script>Al\nseat 2 seer 小明\nseat 3 witch\nseat 4 villager\nseat 5 " \
    "hunter\nseat 6 villager\nseat 7 werewolf\n"
#define FIRST_DAY \
    "night 1\n2 check 1\nday 1\n2 claim seer\n2 report 1 wolf\n2 vote 1\n1 vote 2\n3 revote 1\n"
#define SECOND_DAY "night 2\n7 kill 2\nday 2\n3 vote 7\nwinner village\n"
#define GAME HEADER SEATS FIRST_DAY SECOND_DAY
#define WITH_GAME "cat >game.ww <<'END'\n" GAME "END\n"

static void review_as_json(Buffer *out, const char *text, size_t length, int viewer) {
    Source *source = source_from_memory(text, length, ENCODING_AUTO);
    RecordReader *reader = record_reader_new(source);
    const Record *record;
    Error error;
    if (record_read(reader, &record, &error) != RECORD_END && record->started) {
        Review *review =
            review_new(&(ReviewSource){deal_setup(&record->deal), .log = &record->log}, viewer);
        review_json(out, review);
        review_free(review);
    }
    record_reader_free(reader);
    source_free(source);
}

static void assert_cuts_change_nothing(const char *record, int viewer) {
    Buffer whole = {0};
    review_as_json(&whole, record, strlen(record), viewer);
    assert_true(whole.length > 0);
    size_t longest = 0;
    for (const char *end = strstr(record, "night 1"); (end = strchr(end + 1, '\n'));) {
        Buffer part = {0};
        review_as_json(&part, record, (size_t)(end - record), viewer);
        assert_in_range(part.length, 0, whole.length);
        assert_memory_equal(buffer_text(&part), whole.data, part.length);
        longest = part.length;
        buffer_free(&part);
    }
    assert_int_equal(longest, whole.length);
    buffer_free(&whole);
}

// The largest board has too many teams to list, so its estimates are sampled.
static void deleting_later_lines_never_changes_an_estimate(void **state) {
    (void)state;
    assert_cuts_change_nothing(GAME, VIEWER_PUBLIC);
    assert_cuts_change_nothing(GAME, 4);
    static const char *const BOARDS[] = {"std9", "white12", "thief12", "big18", NULL};
    Playout *playout = playout_new(&(Lineup){.village = "expert", .wolves = "casual"});
    for (int i = 0; BOARDS[i]; i++) {
        Board board;
        Error error;
        assert_true(board_by_id(BOARDS[i], &board, &error));
        Buffer record = {0};
        playout_play(playout, &board.setup, 1, (uint64_t)i, &record);
        assert_cuts_change_nothing(record.data, i * 3); // the public, then three seats
        buffer_free(&record);
    }
    playout_free(playout);
}

static void a_view_does_not_depend_on_what_it_cannot_know(void **state) {
    (void)state;
    shell_expect("cat >one.ww <<'END'\n" HEADER SEATS FIRST_DAY "END\n"
                 "sed 's/6 villager/6 werewolf/; s/7 werewolf/7 villager/; s/check 1/check 5/' "
                 "one.ww >two.ww\n"
                 "same() { for n in one two; do gavel review $n.ww \"$@\" >$n.out; done; cmp -s "
                 "one.out two.out; }\n"
                 "same && same --html - && same --seat 4 --json && ! same --seat 2 --json",
                 0, "", "");
}

static void json_has_a_line_for_each_exile_vote_but_no_revote(void **state) {
    (void)state;
    shell_expect(
        WITH_GAME "gavel review game.ww game.ww --json | cut -d, -f1,2 | tr '\\n' ' '", 0,
        "{\"game\":1,\"day\":1 {\"game\":1,\"day\":2 {\"game\":2,\"day\":1 {\"game\":2,\"day\":2 ",
        "");
    shell_expect(WITH_GAME "gavel review --json --seat 2 <game.ww", 0,
                 "{\"game\":1,\"day\":1,\"wolf\":[1.0,0.0,", "");
}

static void the_page_stands_alone_and_names_stay_text(void **state) {
    (void)state;
    shell_expect(WITH_GAME
                 "gavel review game.ww --html page.html\n"
                 "! grep -E '<script|<link|src=|href=|url\\(| style=' page.html &&\n"
                 "grep -q 'class=\"chart\"' page.html && grep -q '&lt;script&gt;Al' page.html &&\n"
                 "grep -c 'class=\"ballots\"' page.html",
                 0, "3\n", "Wrote page.html");
}

static void a_served_page_links_its_style_and_the_other_viewers(void **state) {
    (void)state;
    Setup setup = {house_defaults(), {[ROLE_WEREWOLF] = 1, [ROLE_SEER] = 1, [ROLE_VILLAGER] = 2}};
    Log log = log_new();
    Review *review = review_new(&(ReviewSource){setup, .log = &log}, 2);
    Buffer page = {0};
    review_page(&page, &(ReviewPage){LANG_ZH, "/review.css", "?a=b&seat=", "AB", 1}, review);
    assert_null(strstr(page.data, "<style"));
    assert_non_null(strstr(page.data, "href=\"/review.css\""));
    assert_non_null(strstr(page.data, "aria-current=\"page\" href=\"?a=b&amp;seat=2\""));
    assert_non_null(strstr(page.data, "href=\"/?room=AB\""));
    buffer_free(&page);
    review_free(review);
    log_free(&log);
}

static void an_unfinished_saved_game_keeps_its_secrets(void **state) {
    (void)state;
#define UNFINISHED "gavel play --board mini5 --seed 1 </dev/null >/dev/null 2>&1\n"
    shell_expect(UNFINISHED "gavel review 1 | tail -n +4 | grep -cE 'werewolf|seer|witch'", 1, "0",
                 "");
    shell_expect(UNFINISHED "gavel review 1 --seat 2", 2, "", "only its public facts");
    shell_expect(UNFINISHED "gavel review 1 --seat 2 --reveal && gavel export 1", 0,
                 "before its end", NULL);
    shell_expect("gavel play --board std9 --bots all --seed 1 >/dev/null; gavel review 1 --seat 2",
                 0, "what seat 2 knew", NULL);
}

static void mistakes_are_named_and_cost_nothing(void **state) {
    (void)state;
    shell_expect(WITH_GAME "gavel review --html game.ww; gavel replay --quiet game.ww", 0,
                 "1 agree", "looks like a record");
    shell_expect(WITH_GAME "gavel review game.ww --seat 8", 2, "",
                 "game.ww:1: this game has no seat 8");
    shell_expect(WITH_GAME
                 "sed 's/3 vote 7/2 vote 7/' game.ww >bad.ww; gavel review bad.ww game.ww --json",
                 1, "{\"game\":2,\"day\":2,", "bad.ww:21: ");
    shell_expect("echo old >page.html; gavel review --html page.html </dev/null; cat page.html", 0,
                 "old", "no game");
}

static void a_speaker_is_quoted_in_his_own_words(void **state) {
    (void)state;
    shell_expect("cat >game.ww <<'END'\n" HEADER SEATS
                 "night 1\nday 1\n2 say yours truly sees things\n2 claim seer\n2 vote 1\nEND\n"
                 "gavel review game.ww",
                 0, "yours truly sees things\n  Understood as: I am the seer.", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deleting_later_lines_never_changes_an_estimate),
        cmocka_unit_test(a_view_does_not_depend_on_what_it_cannot_know),
        cmocka_unit_test(json_has_a_line_for_each_exile_vote_but_no_revote),
        cmocka_unit_test(the_page_stands_alone_and_names_stay_text),
        cmocka_unit_test(a_served_page_links_its_style_and_the_other_viewers),
        cmocka_unit_test(an_unfinished_saved_game_keeps_its_secrets),
        cmocka_unit_test(mistakes_are_named_and_cost_nothing),
        cmocka_unit_test(a_speaker_is_quoted_in_his_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
