// Why a finished game went as it did: each side's chance at every beat, found by letting `club`
// bots play on from there, and the beats at which it turned. It depends on the game alone.
#pragma once

#include "review/beats.h"

enum {
    MAX_TURNING_POINTS = 3,
    MAX_ALTERNATIVES = 3,
    MOST_PLAYOUTS = 200,
    FULL_EFFORT = 100,
};

// A smaller one is too easily noise.
#define NOTABLE_SWING 0.1

// How some playouts ended.
typedef struct {
    uint8_t count;
    uint8_t wins[RESULT_COUNT];
} Prospects;

static inline double prospects_of(const Prospects *odds, Result result) {
    return odds->count ? (double)odds->wins[result] / odds->count : 0;
}

// A choice, by what its maker knew and whatever came of it.
typedef enum {
    VERDICT_NONE,     // there is nothing to judge it by
    VERDICT_SOUND,    // bots who know what he knew often choose the same
    VERDICT_GUESS,    // they do not, but nothing that he knew told it from their choice
    VERDICT_DOUBTFUL, // what he knew spoke for another choice
    VERDICT_BLUNDER,  // and he put out one of his own side, whom he had cause to trust
} Verdict;

typedef struct {
    Verdict verdict;
    int usual; // what the bots choose most often in his place
    double usual_share;
    double share;        // how often they choose as he did
    bool has_suspicions; // he could not know who the wolves were, and he named a seat
    double suspicion;    // that seat's chance of being a wolf, to him
    double usual_suspicion;
} Judgement;

// What the playouts from one beat showed.
typedef struct {
    Prospects odds;
    uint8_t choices[SEAT_SLOTS][CHOICE_LIMIT]; // how often each seat's bot answered so
    uint8_t upshots[CHOICE_LIMIT];             // how often the answers came to that one choice
    Judgement judged[SEAT_SLOTS];              // for the beat's movers
} Finding;

typedef struct {
    int choice;
    Prospects odds;
} Alternative;

typedef struct {
    int beat;
    Result side;  // whose chance tells it best
    Seats blamed; // they blundered, or their doubtful choices cost their own side the swing
    Seats makers; // those blamed, or else those of one side who had their way; all judged alike
    bool is_blunder;
    int alternative_count;
    Alternative alternatives[MAX_ALTERNATIVES];
} TurningPoint;

typedef struct {
    Deal deal;
    Beats beats;
    Finding *findings; // at the start of each beat, and one more for the end
    int playouts;      // from each beat; 0 if the game is too long to estimate
    bool is_spoken;    // some claim or view is on record
    int point_count;
    TurningPoint points[MAX_TURNING_POINTS]; // the most telling first
} Analysis;

// Of a finished game's whole log. `effort` is a percentage of the usual work.
Analysis *analysis_new(const Deal *deal, const Log *log, int effort);
void analysis_free(Analysis *analysis); // takes NULL

static inline double analysis_chance(const Analysis *analysis, int beat, Result side) {
    return prospects_of(&analysis->findings[beat].odds, side);
}

// What the beat, from its opening, did to a side's chance.
static inline double analysis_swing(const Analysis *analysis, int beat, Result side) {
    return analysis_chance(analysis, beat + 1, side) -
           analysis_chance(analysis, beats_opening(&analysis->beats, beat), side);
}

// The seat that is most worth taking at a turning point: one that made it, if any did.
static inline int analysis_hero(const Analysis *analysis, const TurningPoint *point) {
    Seats alive = analysis->beats.count > 0 ? analysis->beats.each[point->beat].alive : 0;
    return seats_first(point->makers & alive ? point->makers & alive : alive);
}
