// The one path of every death: its causes, its links, and the marking of a batch.
#pragma once

#include "rules/game.h"

// Gives these seats a cause of death, and returns them. They stay alive until death_mark.
static inline Seats death_cause(Game *game, Seats seats, Cause cause) {
    FOR_EACH_SEAT (seat, seats) {
        game->causes[seat] |= CAUSE_BIT(cause);
    }
    return seats;
}

// The batch with everyone who follows it.
Seats death_add_links(Game *game, Seats batch);

// Marks a batch dead and adds it to the chain, with the last words that `speakers` have earned.
void death_mark(Game *game, Seats batch, Seats speakers, Sink *sink);

// A death by day, already announced: follows its links and marks the batch.
void death_by_day(Game *game, Seats dead, bool earns_words, Sink *sink);

// Announces those who follow a day's dead.
void death_tell_followers(Seats followers, Sink *sink);
