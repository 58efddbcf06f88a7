// A player that is a program. It gets one seat's events and decisions, and never the game.
#pragma once

#include "base/rng.h"
#include "rules/event.h"
#include "rules/setup.h"

// Embed it first in a bot's own struct. One bot plays game after game without allocating.
typedef struct Bot Bot;
struct Bot {
    // Forgets the last game. May be NULL.
    void (*begin)(Bot *bot, const Setup *setup, int seat);
    // Every event for its seat, its own moves and talk included. After a restart, an undo or a
    // handover a bot is rebuilt by `begin` and these calls alone. NULL if it does not listen.
    void (*hear)(Bot *bot, const Event *event);
    // Called while the seat is awaited, again after each piece of talk, until it gives a move.
    // Any of the decision's options may be played. Talk's text must last until the next call.
    Act (*act)(Bot *bot, const Decision *decision, Rng *rng);
    void (*destroy)(Bot *bot);
    // It is also asked when it is not awaited, if it is accused and could cut in. It then gives a
    // move, or declines.
    bool cuts_in;
};

// The names that bot_new knows, weakest first, ended by NULL.
extern const char *const BOT_KINDS[];

#define BOT_USUAL "club" // plays as people do, and wherever nobody has chosen
#define BOT_STRONGEST "expert"

// NULL for an unknown kind.
Bot *bot_new(const char *kind);
void bot_free(Bot *bot);
