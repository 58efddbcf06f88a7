// Resuming, crashes, a full disk, and games that were tampered with.
#include "base/memory.h"
#include "support/test.h"
#include "table/club.h"
#include "table/saved.h"
#include "table/scratch.h"
#include "table/sight.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void every_point_of_every_deck_resumes_as_it_was(void **state) {
    Scratch *scratch = *state;
    RoleSet roles = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        TableConfig config = club_config("std9", (Seating)(seed % DEALT_SEATINGS));
        config.board = club_random_board(&(Rng){seed});
        config.board.setup.rules.max_days = 3;
        config.pace.free_discussion = seed % 3 == 0;
        config.pace.holds_outcomes = seed % 5 < 3;
        config.players[seed % 4 + 1].kind = PLAYER_BOT;
        Club club = club_start(scratch->store, &config);
        club.seed = seed;
        for (int steps = 1; club_step(&club); steps++) {
            if (steps % 50 == 0) {
                table_undo(club.table, club_status(&club)->moment, club.now, &club.error);
            }
            uint64_t before = sight_of_all(club.table);
            club_resume(&club);
            assert_int_equal(sight_of_all(club.table), before);
        }
        table_close(club.table);
        roles.bits |= setup_roles(&config.board.setup).bits;
    }
    assert_int_equal(bits_count(roles.bits), ROLE_COUNT - 1);
}

static void a_restart_keeps_the_settings_and_repeats_the_call(void **state) {
    Scratch *scratch = *state;
    TableConfig config = club_nine(SEATING_PHONES);
    config.note = "voice off\nhands";
    config.players[1].name = "# O'Neil; --";
    Club club = club_start(scratch->store, &config);
    club_play(&club, "1 kill 7; 2 kill 7; 3 kill 7");
    Millis length = table_next_tick(club.table) - club.now;
    club_wait(&club, length - 1);
    club_resume(&club);
    assert_int_equal(table_next_tick(club.table) - club.now, length);
    assert_string_equal(table_note(club.table), config.note);
    assert_string_equal(table_player(club.table, 1)->name, config.players[1].name);
    assert_memory_equal(table_board(club.table)->title, config.board.title,
                        sizeof config.board.title);
    assert_int_equal(table_pause(club.table, true, club.now, &club.error), TABLE_OK);
    club_resume(&club);
    assert_true(club_status(&club)->paused);
    table_close(club.table);
}

// Reports each state that it has been told is saved, for ever.
static void play_until_killed(const Scratch *scratch, int reports) {
    Club club = {.silent = true}; // so that each step is one change
    club.store = store_open(scratch->folder.data, &club.error);
    club.table = club.store ? table_resume(club_services(club.store), 1, 0, &club.error) : NULL;
    while (club.table) {
        uint64_t print = sight_of_all(club.table);
        if (write(reports, &print, sizeof print) != sizeof print || !club_step(&club)) {
            break;
        }
    }
    _exit(club.table ? 0 : 1);
}

// Returns the last state that the player was told of.
static uint64_t play_and_kill(const Scratch *scratch, Rng *rng) {
    int reports[2];
    assert_int_equal(pipe(reports), 0);
    pid_t child = fork();
    if (child == 0) {
        play_until_killed(scratch, reports[1]);
    }
    close(reports[1]);
    uint64_t told = 0;
    assert_int_equal(read(reports[0], &told, sizeof told), sizeof told);
    for (uint32_t more = rng_below(rng, 8); more && read(reports[0], &told, sizeof told) > 0;) {
        more--;
    }
    nanosleep(&(struct timespec){.tv_nsec = rng_below(rng, 500000)}, NULL);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    for (uint64_t print; read(reports[0], &print, sizeof print) == sizeof print;) {
        told = print;
    }
    close(reports[0]);
    return told;
}

static void kill_9_loses_nothing(void **state) {
    Scratch *scratch = *state;
    TableConfig config = club_config("thief12", SEATING_ROUND);
    config.board.setup.rules.max_days = 3;
    Scratch *elsewhere = NULL;
    scratch_set_up((void **)&elsewhere);
    Club witness = club_start(elsewhere->store, &config);
    witness.silent = true;
    table_close(club_start(scratch->store, &config).table);
    Rng rng = {9};
    while (!club_status(&witness)->over) {
        scratch_close(scratch);
        uint64_t told = play_and_kill(scratch, &rng);
        while (sight_of_all(witness.table) != told) {
            assert_true(club_step(&witness));
        }
        scratch_reopen(scratch);
        Table *table = table_resume(club_services(scratch->store), 1, 0, &witness.error);
        assert_non_null(table);
        uint64_t found = sight_of_all(table);
        table_close(table);
        if (found != told) { // it died between saving a move and telling of it
            club_step(&witness);
        }
        assert_int_equal(found, sight_of_all(witness.table));
    }
    table_close(witness.table);
    scratch_tear_down((void **)&elsewhere);
}

// No file can be written to while it is "full".
static void set_disk_full(bool full) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void a_full_disk_refuses_the_move_and_the_game_goes_on(void **state) {
    Scratch *scratch = *state;
    TableConfig config = club_nine(SEATING_PHONES);
    config.players[9] = (Player){.kind = PLAYER_BOT, .program = "random"};
    Club club = club_start(scratch->store, &config);
    club_play(&club, "1 vote 7");
    uint64_t before = sight_of_all(club.table);
    PromptId moment = club_status(&club)->moment;
    Player bot = {.kind = PLAYER_BOT};

    set_disk_full(true);
    const TableResult results[] = {
        club_try(&club, "3 vote 7"),
        table_undo(club.table, moment, club.now, &club.error),
        table_hand_over(club.table, 3, bot, club.now, &club.error),
        table_move_on(club.table, moment, club.now, &club.error),
        table_pause(club.table, true, club.now, &club.error),
    };
    Table *another = table_new(club_services(scratch->store), &config, 0, &(Error){0});
    set_disk_full(false);

    for (size_t i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i], TABLE_UNSAVED);
    }
    assert_null(another);
    assert_string_equal(club.error.key, "store.failed");
    club_wait(&club, 5000);
    assert_int_equal(sight_of_all(club.table), before);
    assert_int_equal(club_try(&club, "3 vote 7"), TABLE_OK);
    club_resume(&club);
    club_finish(&club);
    table_close(club.table);
}

static void tables_that_commit_together_are_seen_or_taken_back_together(void **state) {
    Scratch *scratch = *state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club clubs[2];
    Table *tables[2];
    uint64_t before[2];
    for (int i = 0; i < 2; i++) {
        clubs[i] = club_start(scratch->store, &config);
        club_play(&clubs[i], "1 vote 7");
        tables[i] = clubs[i].table;
        table_defer_saves(tables[i]);
        before[i] = sight_of_all(tables[i]);
    }
    for (int full = 1; full >= 0; full--) {
        Error error;
        assert_int_equal(club_try(&clubs[0], "2 vote 7"), TABLE_OK);
        assert_int_equal(club_try(&clubs[0], "2 vote 7"), TABLE_STALE);
        assert_int_equal(table_undo(tables[1], table_status(tables[1])->moment, 0, &error),
                         TABLE_OK);
        store_put_room(scratch->store, "ROOM", "{}");
        for (int i = 0; i < 2; i++) {
            assert_int_equal(sight_of_all(tables[i]), before[i]);
        }
        set_disk_full(full);
        bool committed = table_commit(scratch->store, tables, 2, &error);
        set_disk_full(false);

        assert_int_equal(committed, !full);
        Buffer room = {0};
        assert_true(store_get_room(scratch->store, "ROOM", &room, &error));
        assert_string_equal(buffer_text(&room), full ? "" : "{}");
        buffer_free(&room);
        for (int i = 0; i < 2; i++) {
            assert_int_equal(sight_of_all(tables[i]) == before[i], full);
        }
    }
    for (int i = 0; i < 2; i++) {
        uint64_t committed = sight_of_all(tables[i]);
        club_resume(&clubs[i]);
        assert_int_equal(sight_of_all(clubs[i].table), committed);
        table_close(clubs[i].table);
    }
}

static void one_owner_plays_a_game_and_others_see_public_facts(void **state) {
    Scratch *scratch = *state;
    TableConfig config = club_nine(SEATING_PHONES);
    Club club = club_start(scratch->store, &config);
    club_play(&club, "1 kill 7; 4 check 1"); // the rules are at dawn already, the table is not
    Error error;
    Store *other = store_open(scratch->folder.data, &error);
    assert_null(table_resume(club_services(other), 1, 0, &error));
    assert_string_equal(error.key, "store.game_locked");
    assert_null(table_resume(club_services(other), 2, 0, &error));
    assert_string_equal(error.key, "store.no_game");

    SavedGame game;
    assert_true(saved_load(other, 1, &game, &error));
    assert_int_equal(game.view.step, STEP_SEER);
    assert_int_equal(game.deal.role[1], ROLE_NONE);
    assert_int_equal(game.log.count, table_seek(club.table, VIEWER_PUBLIC, SIZE_MAX).number);
    assert_false(game.revealed);
    saved_free(&game);

    assert_true(saved_reveal(other, 1, &game, &error));
    assert_int_equal(game.deal.role[1], ROLE_WEREWOLF);
    saved_free(&game);
    assert_true(club_step(&club));
    assert_int_equal(club_count_notices(&club, NOTICE_REVEALED), 1);
    club_resume(&club);
    club_finish(&club);
    assert_int_equal(club_count_notices(&club, NOTICE_REVEALED), 1);
    assert_true(saved_load(other, 1, &game, &error));
    assert_true(game.over && game.revealed);
    saved_free(&game);
    store_close(other);
    table_close(club.table);
}

static void a_game_with_a_bad_line_is_refused(void **state) {
    static const char *const DAMAGE[] = {
        "DELETE FROM lines WHERE text = '2 kill none'",
        "UPDATE lines SET text = '7 kill 1' WHERE text = '1 kill 7'",
        "UPDATE lines SET text = '1 vote 7' WHERE text = '1 kill 7'", // a file's reader would skip
        "UPDATE lines SET text = '99 say hi' WHERE text = '1 kill 7'",
        "UPDATE lines SET kind = 'spell' WHERE text = '1 kill 7'",
        "UPDATE lines SET kind = 'undo', text = '9999' WHERE text = '1 kill 7'",
        "UPDATE lines SET text = 'gavel 1' WHERE kind = 'deal'",
        "UPDATE lines SET text = '99 bot random' WHERE kind = 'player'",
        "UPDATE lines SET text = '20 person' WHERE text LIKE '9 person%'",
        "UPDATE lines SET text = '99' WHERE kind = 'turn'",
        "UPDATE lines SET text = '1' WHERE kind = 'pace'",
        "DELETE FROM lines WHERE true",
    };
    Scratch *scratch = *state;
    TableConfig config = club_nine(SEATING_PHONES);
    for (size_t i = 0; i < COUNT_OF(DAMAGE); i++) {
        Club club = club_start(scratch->store, &config);
        club_play(&club, "1 kill 7; 1 vote 8");
        GameId id = club_status(&club)->id;
        table_close(club.table);
        char sql[200];
        snprintf(sql, sizeof sql, "%s AND game = %d", DAMAGE[i], (int)id);
        scratch_execute(scratch, sql);
        assert_null(table_resume(club_services(scratch->store), id, 0, &club.error));
        assert_string_equal(club.error.key, "table.damaged");
    }
}

// Each copy of the game has one line replaced by another of its lines.
static void a_jumbled_game_is_refused_or_playable(void **state) {
    enum {
        COPIES = 400
    };
    Scratch *scratch = *state;
    TableConfig config = club_config("thief12", SEATING_ROUND);
    config.players[1].kind = PLAYER_BOT;
    Club club = club_start(scratch->store, &config);
    while (club_view(&club, VIEWER_PUBLIC).day < 2) {
        club_step(&club);
    }
    club_step(&club);
    table_close(club.table);
    char sql[600];
    snprintf(sql, sizeof sql,
             "WITH RECURSIVE copies(id) AS (SELECT 2 UNION SELECT id + 1 FROM copies WHERE id < %d)"
             " INSERT INTO games (id, started) SELECT id, 0 FROM copies;"
             "INSERT INTO lines SELECT id, a.number, b.kind, b.text"
             " FROM games, (SELECT count(*) AS n FROM lines), lines a CROSS JOIN lines b"
             " WHERE id > 1 AND a.game = 1 AND b.game = 1 AND b.number ="
             " CASE a.number WHEN id %% n + 1 THEN id * id %% 1009 %% n + 1 ELSE a.number END",
             COPIES);
    scratch_execute(scratch, sql);
    int playable = 0;
    for (GameId id = 2; id <= COPIES; id++) {
        club.table = table_resume(club_services(scratch->store), id, club.now, &club.error);
        if (club.table) {
            playable++;
            for (int steps = 0; steps < 5; steps++) {
                club_step(&club);
            }
        } else {
            assert_string_equal(club.error.key, "table.damaged");
        }
        table_close(club.table);
    }
    assert_in_range(playable, 1, COPIES / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_point_of_every_deck_resumes_as_it_was),
        SCRATCH_TEST(a_restart_keeps_the_settings_and_repeats_the_call),
        SCRATCH_TEST(kill_9_loses_nothing),
        SCRATCH_TEST(a_full_disk_refuses_the_move_and_the_game_goes_on),
        SCRATCH_TEST(tables_that_commit_together_are_seen_or_taken_back_together),
        SCRATCH_TEST(one_owner_plays_a_game_and_others_see_public_facts),
        SCRATCH_TEST(a_game_with_a_bad_line_is_refused),
        SCRATCH_TEST(a_jumbled_game_is_refused_or_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
