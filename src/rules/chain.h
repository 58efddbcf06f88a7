// What follows a death or a flip: the win check, shots, last words and the badge.
#pragma once

#include "rules/game.h"

// Starts a day chain. `opener` gives his last words first, and `then` is the step after it all.
static inline void chain_begin(Game *game, int opener, Step then) {
    game->chain = (Chain){.opener = (uint8_t)opener, .then = (uint8_t)then};
}

// Checks for a win, and returns the step that settles what is left.
Step chain_next(Game *game, Sink *sink);

// If the seat holds the badge, it is lost with no decision.
void chain_lose_badge(Game *game, int seat, Sink *sink);

static inline bool chain_words_by_day(const Game *game) {
    return game->rules.last_words != WORDS_NONE;
}

static inline bool chain_words_by_night(const Game *game) {
    return game->rules.last_words == WORDS_ALWAYS ||
           (game->rules.last_words == WORDS_FIRST_NIGHT && game->day == 1);
}

// Whether the sheriff can no longer hold the badge.
static inline bool chain_badge_is_loose(const Game *game) {
    return game->sheriff && !seats_has(game->alive & ~game->flipped, game->sheriff);
}
