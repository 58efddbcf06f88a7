// Counting: the knife's picks, the election and the exile vote.
#pragma once

#include "rules/flow.h"

enum {
    WHOLE_VOTE = 2
}; // totals are in halves, for the sheriff's vote and a half

// In halves, on top of his whole exile vote.
static inline int tally_sheriffs_extra(const Game *game) {
    return game->rules.sheriff_vote - SHERIFF_VOTE_SINGLE;
}

// Asks the voters to name a living seat or abstain.
static inline void tally_open(Game *game, Seats voters) {
    game->tally = (Tally){.voters = voters};
    question_ask(&game->question, voters, game->alive | MAY_DECLINE);
}

static inline void tally_cast(Tally *tally, Move move, int weight) {
    if (move.choice != DECLINE) {
        tally->ballot[move.seat] = move.choice;
        tally->total[move.choice] += (uint8_t)weight;
        tally->named |= seat_bit(move.choice);
        tally->latest = move.choice;
    }
}

// A step's `play` for ballots that all count alike.
void tally_play(Game *game, Move move, Sink *sink);

// Whether a vote by day with this verb is open, and nobody has yet cast a ballot.
bool tally_awaits_all(const Game *game, int verb);

// Closes that vote with these leaders, and no ballots.
void tally_take_result(Game *game, Seats leaders, Sink *sink);

// The seats with the highest total; none if everyone abstained.
Seats tally_leaders(const Tally *tally);

// Shows every ballot and any tie, and returns the leaders.
Seats tally_publish(const Tally *tally, Sink *sink);

// The one leader, or NO_SEAT after a tie.
static inline int tally_only(Seats leaders) {
    return seats_several(leaders) ? NO_SEAT : seats_first(leaders);
}
