// A game cut into beats: the stretches across which a side's chance is compared.
#pragma once

#include "rules/game.h"
#include "view/log.h"

typedef enum {
    BEAT_TALK,     // speeches, with the sign-ups and withdrawals among them
    BEAT_DECISION, // all the answers to one question
    BEAT_CUT_IN,   // a move that nobody waited for
} BeatKind;

// The answers to one question, as they are heard.
typedef struct {
    Seats movers;
    uint8_t choice[SEAT_SLOTS]; // of each mover; the first, if he names several
    Choices named;              // by anybody; bit DECLINE if by nobody
    Seats leaders;              // of a counted vote
    uint8_t most_votes;
} Answers;

// Takes in any event, and keeps what answers the verb.
void answers_hear(Answers *answers, Verb verb, const Event *event);

// What they came to. Two sets of answers with one upshot lead to the same position.
Choices answers_upshot(const Answers *answers);

typedef struct {
    BeatKind kind;
    size_t first; // in the log; all that follows from earlier moves lies before it
    size_t end;
    size_t act_count; // the moves and lines of talk before it
    int day;
    Step step;
    Verb verb;
    Answers answers;
    Choices legal;            // for its first mover
    Seats alive;              // as far as the table knew
    Seats out;                // before it: dead, doomed or flipped
    Seats fallen;             // put out by it, or by the night that it is part of
    bool is_spoken;           // somebody took a view or made a claim in it
    bool is_silent_farewell;  // last words that end a day, with nothing noted
    uint8_t team[SEAT_SLOTS]; // the Result that each seat then played for
} Beat;

typedef struct {
    Beat *each;
    int count;
    Game end;
} Beats;

// From a game's whole log. Release `each` with free.
Beats beats_cut(const Deal *deal, const Log *log);

// Counts nights and days together, from 0.
static inline int beat_phase(const Beat *beat) {
    return 2 * beat->day - (step_is_night(beat->step) ? 2 : 1);
}

// Whether the rules left no choice in it.
static inline bool beat_is_forced(const Beat *beat) {
    return beat->kind == BEAT_DECISION && bits_count(beat->legal) == 1;
}

// Whether its answers are ballots.
static inline bool beat_is_vote(const Beat *beat) {
    return beat->kind == BEAT_DECISION && STEPS[beat->step]->sealed;
}

// A vote is told together with the speeches before it, since they settle it.
static inline int beats_opening(const Beats *beats, int index) {
    return index - (beat_is_vote(&beats->each[index]) && index > 0 &&
                    beats->each[index - 1].kind == BEAT_TALK);
}

static inline bool beats_lead_to_vote(const Beats *beats, int index) {
    return index + 1 < beats->count && beats_opening(beats, index + 1) == index;
}

// Where a game is taken up to play this beat again. A call that asks two things, as the witch's
// does, is taken up whole.
static inline const Beat *beats_start(const Beats *beats, int index) {
    const Beat *beat = &beats->each[index];
    while (beat > beats->each && game_step_continues(&beats->end, beat->step) &&
           beat_phase(beat - 1) == beat_phase(beat)) {
        beat--;
    }
    return beat;
}

// Whether it is the first beat with a choice in it to be taken up at its start.
bool beats_offer_start(const Beats *beats, int index);
