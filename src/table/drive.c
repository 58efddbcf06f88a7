// What the table does by itself: it plays lots, bots and clocks, and ends each hold in its time.
#include "bots/random.h"
#include "record/act_text.h"
#include "record/record.h"
#include "table/calls.h"
#include "table/laps.h"
#include "table/state.h"

typedef enum {
    IDLE,     // nothing is due
    ACTED,    // look again
    THINKING, // a bot or an agent is away, and the table is driven again on its return
    YIELD,    // let the front end show what there is, and tick again at once
} Headway;

bool table_add_act(Table *table, EntryKind kind, const Act *act) {
    Buffer line = {0};
    act_format(&line, act);
    journal_add(&table->journal, kind, buffer_text(&line));
    buffer_free(&line);
    if (!course_advance(table->course, &table->journal)) {
        journal_truncate(&table->journal, table->course->entries_read);
        return false;
    }
    return true;
}

void table_add_notice(Table *table, NoticeKind notice, int seat) {
    journal_printf(&table->journal, ENTRY_NOTICE, "%d %s", seat, NOTICE_KEYS[notice]);
    course_advance(table->course, &table->journal);
}

static void wake_at(Table *table, Millis time) {
    table->next_tick = time < table->next_tick ? time : table->next_tick;
}

static bool has_come(Table *table, Millis time) {
    if (table->now < time) {
        wake_at(table, time);
    }
    return table->now >= time;
}

static bool voices_have_finished(Table *table, Millis grace) {
    const Voices *voices = &table->voices;
    return voices->count == 0 || table->timers.moved_on ||
           (!voices->behind && has_come(table, voices->since + grace));
}

static Headway add_move(Table *table, EntryKind kind, Move move) {
    return table_add_act(table, kind, &(Act){.move = move}) ? ACTED : IDLE;
}

static Headway add_entry(Table *table, EntryKind kind, int seat) {
    if (seat == NO_SEAT) {
        journal_add(&table->journal, kind, "");
    } else {
        journal_printf(&table->journal, kind, "%d", seat);
    }
    course_advance(table->course, &table->journal);
    return ACTED;
}

static Headway time_out(Table *table, EntryKind kind, int seat) {
    return add_move(table, kind, match_timeout(&table->course->match, seat));
}

// The move that would end a free discussion waits for its clock.
static bool would_end_discussion(const Table *table, Move move) {
    const Course *course = table->course;
    if (!course_in_free_discussion(course) || move.verb != VERB_DONE ||
        timers_expired(&table->timers, table->now) || !course_living_people(course)) {
        return false;
    }
    Game copy = course->match.game;
    game_apply(&copy, move, NULL);
    return copy.step != STEP_DISCUSSION;
}

// A bot's pick waits for its packmates who are people, so that it can follow them.
static bool must_wait(const Table *table, Move move) {
    const Course *course = table->course;
    bool people_to_pick = game_awaited(&course->match.game) & course->settings.people;
    return (move.verb == VERB_KILL && people_to_pick) || would_end_discussion(table, move);
}

// What a program is asked now. In the pack's call that changes with all that a person says or
// picks, which it may want to answer or follow.
static PromptId program_prompt(const Table *table) {
    const Course *course = table->course;
    const Game *game = &course->match.game;
    uint64_t heard = 0;
    FOR_EACH_SEAT (seat, game->step == STEP_PACK ? game->pack : 0) {
        heard += course->own_acts[seat];
    }
    // Within one night in laps the feed's moment stands still, so the step counts too.
    uint64_t question = (uint64_t)course->feed.moments * STEP_COUNT + game->step;
    return (PromptId)(question * MAX_GAME_MOVES + heard + 1);
}

// A bot points before it picks. An agent only picks, so that is shown to the pack as pointing.
static void show_proposal(Table *table, Move move) {
    if (move.verb == VERB_KILL && move.choice != DECLINE &&
        seats_has(table->course->settings.agents, move.seat)) {
        Talk point = {.seat = move.seat, .kind = TALK_POINT, .target = (uint8_t)move.choice};
        table_add_act(table, ENTRY_AUTO, &(Act){.is_talk = true, .talk = point});
    }
}

static void play_answer(Table *table, int seat, Act act) {
    Course *course = table->course;
    bool proposed = match_allows(&course->match, seat, &act);
    if (!seats_has(game_awaited(&course->match.game), seat)) {
        table->timers.held_back |= seat_bit(seat);
        if (proposed && act.move.choice != DECLINE) {
            add_move(table, ENTRY_AUTO, act.move);
        }
        return;
    }
    if (proposed && act.is_talk && table_add_act(table, ENTRY_AUTO, &act)) {
        if (!step_is_night(course->match.game.step)) {
            timers_wait_for_reading(&table->timers, &course->settings.pace, &act.talk, table->now);
        }
        return;
    }
    if (!proposed || act.is_talk) { // illegal, or talk that a record cannot hold
        add_entry(table, ENTRY_FORFEIT, seat);
        act.move = match_timeout(&course->match, seat);
    }
    if (must_wait(table, act.move)) {
        table->timers.resting |= seat_bit(seat);
        show_proposal(table, act.move);
    } else {
        add_move(table, ENTRY_AUTO, act.move);
    }
}

static Headway play_program(Table *table, int seat) {
    const Course *course = table->course;
    Timers *timers = &table->timers;
    if (!table->thinkers[seat]) {
        table->thinkers[seat] = thinker_new(table, &table->services, course, seat);
    }
    Thinker *thinker = table->thinkers[seat];
    if (seats_has(timers->cut_off, seat)) {
        timers->cut_off &= ~seat_bit(seat);
        thinker->prompt = 0;
        return time_out(table, ENTRY_AUTO, seat);
    }
    if ((!timers->moved_on && !has_come(table, timers->reading_ends)) ||
        (course->feed.hold == HOLD_NONE && !voices_have_finished(table, 0))) {
        return IDLE;
    }
    // An agent may take long, so all before it is saved and shown first, unless it blocks and its
    // answer decides which turn is shown.
    bool slow = thinker->is_agent && (table->services.send_away || course->feed.hold == HOLD_NONE ||
                                      course->feed.hold == HOLD_CALL);
    if (!thinker->is_away && thinker->prompt != program_prompt(table)) {
        if (slow && table->saved < table->journal.count) {
            return YIELD;
        }
        thinker_ask(thinker, course, program_prompt(table));
    }
    if (thinker->is_away) {
        return THINKING;
    }
    thinker->prompt = 0;
    play_answer(table, seat, thinker->answer);
    return slow ? YIELD : ACTED;
}

// Agents think side by side, except in a pack that has no person for them to follow.
static Headway play_programs(Table *table, Seats programs) {
    const Course *course = table->course;
    const Game *game = &course->match.game;
    bool in_turn = game->step == STEP_PACK && !(game->pack & game->alive & course->settings.people);
    Headway headway = IDLE;
    FOR_EACH_SEAT (seat, programs) {
        headway = play_program(table, seat);
        if (headway != THINKING || !seats_has(course->settings.agents, seat) || in_turn) {
            break;
        }
    }
    return headway;
}

// A call on phones lasts its time anyway, and a judge says it anyway, so nobody need be asked what
// can only be declined.
static bool can_only_pass(const Course *course, int seat) {
    const Game *game = &course->match.game;
    return (course->settings.seating == SEATING_PHONES || course_is_noted(course)) &&
           step_is_night(game->step) && !option_picks(game_question(game, seat));
}

// Plays the next answer that needs nobody's hand.
static Headway play_automatic(Table *table) {
    const Course *course = table->course;
    const Game *game = &course->match.game;
    const Move *early = course_early_answer(course, game);
    Seats awaited = game_awaited(game);
    Seats people = awaited & course->settings.people;
    int first = seats_first(awaited);
    if (early) {
        return add_move(table, ENTRY_AUTO, *early);
    }
    if (seats_has(awaited, LOT) && table_judges_lot(table).choices) {
        return IDLE;
    }
    if (seats_has(awaited, LOT) || (course->feed.free_discussion && game->step == STEP_ORDER)) {
        return time_out(table, ENTRY_AUTO, first);
    }
    if (people && can_only_pass(course, seats_first(people))) {
        return time_out(table, ENTRY_AUTO, seats_first(people));
    }
    if (course_in_free_discussion(course) && (people || (awaited & table->timers.resting))) {
        Move done = move_of(first, VERB_DONE, YES);
        return would_end_discussion(table, done) ? IDLE : add_move(table, ENTRY_AUTO, done);
    }
    Seats provoked = course->match.provoked & ~course->settings.people & ~course->settings.agents &
                     ~table->timers.held_back;
    if (provoked && !course_in_free_discussion(course)) {
        return play_program(table, seats_first(provoked));
    }
    Seats programs = awaited & ~people;
    if (people && game->step == STEP_PACK) {
        // Until then they may only suggest, and an agent not even that if it would block.
        programs &= ~table->timers.resting;
        programs &= table->services.send_away ? EVERYONE : ~course->settings.agents;
    }
    return play_programs(table, programs);
}

static Headway cut_turn_short(Table *table, Turn turn) {
    int seat = seats_first(turn.seats);
    Game game;
    if (!turn_game_for(table->course, seat, &game) || !seats_has(game_awaited(&game), seat)) {
        return add_entry(table, ENTRY_TURN, seat);
    }
    Move move;
    if (!game_decline(&game, seat, &move)) {
        move = random_choice(seat, game_question(&game, seat), &table->course->match.rng[seat]);
    }
    return add_move(table, turn.kind == TURN_NIGHT ? ENTRY_EARLY : ENTRY_ACT, move);
}

// The game itself moves only between laps, so that no turn can see how far it has come.
static Headway end_lap(Table *table) {
    const Course *course = table->course;
    const Game *game = &course->match.game;
    Laps laps = laps_plan(game, &course->feed.view);
    bool last = course->lap >= laps.count;
    if (step_is_night(game->step) && game->day == course->feed.view.day &&
        (last || laps.of_step[game->step] <= course->lap)) {
        // Only someone who took over a seat after its turn can still be awaited.
        Seats people = game_awaited(game) & course->settings.people;
        Headway headway = play_automatic(table);
        return headway == IDLE ? time_out(table, ENTRY_AUTO, seats_first(people)) : headway;
    }
    return add_entry(table, last ? ENTRY_PASS : ENTRY_LAP, NO_SEAT);
}

static bool hold_has_lasted(Table *table) {
    const Course *course = table->course;
    return (course->feed.hold == HOLD_OUTCOME && table->timers.moved_on) ||
           (has_come(table, table->timers.hold_ends) &&
            voices_have_finished(table, timers_grace(course)));
}

static Headway end_hold(Table *table) {
    Role role = call_next_for_news(table->course);
    if (role == ROLE_NONE) {
        return add_entry(table, ENTRY_PASS, NO_SEAT);
    }
    journal_add(&table->journal, ENTRY_CALL, ROLES[role].key);
    course_advance(table->course, &table->journal);
    return ACTED;
}

// It lasts until its time is up or somebody speaks up, even if nobody could.
static bool pause_goes_on(const Course *course) {
    const Event *next = feed_waiting(&course->feed, &course->log);
    return course_in_open_pause(course) && next->kind != EVENT_REWOUND;
}

static Headway take_step(Table *table) {
    const Course *course = table->course;
    if (course->feed.cards_wanted.count > 0) {
        return IDLE;
    }
    bool expired = timers_expired(&table->timers, table->now);
    Headway headway = course_caught_up(course) ? play_automatic(table) : IDLE;
    if (headway != IDLE && headway != THINKING) {
        return headway;
    }
    Turn turn = turn_now(course);
    if (turn.kind != TURN_NONE) {
        return expired ? cut_turn_short(table, turn) : IDLE;
    }
    if (turn_in_laps(course)) {
        return end_lap(table);
    }
    // Asking for the time first makes the next tick the same whether or not the step is open.
    if (course->feed.hold != HOLD_NONE && hold_has_lasted(table) &&
        feed_waiting(&course->feed, &course->log) &&
        (expired || !(call_unread(course, table->timers.shown) || call_waits_for_judge(course) ||
                      pause_goes_on(course)))) {
        return end_hold(table);
    }
    Seats late = game_awaited(&course->match.game) & course->settings.people;
    return expired && late && course_caught_up(course)
               ? time_out(table, ENTRY_ACT, seats_first(late))
               : IDLE;
}

static void follow_moment(Table *table) {
    Timers *timers = &table->timers;
    voices_follow(&table->voices, table_cue(table), table->now);
    if (!timers_are_current(timers, table->course)) {
        *timers = timers_start(table->course, table->now);
        timers->clock_waits = table->voices.behind;
    } else if (timers->clock_waits && !table->voices.behind) {
        timers_start_clock(timers, table->course, table->now);
    }
}

static void watch_clock(Table *table) {
    const Course *course = table->course;
    Timers *timers = &table->timers;
    if (timers->clock_length) {
        timers->overdue = has_come(table, timers->clock_ends) && !timers->declines;
    }
    while (timers->reminder_due && has_come(table, timers->reminder_due)) {
        bool open = turn_is_shot_on_phone(course) || course_caught_up(course) ||
                    call_unread(course, timers->shown);
        // By day the table can see whom it waits for, so once is enough.
        timers_remind(timers, open && (course->feed.hold != HOLD_NONE || timers->reminders == 0));
    }
}

void table_drive(Table *table, Millis now) {
    const Course *course = table->course;
    table->now = now;
    table->changed = true;
    Headway headway = ACTED;
    while (headway == ACTED) {
        table->next_tick = NEVER;
        follow_moment(table);
        headway = course->paused || course_is_over(course) ? IDLE : take_step(table);
    }
    if (headway == YIELD) {
        table->next_tick = now;
    } else if (course_is_over(course)) {
        table->timers = timers_start(course, now);
    } else if (!course->paused) {
        if (table->voices.behind) {
            wake_at(table, table->voices.since + VOICE_PATIENCE_MS);
        }
        if (!table->timers.clock_waits) {
            watch_clock(table);
        }
    }
}
