// A finished game scored as a league does, before any award. docs/season.md gives the tables.
#pragma once

#include "rules/setup.h"
#include "season/points.h"
#include "view/log.h"

typedef struct {
    Tenths points;
    Tenths lives; // they rank the awards, and are not points
    int right_ballots;
    int wrong_ballots;
} SeatScore;

typedef struct {
    Result result;
    Seats seats;
    Seats winners;
    Seats good;   // by the cards that they ended with; a third party's is neither
    Seats wolves; // with all who win with them
    Seats erred;  // their lives include a loss
    SeatScore of[SEAT_SLOTS];
} Scorecard;

Scorecard scorecard_of(const Deal *deal, const Log *log);

// The good players who won or lost with the village, which one who loved a wolf did not.
static inline Seats scorecard_village(const Scorecard *card) {
    return card->good & (card->result == RESULT_VILLAGE ? card->winners : ~card->winners);
}
