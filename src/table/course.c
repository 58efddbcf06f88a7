#include "table/course.h"

#include "base/memory.h"
#include "record/act_text.h"
#include "record/record.h"

#include <stdlib.h>
#include <string.h>

Seating course_seating(const Course *course) {
    const Settings *settings = &course->settings;
    if (settings_lone(settings)) {
        return SEATING_OPEN;
    }
    // A night that began with calls, under another seating, ends with them.
    bool called = course->feed.hold == HOLD_CALL && !course->lapped;
    return settings->seating == SEATING_ROUND && called ? SEATING_CALLED : settings->seating;
}

Game course_game_for_talk(const Course *course, int seat) {
    Game game = course->match.game;
    const View *view = &course->feed.view;
    if (course_in_free_discussion(course) && seat <= MAX_SEATS) {
        game.question.awaited |= seat_bit(seat) & view->alive & ~seat_bit(view->silenced);
    }
    return game;
}

bool course_allows_ruling(const Course *course, Verb verb) {
    const Game *game = &course->match.game;
    bool is_shown = course->feed.view.night ? course_is_open(course) && step_is_night(game->step)
                                            : course->feed.hold == HOLD_NONE;
    Decision decision = game_decision(game, JUDGE);
    bool is_offered = false;
    for (int i = 0; i < decision.option_count; i++) {
        is_offered |= decision.options[i].verb == verb;
    }
    return is_shown && is_offered;
}

const Move *course_early_answer(const Course *course, const Game *game) {
    for (int i = 0; step_is_night(game->step) && i < course->early_count; i++) {
        if (game->day == course->feed.view.day && game_judge(game, course->early[i]) == ACCEPTED) {
            return &course->early[i];
        }
    }
    return NULL;
}

static bool read_deal(Course *course, const char *header) {
    Source *source = source_from_memory(header, strlen(header), ENCODING_UTF8);
    RecordReader *reader = record_reader_new(source);
    const Record *record = NULL;
    Error error;
    course->dealt = record_read(reader, &record, &error) == RECORD_AGREES &&
                    course->settings.seated == seats_up_to(record->deal.seat_count);
    Unplaced unplaced = {0};
    if (course->dealt) {
        course->deal = record->deal;
        course->dealt =
            !course_is_noted(course) || holders_guess(&course->deal, &course->named, &unplaced);
    }
    if (course->dealt) {
        Settings *settings = &course->settings;
        settings->board.setup = deal_setup(&course->deal);
        feed_start(&course->feed, &settings->board.setup, &settings->pace);
        course->feed.unplaced = unplaced;
        course->feed.holds_ending = course_is_noted(course);
        match_start(&course->match, &course->deal, (Bot *[SEAT_SLOTS]){0}, (Rng){settings->seed},
                    &course->log.sink);
    }
    record_reader_free(reader);
    source_free(source);
    return course->dealt;
}

static bool read_seat(const Course *course, const char **text, int *seat) {
    uint64_t number = 0;
    bool ok = entry_number(text, course->deal.seat_count, &number);
    *seat = (int)number;
    return ok;
}

static bool read_notice(Course *course, const char *text) {
    int seat = NO_SEAT;
    int notice = NOTICE_NONE;
    if (!read_seat(course, &text, &seat) ||
        !entry_word(&text, NOTICE_KEYS, NOTICE_KIND_COUNT, &notice) || notice == NOTICE_NONE) {
        return false;
    }
    course->paused = notice == NOTICE_PAUSED || (course->paused && notice != NOTICE_UNPAUSED);
    course->judge_view |= notice == NOTICE_JUDGE_VIEW;
    course->played_on |= notice == NOTICE_PLAYED_ON;
    course->reveals += notice == NOTICE_REVEALED;
    feed_add_notice(&course->feed, (NoticeKind)notice, seat);
    return true;
}

static void mark_move(Course *course, Move move, size_t log_position) {
    course->said = course->feed.heard[VIEWER_PUBLIC];
    course->marks =
        memory_grow(course->marks, &course->mark_capacity, course->mark_count + 1, sizeof(Mark));
    course->marks[course->mark_count++] = (Mark){
        .move = move,
        .day = course->feed.view.day,
        .by_night = course->feed.view.night,
        .step = course->feed.view.step,
        .called = course->feed.news_call,
        .speaker = course->feed.view.speaker,
        .entry = course->entries_read,
        .moment = course->feed.moments,
        .moment_entry = course->moment_entry,
        .log_position = log_position,
    };
}

static void note_first_act(Course *course) {
    if (course->acted_moment != course->feed.moments) {
        course->acted_moment = course->feed.moments;
        course->moment_entry = course->entries_read;
    }
}

static bool mark_judges_entry(Course *course) {
    note_first_act(course);
    mark_move(course, move_of(JUDGE, VERB_COUNT, DECLINE), course->log.count);
    return course_is_noted(course);
}

static void note_forced_pass(Course *course, Move move) {
    const Game *game = &course->match.game;
    if (step_is_night(game->step) && game_judge(game, move) == ACCEPTED &&
        !option_picks(game_question(game, move.seat))) {
        course->limited_seat = move.seat;
        limits_add(&course->limits, game, move.seat);
    }
}

static bool play(Course *course, const Act *act, bool by_person) {
    size_t log_position = course->log.count;
    if (!act->is_talk) {
        note_forced_pass(course, act->move);
    }
    if (act->is_talk && by_person) {
        Game game = course_game_for_talk(course, act->talk.seat);
        game_talk(&game, &act->talk, &course->match.sink);
        match_provoke(&course->match, &act->talk);
    } else {
        match_play(&course->match, act);
    }
    if (course->log.count == log_position) {
        return false; // every accepted act is an event
    }
    note_first_act(course);
    if (by_person && !act->is_talk) {
        mark_move(course, act->move, log_position);
    }
    return true;
}

static bool keep_early(Course *course, const Act *act) {
    if (act->is_talk || course->feed.hold != HOLD_DUSK ||
        course->early_count == MAX_EARLY_ANSWERS) {
        return false;
    }
    course->early[course->early_count++] = act->move;
    return true;
}

static bool read_act(Course *course, const Entry *entry) {
    Act act;
    Buffer storage = {0};
    Error error;
    bool by_person = entry->kind != ENTRY_AUTO;
    bool ok = act_parse(&act, entry->text, &storage, &error);
    if (ok && act_seat(&act) == JUDGE) {
        return (course_is_noted(course) || !move_is_result(act.move)) && play(course, &act, true);
    }
    ok = ok && act_seat(&act) <= course->deal.seat_count;
    if (ok && !act.is_talk && verb_is_night(act.move.verb)) {
        act.move.seat = course->true_seat[act.move.seat];
    }
    ok = ok &&
         (entry->kind == ENTRY_EARLY ? keep_early(course, &act) : play(course, &act, by_person));
    if (ok) {
        course->played_acts[act_seat(&act)]++;
    }
    if (ok && by_person) {
        int seat = act_seat(&act);
        course->own_acts[seat]++;
        course->talk_run[seat] = act.is_talk ? course->talk_run[seat] + 1 : 0;
    }
    buffer_free(&storage);
    return ok;
}

static bool read_heard(Course *course, const char *text) {
    Act act;
    Buffer storage = {0};
    Error error;
    Game game = course->match.game;
    bool ok = act_parse(&act, text, &storage, &error) && act.is_talk &&
              act.talk.seat <= game.seat_count && !step_is_night(game.step) && !game_is_over(&game);
    if (ok) {
        game.step = STEP_DISCUSSION;
        game.question.awaited = seat_bit(act.talk.seat);
        ok = game_talk(&game, &act.talk, &course->match.sink) == ACCEPTED;
    }
    if (ok && course_is_noted(course)) {
        mark_judges_entry(course);
    }
    buffer_free(&storage);
    return ok;
}

static bool read_forfeit(Course *course, const char *text) {
    int seat = NO_SEAT;
    if (!read_seat(course, &text, &seat)) {
        return false;
    }
    // To have been asked at night, or for a shot, gives a role away.
    bool secret = course->feed.hold != HOLD_NONE && course->settings.people;
    *(secret ? &course->secret_forfeits : &course->open_forfeits) |= seat_or_nobody(seat);
    return true;
}

static bool read_turn(Course *course, const char *text) {
    int seat = NO_SEAT;
    if (!read_seat(course, &text, &seat)) {
        return false;
    }
    if (seat == NO_SEAT && !mark_judges_entry(course)) {
        return false;
    }
    if (course->feed.hold == HOLD_SHOT) {
        note_first_act(course); // an undo must repeat the empty turns as well as the real ones
    }
    course->turns_done |= seat_bit(seat);
    course->turns += course->feed.hold != HOLD_CARDS;
    course->lapped |= course->feed.hold == HOLD_DUSK;
    return true;
}

static bool read_call(Course *course, const char *text) {
    Role role = role_by_key(text);
    const Feed *feed = &course->feed;
    bool to_learn = course_is_noted(course) && feed->hold == HOLD_CALL;
    if (role == ROLE_NONE || (feed->hold != HOLD_DUSK && !feed->news_call && !to_learn)) {
        return false;
    }
    feed_call_for_news(&course->feed, role);
    return true;
}

static void exchange(uint8_t *values, int first, int second) {
    uint8_t value = values[first];
    values[first] = values[second];
    values[second] = value;
}

// The moves that follow it were entered for the right seats.
static bool read_swap(Course *course, const char *text) {
    int seat = NO_SEAT;
    int other = NO_SEAT;
    bool read = holders_read_swap(text, &seat, &other) && seat <= course->deal.seat_count &&
                other <= course->deal.seat_count;
    exchange(course->true_seat, seat, other);
    return read;
}

// A skip is saved as what it does: it takes every wait from a table where no person lives.
static bool read_setting(Course *course, const Entry *entry) {
    const Settings *settings = &course->settings;
    if (!settings_read(&course->settings, entry)) {
        return false;
    }
    course->skipped |= course->dealt && entry->kind == ENTRY_PACE &&
                       !course_living_people(course) && pace_never_waits(&settings->pace);
    return !course->dealt || settings->seated == seats_up_to(course->deal.seat_count);
}

static bool read_entry(Course *course, const Entry *entry) {
    if (entry->kind < ENTRY_DEAL) {
        return read_setting(course, entry);
    }
    if (entry->kind == ENTRY_DEAL || !course->dealt) {
        return entry->kind == ENTRY_DEAL && !course->dealt && read_deal(course, entry->text);
    }
    switch (entry->kind) {
    case ENTRY_NOTICE:
        return read_notice(course, entry->text);
    case ENTRY_UNDO:
        return true;
    case ENTRY_SWAP:
        return read_swap(course, entry->text);
    case ENTRY_CARDS:
        return mark_judges_entry(course);
    case ENTRY_HEARD:
        return read_heard(course, entry->text);
    case ENTRY_FORFEIT:
        return read_forfeit(course, entry->text);
    case ENTRY_TURN:
        return read_turn(course, entry->text);
    case ENTRY_LAP:
        course->lap++;
        course->turns_done = 0;
        return true;
    case ENTRY_CALL:
        return read_call(course, entry->text);
    case ENTRY_PASS:
        course->feed.hold = HOLD_NONE;
        return true;
    default:
        return read_act(course, entry);
    }
}

// Once a day for each seat, and at the end.
static void announce_forfeits(Course *course) {
    Seats told = course_is_over(course) ? 0 : course->told_forfeits;
    FOR_EACH_SEAT (seat, course->open_forfeits & ~told) {
        feed_add_notice(&course->feed, NOTICE_FORFEIT, seat);
    }
    course->told_forfeits = course->feed.view.night ? 0 : told | course->open_forfeits;
    course->open_forfeits = 0;
}

// Releases what the latest entry allows, and starts afresh what belongs to a moment or a night.
static void follow(Course *course) {
    Feed *feed = &course->feed;
    uint32_t moments = feed->moments;
    Step step = feed->view.step;
    feed_follow(feed, &course->log, &course->match.game);
    if (course_is_over(course)) {
        course->open_forfeits |= course->secret_forfeits;
        course->secret_forfeits = 0;
    } else if (feed->moments == moments) {
        return;
    }
    announce_forfeits(course);
    course->limits.count = 0;
    memset(course->talk_run, 0, sizeof course->talk_run);
    // In a chain of shots, one turn each is enough.
    if (step != STEP_SHOT || feed->view.step != STEP_SHOT) {
        course->turns_done = 0;
    }
    course->turns_done &= ~seat_bit(NO_SEAT); // a judge goes on from each moment
    if (feed->hold == HOLD_DUSK) {
        course->dusk_entry = course->entries_read + 1;
        course->dusk_moment = feed->moments;
        course->lap = 1;
        course->lapped = false;
        course->early_count = 0;
    }
}

static bool advance_by_one(Course *course, const Journal *journal) {
    if (!read_entry(course, &journal->entries[course->entries_read])) {
        return false;
    }
    follow(course);
    course->entries_read++;
    return true;
}

bool course_advance(Course *course, const Journal *journal) {
    while (course->entries_read < journal->count) {
        if (!advance_by_one(course, journal)) {
            return false;
        }
    }
    return true;
}

// Flags the entries that a later undo took back. False at an undo that makes no sense.
static bool find_undone(const Journal *journal, bool *undone, size_t *fault) {
    uint64_t kept = journal->count;
    for (size_t i = journal->count; i-- > 0;) {
        const char *text = journal->entries[i].text;
        uint64_t target = kept;
        if (journal->entries[i].kind == ENTRY_UNDO && !entry_number(&text, i, &target)) {
            *fault = i;
            return false;
        }
        kept = target < kept ? target : kept;
        undone[i] = i >= kept && entry_is_play(journal->entries[i].kind);
    }
    return true;
}

// The deal is made from cards that are named only later. Each such change, like an undo, makes all
// that was read before out of date.
static bool read_ahead(Course *course, const Journal *journal, const bool *undone, size_t *fault) {
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        course->true_seat[seat] = (uint8_t)seat;
    }
    for (*fault = 0; *fault < journal->count; ++*fault) {
        const Entry *entry = &journal->entries[*fault];
        int seat = NO_SEAT;
        int other = NO_SEAT;
        course->epoch +=
            entry->kind == ENTRY_UNDO || entry->kind == ENTRY_CARDS || entry->kind == ENTRY_SWAP;
        if (entry->kind == ENTRY_CARDS && !undone[*fault] &&
            !holders_read_cards(&course->named, entry->text)) {
            return false;
        }
        if (entry->kind == ENTRY_SWAP && holders_read_swap(entry->text, &seat, &other)) {
            exchange(course->named.role, seat, other);
            for (uint8_t *each = course->true_seat; each < course->true_seat + SEAT_SLOTS; each++) {
                *each = (uint8_t)(*each == seat ? other : *each == other ? seat : *each);
            }
        }
    }
    return true;
}

Course *course_replay(const Journal *journal, size_t *fault) {
    Course *course = memory_new(1, sizeof *course);
    course->settings = settings_new();
    course->log = log_new();
    bool *undone = memory_new(journal->count + 1, sizeof *undone);
    bool ok = find_undone(journal, undone, fault) && read_ahead(course, journal, undone, fault);
    while (ok && course->entries_read < journal->count) {
        *fault = course->entries_read;
        if (undone[course->entries_read]) {
            course->entries_read++;
        } else {
            ok = advance_by_one(course, journal);
        }
    }
    free(undone);
    if (!ok || !course->dealt) {
        course_free(course);
        return NULL;
    }
    return course;
}

Course *course_load(Journal *journal, Store *store, GameId game, GameRow *row, Error *error) {
    if (!store_get_game(store, game, row, error) || !journal_load(journal, store, game, error)) {
        return NULL;
    }
    size_t fault = 0;
    Course *course = course_replay(journal, &fault);
    if (!course) {
        journal_fail(game, fault, error);
    }
    return course;
}

void course_free(Course *course) {
    if (course) {
        feed_free(&course->feed);
        log_free(&course->log);
        free(course->marks);
        free(course);
    }
}
