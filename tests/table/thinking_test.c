// Bots and agents that think away from the table, with a queue in place of threads.
#include "base/memory.h"
#include "bots/random.h"
#include "support/test.h"
#include "table/club.h"

#include <string.h>

// Global because making an agent takes no context.
static struct {
    Thinker *away[4 * MAX_SEATS];
    int away_count;
    int agents_alive;
    int endings_heard;
} world;

static void send_away(void *workers, Thinker *thinker) {
    (void)workers;
    assert_in_range(world.away_count, 0, COUNT_OF(world.away) - 1);
    world.away[world.away_count++] = thinker;
}

static void agent_hear(Bot *bot, const Event *event) {
    (void)bot;
    world.endings_heard += event->kind == EVENT_GAME_OVER;
}

static Act agent_act(Bot *bot, const Decision *decision, Rng *rng) {
    (void)bot;
    return (Act){.move = random_move(decision, rng)};
}

static void agent_destroy(Bot *bot) {
    (void)bot;
    world.agents_alive--;
}

static Bot *new_agent(const char *command, Lang lang, int seconds) {
    (void)command, (void)lang, (void)seconds;
    static Bot agent = {.hear = agent_hear, .act = agent_act, .destroy = agent_destroy};
    world.agents_alive++;
    return &agent;
}

static void commit(Club *club) {
    assert_true(table_commit(NULL, &club->table, 1, &club->error));
}

static void catch_up(Club *club) {
    for (commit(club); table_next_tick(club->table) <= club->now; commit(club)) {
        table_tick(club->table, club->now, &club->error);
    }
}

static Club start(TableConfig config, Seats people, Seats agents, bool has_workers) {
    memset(&world, 0, sizeof world);
    TableServices services = *club_services(NULL);
    services.new_agent = new_agent;
    services.send_away = has_workers ? send_away : NULL;
    FOR_EACH_SEAT (seat, seats_up_to(MAX_SEATS) & ~people) {
        config.players[seat] = seats_has(agents, seat) ? (Player){PLAYER_AGENT, NULL, "fake"}
                                                       : (Player){.kind = PLAYER_BOT};
    }
    config.pace = (Pace){0};
    Club club = {0};
    club.table = table_new(&services, &config, 0, &club.error);
    assert_non_null(club.table);
    table_defer_saves(club.table);
    catch_up(&club);
    return club;
}

static Table *hand_back_latest(Millis now) {
    Thinker *thinker = world.away[--world.away_count];
    thinker_work(thinker);
    return table_take_answer(thinker, now);
}

static void answer_latest(Club *club) {
    hand_back_latest(club->now);
    catch_up(club);
}

static void finish(Club *club) {
    table_close(club->table);
    while (world.away_count > 0) {
        assert_null(hand_back_latest(0));
    }
    assert_int_equal(world.agents_alive, 0);
}

// Seat 1 is a person, who declines.
static void reach(Club *club, Step step) {
    while (table_public_view(club->table)->step != step) {
        const Decision *decision = &table_prompt(club->table, 1)->decision;
        if (world.away_count > 0) {
            answer_latest(club);
            continue;
        }
        assert_true(decision->awaited);
        table_move_on(club->table, club_status(club)->moment, club->now, &club->error);
        catch_up(club);
    }
}

static void bots_play_the_same_game_wherever_they_think(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        TableConfig config = club_config("std12", SEATING_PHONES);
        config.seed = &seed;
        Club here = start(config, 0, 0, false);
        Buffer expected = club_record(&here);
        finish(&here);

        Club away = start(config, 0, 0, true);
        assert_true(table_is_thinking(away.table));
        assert_false(club_status(&away)->over);
        while (world.away_count > 0) {
            answer_latest(&away);
        }
        Buffer record = club_record(&away);
        assert_string_equal(record.data, expected.data);
        buffer_free(&record);
        buffer_free(&expected);
        finish(&away);
    }
}

static void agents_vote_side_by_side_and_hear_the_ending(void **state) {
    (void)state;
    Club club = start(club_nine(SEATING_PHONES), 0, seats_up_to(9), true);
    assert_int_equal(world.away_count, 1); // a wolf hears the picks before its own
    assert_false(table_is_thinking(club.table));
    reach(&club, STEP_VOTE);
    assert_int_equal(world.away_count, seats_count(table_public_view(club.table)->alive));
    while (world.away_count > 0) {
        answer_latest(&club);
    }
    assert_true(club_status(&club)->over);
    assert_int_equal(club_count_notices(&club, NOTICE_FORFEIT), 0);
    assert_int_equal(world.endings_heard, 9);
    assert_int_equal(world.agents_alive, 0);
    finish(&club);
}

static int moves_by(const Club *club, int seat) {
    int count = 0;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(club->table, seat, &cursor));) {
        count += !item->notice && item->event.kind == EVENT_MOVE && item->event.move.seat == seat;
    }
    return count;
}

static void agents_propose_to_a_person_in_their_pack_and_then_pick_together(void **state) {
    (void)state;
    Club club = start(club_nine(SEATING_PHONES), seat_bit(1), seat_bit(2) | seat_bit(3), true);
    while (world.away_count == 0) {
        table_move_on(club.table, club_status(&club)->moment, club.now, &club.error);
        catch_up(&club);
    }
    assert_int_equal(world.away_count, 2);
    answer_latest(&club);
    answer_latest(&club);
    assert_int_equal(club_count_events(&club, 1, EVENT_TALK), 2);
    assert_int_equal(world.away_count + moves_by(&club, 2) + moves_by(&club, 3), 0);
    club_play(&club, "1 kill 9");
    catch_up(&club);
    assert_int_equal(world.away_count, 2);
    answer_latest(&club);
    answer_latest(&club);
    assert_int_equal(moves_by(&club, 2) + moves_by(&club, 3), 2);
    finish(&club);
}

// Seat 1 is a person, and the seer an agent that is thinking about its first check.
static Club with_seer_thinking(void) {
    Club club = start(club_nine(SEATING_PHONES), seat_bit(1), seat_bit(4), true);
    while (world.away_count == 0 || !thinker_is_slow(world.away[0])) {
        if (world.away_count > 0) {
            answer_latest(&club);
        } else {
            table_move_on(club.table, club_status(&club)->moment, club.now, &club.error);
            catch_up(&club);
        }
    }
    assert_int_equal(table_public_view(club.table)->step, STEP_SEER);
    return club;
}

static void an_answer_waits_out_a_pause(void **state) {
    (void)state;
    Club club = with_seer_thinking();
    table_pause(club.table, true, club.now, &club.error);
    answer_latest(&club);
    assert_int_equal(moves_by(&club, 4), 0);
    table_pause(club.table, false, club.now, &club.error);
    commit(&club);
    assert_int_equal(moves_by(&club, 4), 1);
    finish(&club);
}

static void the_host_need_not_wait_for_an_agent(void **state) {
    (void)state;
    Club club = with_seer_thinking();
    Thinker *late = world.away[--world.away_count];
    table_move_on(club.table, club_status(&club)->moment, club.now, &club.error);
    catch_up(&club);
    assert_int_equal(moves_by(&club, 4), 1);
    thinker_work(late);
    table_take_answer(late, club.now);
    catch_up(&club);
    assert_int_equal(moves_by(&club, 4), 1);
    reach(&club, STEP_VOTE);
    assert_int_equal(club_count_notices(&club, NOTICE_FORFEIT), 0);
    finish(&club);
}

static void an_answer_is_dropped_with_its_seat_or_its_night(void **state) {
    (void)state;
    Club club = with_seer_thinking();
    table_restart_night(club.table, club_status(&club)->moment, club.now, &club.error);
    catch_up(&club);
    assert_int_equal(club_status(&club)->epoch, 1);
    while (world.away_count > 0) {
        answer_latest(&club);
    }
    assert_int_equal(moves_by(&club, 4), 0);
    finish(&club);

    club = with_seer_thinking();
    table_hand_over(club.table, 4, (Player){.kind = PLAYER_PERSON}, club.now, &club.error);
    assert_null(hand_back_latest(club.now));
    catch_up(&club);
    assert_int_equal(moves_by(&club, 4), 0);
    finish(&club);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_play_the_same_game_wherever_they_think),
        cmocka_unit_test(agents_vote_side_by_side_and_hear_the_ending),
        cmocka_unit_test(agents_propose_to_a_person_in_their_pack_and_then_pick_together),
        cmocka_unit_test(an_answer_waits_out_a_pause),
        cmocka_unit_test(the_host_need_not_wait_for_an_agent),
        cmocka_unit_test(an_answer_is_dropped_with_its_seat_or_its_night),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
