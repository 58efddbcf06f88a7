// The one game loop: who plays each seat, lots and talk. It has no clock and no store.
#pragma once

#include "bots/bot.h"
#include "rules/game.h"
#include "view/log.h"

enum {
    MAX_TALK_PER_TURN = 16
}; // a bot that says more loses its move

typedef struct {
    Sink sink; // hands each event to the observer and to the bots that may hear it
    Game game;
    Setup setup;
    Sink *observer;
    Bot *bots[SEAT_SLOTS]; // borrowed; NULL for a person
    Seats bot_seats;
    Seats listeners;
    Seats random_seats;
    Seats provoked; // accused in the present speech, and able to cut in
    uint64_t lot_seed;
    Rng rng[SEAT_SLOTS];
    uint8_t talked[SEAT_SLOTS]; // since each seat's last move
} Match;

// `chance` seeds the lots and the bots. `observer` hears everything, and may be NULL.
void match_start(Match *match, const Deal *deal, Bot *const bots[static SEAT_SLOTS], Rng chance,
                 Sink *observer);

// Hands a seat to a bot, which is told its part of `history`, or to a person if `bot` is NULL.
void match_seat(Match *match, int seat, Bot *bot, const Log *history);

typedef enum {
    PROPOSAL_NONE,    // none of those movers is both awaited and automatic
    PROPOSAL_MADE,    // a lot, or a bot's move or talk
    PROPOSAL_FORFEIT, // the bot's answer was illegal, so the act is match_timeout's move
} Proposal;

// The next legal act of the lot or of a bot among `movers`, which may be a provoked one who cuts
// in. It is not yet played.
// A lot depends only on the seed, the day and the step, so an undo cannot redraw it.
Proposal match_propose(Match *match, Seats movers, Act *act);

// Beyond the rules, a bot must act for its own seat, and not talk for ever.
bool match_allows(const Match *match, int seat, const Act *act);

// The move of an awaited seat whose time has run out: it declines, or if it must choose, draws.
Move match_timeout(Match *match, int seat);

// For talk that was not played through match_play.
void match_provoke(Match *match, const Talk *talk);

// A refusal changes nothing.
Refusal match_play(Match *match, const Act *act);

// Plays on until the game ends or only people are awaited.
void match_run(Match *match);
