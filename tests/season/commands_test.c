// A season as its organiser runs it, on the games that fixtures/spring.ww scores by hand.
#include "support/shell.h"
#include "support/test.h"

#define SPRING "'" SOURCE_DIR "/tests/season/fixtures/spring.ww'"
#define QUIETLY(script) "(" script ") >log 2>&1 && "
#define IMPORTED QUIETLY("gavel import " SPRING)
#define MERGED IMPORTED QUIETLY("gavel people merge 王哥 老王 && gavel people merge 阿傑 阿杰")
#define POINTS " --csv | sed 1d | cut -d, -f2,3 | tr '\\n' ' '"
#define OLD_STORE \
    "mkdir data && cp '" SOURCE_DIR "/tests/table/fixtures/store-1.db' data/gavel.db && "

static void points_match_the_season_worked_by_hand(void **state) {
    (void)state;
    shell_expect(MERGED "gavel stats" POINTS, 0,
                 "Ann,16.5 Eve,16 老王,14 Bo,7.5 Dana,7.5 阿杰,7.5 Finn,5 Chen,4.5 Gus,2 ", "");
    shell_expect(MERGED "gavel stats | tr -s ' '", 0, "\n4 Dana 7.5 3 1 33% 1/2 0/1 100% 0 1", "");
    shell_expect(MERGED "gavel stats --json", 0, "{\"name\":\"老王\",\"games\":3,\"wins\":3,", "");
    shell_expect(MERGED "gavel stats --player 王哥 | tr -s ' '", 0, "\nwitch 1 1 100%\n", "");
    shell_expect(MERGED "gavel stats --by wins --csv | cut -d, -f1,2", 0, "1,老王\n4,Bo\n", "");
    shell_expect(IMPORTED "gavel score 1 | tr -s ' '", 0,
                 " 1 Ann hunter won 3/3 3.5 7.5 MVP (proposed)\n", "");
}

static void the_host_decides_awards_and_voids_games(void **state) {
    (void)state;
    shell_expect(
        MERGED QUIETLY(
            "gavel score 2 --mvp 王哥 --blame none --adjust gus=-0.5") "gavel stats" POINTS,
        0, "Ann,16.5 老王,16 Eve,14 Bo,7.5 Dana,7.5 阿杰,7.5 Chen,5.5 Finn,5 Gus,1.5 ", "");
    shell_expect(
        MERGED QUIETLY("gavel score 2 --mvp 1 && gavel score 2 --reset") "gavel stats" POINTS, 0,
        "Ann,16.5 Eve,16 ", "");
    shell_expect(MERGED QUIETLY("gavel score 2 --void") "gavel stats; gavel games | grep -c void",
                 0, "2 finished games; 1 void.", "");
    shell_expect(MERGED QUIETLY("gavel score 2 --void && gavel score 2 --restore") "gavel stats", 0,
                 "3 finished games.", "");
    shell_expect(IMPORTED "gavel score 2 --void --mvp Zed; gavel stats", 0, "3 finished games.",
                 "zed");
    shell_expect(IMPORTED "gavel score 2 --adjust 3", 2, "", "as in 7=-0.5");
    shell_expect(IMPORTED "gavel score 4", 2, "", "no saved game 4");
    shell_expect(OLD_STORE "gavel score 2 --void", 2, "", "Game 2 is unfinished");
}

static void a_seat_holds_one_award_that_fits_it(void **state) {
    (void)state;
    shell_expect(IMPORTED "gavel score 2 --mvp Dana", 2, "", "the MVP is a winner");
    shell_expect(IMPORTED "gavel score 2 --blame Eve", 2, "", "are for losers");
    // Gavel would make Dana the best loser.
    shell_expect(IMPORTED
                 "gavel score 2 --blame Dana | grep -c -e 'Dana.*  Blame$' -e '阿傑.*Best loser'",
                 0, "2", "");
    shell_expect(
        IMPORTED QUIETLY("gavel score 2 --best-loser Bo") "gavel score 2 --blame Bo | grep -c -e "
                                                          "'Bo .*  Blame$' -e 'Dana.*Best loser'",
        0, "2", "");
}

static void close_names_are_asked_about_until_answered(void **state) {
    (void)state;
    shell_expect("gavel import " SPRING, 0, "3 games added",
                 "王哥 may be 老王.\n阿傑 may be 阿杰.");
    shell_expect(IMPORTED QUIETLY(
                     "gavel people apart 老王 王哥 && gavel people merge 阿傑 阿杰") "gavel stats",
                 0, "王哥", "");
    shell_expect(MERGED QUIETLY("gavel people split 王哥") "gavel stats" POINTS, 0, "王哥,5 ", "");
    shell_expect(MERGED QUIETLY("gavel people rename 老王 Wang") "gavel people | tr -s ' '", 0,
                 "\nWang 3 王哥, 老王\n", "");
    shell_expect("sed s/Finn/Anne/ " SPRING " | gavel import 2>&1 | grep -c Ann", 1, "0", "");
    shell_expect(IMPORTED "gavel people merge Ann Bo", 2, "", "both played in game 1");
    shell_expect(IMPORTED "gavel people merge 王哥 Fin", 2, "", "Did you mean 'Finn'?");
    shell_expect(IMPORTED "gavel people merge Ann", 2, "", "'merge A B'");
}

static void days_and_seasons_choose_the_games(void **state) {
    (void)state;
    shell_expect(MERGED "gavel stats --from 2026-03-13 --to 2026/3/13" POINTS, 0,
                 "Eve,7 老王,5 Ann,4 Dana,2.5 阿杰,1 Bo,0 Finn,0 Gus,0 Chen,-2 ", "");
    shell_expect(
        MERGED QUIETLY("gavel season Spring --from 2026-03-01 && "
                       "gavel season Spring --to 2026-03-06") "gavel stats --season spring",
        0, "Spring. 2026-03-01 to 2026-03-06: 1 finished game.", "");
    shell_expect(QUIETLY("gavel season Spring --from 2026-03-01") "gavel stats --season Sprung", 2,
                 "", "Did you mean 'Spring'?");
    shell_expect(QUIETLY("gavel season A --to 2026-03-01") "gavel season A --forget", 0, "",
                 "No season has a name");
    shell_expect("gavel stats --from 03/04/2026", 2, "", "write the year first");
    shell_expect("gavel stats --from 2026-03-02 --to 2026-03-01", 2, "", "is after the last");
    shell_expect("gavel stats --json --csv", 2, "", "--csv");
}

static void one_player_s_report_is_of_his_own_games(void **state) {
    (void)state;
    shell_expect(IMPORTED "gavel stats --player 王哥", 0, "1 finished game.", "");
    shell_expect(IMPORTED QUIETLY("gavel score 1 --void") "gavel stats --player 老王", 0,
                 "1 finished game; 1 void.", "");
    shell_expect(MERGED "gavel stats --player 王哥 | tr -s ' '", 0, " 2 2026-03-13 werewolf won 5",
                 "");
}

static void the_page_says_that_its_table_scrolls(void **state) {
    (void)state;
    shell_expect(IMPORTED "gavel stats --html", 0, "<aside>Swipe the table", "");
}

static void a_game_is_imported_once(void **state) {
    (void)state;
    shell_expect(IMPORTED "gavel import " SPRING, 0, "0 games added, 3 already here", "");
    shell_expect(IMPORTED "gavel export --all >all.ww; gavel import all.ww", 0, "3 already", "");
    shell_expect(IMPORTED "grep -v '^date' " SPRING " | gavel import", 0, "3 already", "");
    shell_expect(IMPORTED "sed s/2026-03-13/2026-04-13/ " SPRING " | gavel import", 0,
                 "1 game added, 2 already", NULL);
    shell_expect(OLD_STORE "gavel export 1 >1.ww; gavel import 1.ww", 0, "already saved, as game 1",
                 "");
}

static void an_exported_game_keeps_its_date_title_and_bots(void **state) {
    (void)state;
    shell_expect(IMPORTED "gavel export 1 | TZ=Pacific/Kiritimati gavel import --data b && "
                          "gavel export 1 --data b",
                 0, "gavel 1\ndate 2026-03-06 19:30\ntitle Opening night\nboard std9\n", "");
    shell_expect(QUIETLY("gavel play --bots all --players 6 --names A,B,C,D,E,F && "
                         "gavel export 1 | gavel import --data b") "gavel stats --data b",
                 0, "0 finished games; 1 with only bots", "");
    shell_expect(OLD_STORE "TZ=UTC-14 gavel export 1 | grep ^date >a; TZ=UTC+12 gavel export 1 | "
                           "grep ^date | cmp -s a -",
                 1, "", "");
    shell_expect("gavel replay " SPRING, 0, "\n2026-03-06 19:30  Opening night\n", "");
    shell_expect(IMPORTED "gavel play --resume 1", 2, NULL, "was imported");
}

static void a_copy_under_a_merged_name_is_the_same_game(void **state) {
    (void)state;
    shell_expect(MERGED "sed s/王哥/老王/ " SPRING " | gavel import", 0, "0 games added, 3 already",
                 "");
    shell_expect(IMPORTED "sed s/王哥/老王/ " SPRING " | gavel import", 0, "1 game added", NULL);
    shell_expect(
        MERGED QUIETLY("sed s/王哥/老王/ " SPRING
                       " | gavel import --data b") "gavel export --all | gavel import --data b",
        0, "0 games added, 3 already", "");
}

#define RULED                                                                                  \
    MERGED QUIETLY("gavel score 1 --void && gavel score 2 --mvp 王哥 --blame none --adjust " \
                   "gus=-0.5 && gavel export --all >all.ww")
#define SAME_IN_B "gavel stats --json >a.json && gavel stats --json --data b | cmp - a.json"

static void the_host_s_decisions_travel_with_the_records(void **state) {
    (void)state;
    shell_expect(RULED "gavel import all.ww --data b && " SAME_IN_B, 0,
                 "game 1; the host's decisions came with it", "");
    shell_expect(
        RULED QUIETLY("gavel import --data b " SPRING) "gavel import all.ww --data b && " SAME_IN_B,
        0, "3 already", "");
    shell_expect(
        RULED
        "sed 's/^# host: /#Host：\u00A0/; s/^/  /' all.ww | gavel import --data b && " SAME_IN_B,
        0, "game 1; the host's decisions came with it", "");
    shell_expect(RULED "gavel import all.ww | grep -c decisions", 1, "0", "");
    shell_expect(RULED "gavel replay --quiet all.ww", 0, NULL, NULL);
    // Game 1 is refused, and its voiding must not fall on the next.
    shell_expect(
        RULED
        "sed '/^date 2026-03-06/s/2026/x/' all.ww | gavel import --data b; gavel stats --data b",
        0, "2 finished games.", "not a date");
    shell_expect(IMPORTED QUIETLY("gavel season A --to 2026-03-01") "gavel export --all", 0, NULL,
                 "are not exported");
}

static void decisions_made_here_outlast_an_import(void **state) {
    (void)state;
#define DECLINED "not all of the host's decisions were taken"
    shell_expect(RULED QUIETLY("gavel score 1 --restore") "gavel import all.ww >&2; gavel stats", 0,
                 "3 finished games.", DECLINED);
    shell_expect(RULED QUIETLY("gavel people split 王哥") "gavel import all.ww >&2; gavel stats", 0,
                 "王哥", DECLINED);
    shell_expect(RULED "sed 's/\"other\":\"老王/\"other\":\"Ann/' all.ww | gavel import --data b",
                 0, DECLINED, NULL);
    shell_expect(RULED "sed 's/\"seat\":[1-9]/\"seat\":12/' all.ww | gavel import --data b", 0,
                 DECLINED, NULL);
    shell_expect(RULED "sed 's/\"void.*//' all.ww | gavel import --data b", 0, DECLINED, NULL);
}

static void a_bad_record_is_named_and_the_rest_are_saved(void **state) {
    (void)state;
    shell_expect("sed '/^1 shoot 3/,/^winner/d' " SPRING " >a.ww; gavel import a.ww", 1,
                 "2 games added", "a.ww:3: This game has not ended");
    shell_expect("sed s/2026-03-13/13.3.26/ " SPRING " >a.ww; gavel import a.ww", 2,
                 "2 games added", "a.ww:56: '13.3.26' is not a date");
    shell_expect("sed 's/^title.*/bots 10/' " SPRING " | gavel import", 2, "2 games added", "10");
}

static void deleting_asks_first_and_is_for_good(void **state) {
    (void)state;
    shell_expect(IMPORTED "gavel delete 2 </dev/null; gavel export 2", 0, "2 seer Bo",
                 "nothing was deleted");
    shell_expect(IMPORTED "gavel delete 2 7 --yes; gavel export 2", 0, "2 seer Bo", "game 7");
    shell_expect(IMPORTED "echo y | gavel delete 2 2", 0, "Deleted 1 game.", "for good?");
    shell_expect(IMPORTED "gavel delete 2 --yes; grep -c 王哥 data/gavel.db; gavel export 2", 2,
                 "\n0\n", "no saved game 2");
    // Were its id given again, the new game would be void.
    shell_expect(
        IMPORTED QUIETLY("gavel score 3 --void && gavel delete 3 --yes") "gavel import " SPRING, 0,
        "saved as game 4", NULL);
}

static void the_first_release_s_games_join_the_standings(void **state) {
    (void)state;
    shell_expect(OLD_STORE IMPORTED "gavel stats --json", 0, "{\"name\":\"Ann\",\"games\":4,", "");
}

static void a_game_played_on_from_a_review_does_not_count(void **state) {
    (void)state;
    shell_expect(IMPORTED QUIETLY("yes 0 | gavel review 3 --play-on night2 --seat 5") "gavel stats",
                 0, "3 finished games; 1 with only bots", NULL);
    shell_expect(
        IMPORTED QUIETLY("gavel review 3 --play-on night2 --seat 5 </dev/null") "gavel stats", 0,
        "3 finished games.", NULL);
}

static void a_game_from_paper_joins_the_season(void **state) {
    (void)state;
    shell_expect(IMPORTED "gavel import '" SOURCE_DIR "/examples/notes.ww' && gavel stats --json",
                 0, "{\"name\":\"Ann\",\"games\":4,", NULL);
}

static void names_stay_text_in_every_form(void **state) {
    (void)state;
#define HOSTILE                                                                            \
    QUIETLY("sed 's/ Ann$/ =1+\"<b>\\&/; s/^title.*/title <i>/' " SPRING " | gavel import" \
            " && gavel season '<u>' --from 2026-01-01")
    shell_expect(HOSTILE "gavel stats --csv", 0, "\n1,\"'=1+\"\"<b>&\",16.5,", "");
    shell_expect(HOSTILE "gavel stats --json", 0, "\"name\":\"=1+\\\"<b>&\"", "");
    shell_expect(HOSTILE "gavel stats --season '<u>' --html a.html; grep -c '<[biu]>' a.html; "
                         "grep -c '=1+&quot;&lt;b&gt;&amp;' a.html",
                 0, "0\n2\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_match_the_season_worked_by_hand),
        cmocka_unit_test(the_host_decides_awards_and_voids_games),
        cmocka_unit_test(a_seat_holds_one_award_that_fits_it),
        cmocka_unit_test(close_names_are_asked_about_until_answered),
        cmocka_unit_test(days_and_seasons_choose_the_games),
        cmocka_unit_test(one_player_s_report_is_of_his_own_games),
        cmocka_unit_test(the_page_says_that_its_table_scrolls),
        cmocka_unit_test(a_game_is_imported_once),
        cmocka_unit_test(an_exported_game_keeps_its_date_title_and_bots),
        cmocka_unit_test(a_copy_under_a_merged_name_is_the_same_game),
        cmocka_unit_test(the_host_s_decisions_travel_with_the_records),
        cmocka_unit_test(decisions_made_here_outlast_an_import),
        cmocka_unit_test(a_bad_record_is_named_and_the_rest_are_saved),
        cmocka_unit_test(deleting_asks_first_and_is_for_good),
        cmocka_unit_test(the_first_release_s_games_join_the_standings),
        cmocka_unit_test(a_game_played_on_from_a_review_does_not_count),
        cmocka_unit_test(a_game_from_paper_joins_the_season),
        cmocka_unit_test(names_stay_text_in_every_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
