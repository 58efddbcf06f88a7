// libgavel: referees a game of Werewolf. Moves, roles and boards are text, as in Gavel's records,
// so that later releases can add to the game without changing this interface.
//
// All text is UTF-8. Text returned for a game lasts until the next call on that game.
// A game belongs to one thread at a time; different games are independent.
#ifndef GAVEL_GAVEL_H
#define GAVEL_GAVEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct GavelGame GavelGame;

// Viewers besides the seats, which count from 1.
enum {
    GAVEL_PUBLIC = 0,
    GAVEL_JUDGE = -1, // sees every secret
};

typedef enum {
    GAVEL_SENTENCE,
    GAVEL_JSON,
} GavelFormat;

// Such as "1.0.0".
const char *gavel_version(void);

// Deals a game. `board` is a built-in board's id, such as "std12", or the text of a board file.
// `language`, "en" or "zh", is that of sentences and errors. The seed decides the deal, the lots
// and the bots' choices, so keep it from the players.
// Returns NULL if it cannot, with the reason in `error` unless `error_size` is 0.
GavelGame *gavel_game_new(const char *board, const char *language, uint64_t seed, char *error,
                          size_t error_size);

// Takes NULL.
void gavel_game_free(GavelGame *game);

int gavel_game_seat_count(const GavelGame *game);

// The seat's present role, such as "seer"; NULL if there is no such seat. It is a secret.
const char *gavel_game_role(const GavelGame *game, int seat);

// The first seat above `after` that the game waits for, or 0. Several may be awaited at once, and
// may move in any order. At night this is a secret.
int gavel_game_awaited(const GavelGame *game, int after);

// The seat's legal moves, such as "3 vote 7", by index from 0; NULL after the last. They include
// interruptions, such as a wolf's explosion, which a seat may make without being awaited.
const char *gavel_game_legal_move(GavelGame *game, int seat, size_t index);

// Plays a move, or talk such as "3 claim seer", and draws any lots that follow.
// If it is refused, nothing changes and gavel_game_error says why.
bool gavel_game_play(GavelGame *game, const char *line);

// Lets a bot ("random", "casual", "club" or "expert") talk and move once for an awaited seat. It
// knows only what that seat has seen. Fails like gavel_game_play.
bool gavel_game_play_bot(GavelGame *game, int seat, const char *bot);

// Why the last move was refused; "" if it was not.
const char *gavel_game_error(const GavelGame *game);

// The next event that the viewer may see and has not been given; NULL when it has had them all.
const char *gavel_game_next_event(GavelGame *game, int viewer, GavelFormat format);

// "village", "wolves", "lovers", "piper", "fox", "tanner" or "draw"; NULL while the game goes on.
const char *gavel_game_winner(const GavelGame *game);

// The record of the game so far, secrets and all, as `gavel replay` reads it.
const char *gavel_game_record(GavelGame *game);

#ifdef __cplusplus
}
#endif

#endif
