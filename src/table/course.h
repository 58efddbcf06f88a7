// Inside the table: where a game stands after some entries of its journal. Live play, resuming,
// undo and a failed save all come here by the same road, so they cannot disagree.
#pragma once

#include "match/match.h"
#include "table/feed.h"
#include "table/limit.h"
#include "table/settings.h"

enum {
    MAX_EARLY_ANSWERS = MAX_SEATS + NIGHT_VERB_COUNT
};

// A move by a person, for undo to go back to. A judge's other entries have the verb VERB_COUNT.
typedef struct {
    Move move;
    int day;
    bool by_night;
    Step step;
    Role called; // for its news
    int speaker;
    size_t entry;        // in the journal
    uint32_t moment;     // the feed's count of moments
    size_t moment_entry; // the first act of that moment, in the journal
    size_t log_position;
} Mark;

// It points into itself and its journal: do not copy it.
typedef struct {
    size_t entries_read;
    Settings settings;
    bool dealt;
    Deal deal;
    Deal named;                    // the cards that a judge has learnt, to the journal's end
    uint8_t true_seat[SEAT_SLOTS]; // of each mover at night, after the swaps still to be read
    Match match;
    Log log;
    Feed feed;

    int epoch;
    int reveals; // how many have been announced
    bool paused;
    bool judge_view;
    bool played_on; // from another game
    bool skipped;   // to the end: it has lost its clocks and pauses, so no person may come back
    uint32_t played_acts[SEAT_SLOTS]; // by whatever hand
    uint32_t own_acts[SEAT_SLOTS];
    uint32_t talk_run[SEAT_SLOTS]; // how many of the latest are talk, in this moment
    Seats open_forfeits;           // to be announced when this moment ends
    Seats told_forfeits;           // today
    Seats secret_forfeits;         // to be announced when the game ends

    uint32_t turns;   // how many night and shot turns have ended
    Seats turns_done; // in this lap, chain of shots or round of cards
    int lap;
    bool lapped; // tonight, someone has had a night turn
    Move early[MAX_EARLY_ANSWERS];
    int early_count;

    int limited_seat; // had nothing to choose from in this call, for these reasons
    Limits limits;

    size_t said; // how many public items there were before the latest entry by a person

    size_t dusk_entry; // the first that followed the latest nightfall
    uint32_t dusk_moment;
    uint32_t acted_moment;
    size_t moment_entry;
    Mark *marks;
    size_t mark_count;
    size_t mark_capacity;
} Course;

// Reads a whole journal. NULL, with the index of the entry at fault, if one
// makes no sense or is illegal where it stands.
Course *course_replay(const Journal *journal, size_t *fault);

// Loads a saved game into an empty journal and replays it. Free the journal either way.
Course *course_load(Journal *journal, Store *store, GameId game, GameRow *row, Error *error);

// Takes NULL.
void course_free(Course *course);

// Reads the journal's new entries, which hold no undo and no cards. False if one is refused: an act
// then has changed nothing, and should be dropped.
bool course_advance(Course *course, const Journal *journal);

// Whether the game stands where the table has been told that it does, so that it may be played.
static inline bool course_caught_up(const Course *course) {
    return course->feed.released == course->log.count;
}

static inline bool course_is_over(const Course *course) {
    return course->feed.view.step == STEP_OVER;
}

static inline bool course_is_noted(const Course *course) {
    return course->settings.seating == SEATING_NOTEBOOK;
}

static inline Seats course_living_people(const Course *course) {
    return course->settings.people & course->feed.view.alive;
}

static inline bool course_has_programs(const Course *course) {
    return course->settings.people != course->settings.seated;
}

// Counts everything that starts a new clock.
static inline uint32_t course_moment(const Course *course) {
    return course->feed.moments + course->turns;
}

static inline bool course_in_free_discussion(const Course *course) {
    return course->feed.free_discussion && course->feed.view.step == STEP_DISCUSSION &&
           course->feed.hold != HOLD_OUTCOME;
}

// The dead of this pause for a shot whom the table cannot rule out. Only they need cover.
static inline Seats course_shot_suspects(const Course *course) {
    return view_possible_shooters(&course->feed.view, course->feed.view.called);
}

// The seating as it now behaves.
Seating course_seating(const Course *course);

// Whether a judge or a lone person works the screen, so that it keeps no secrets.
static inline bool course_is_open(const Course *course) {
    return course_seating(course) == SEATING_OPEN || course_is_noted(course);
}

// Whether the table waits in a pause, as it would for anybody. Its answer then waits for nobody,
// and is given like an interruption.
static inline bool course_in_open_pause(const Course *course) {
    return course->feed.hold == HOLD_PAUSE && !course_is_open(course) &&
           course_living_people(course);
}

// The game as it judges the seat's talk: in a free discussion everyone who may speak has the floor.
Game course_game_for_talk(const Course *course, int seat);

// Whether the judge may make this move now. Unless the screen keeps no secrets, it is never at
// night, when that would tell whether anybody had answered.
bool course_allows_ruling(const Course *course, Verb verb);

// The early answer, if there is one, of a seat that `game` awaits.
const Move *course_early_answer(const Course *course, const Game *game);

// Whether a human judge sees everything. Among phones the players still make their own moves.
static inline bool course_shows_judge(const Course *course) {
    return course->judge_view || course_is_noted(course);
}

// Whether he also makes the entries.
static inline bool course_has_judge(const Course *course) {
    return course_shows_judge(course) && course_is_open(course) && course->settings.people;
}
