// What a table starts from: the board, who plays each seat, and how they share the screens.
#pragma once

#include "record/board.h"
#include "table/pace.h"
#include "view/log.h"

typedef enum {
    PLAYER_PERSON,
    PLAYER_BOT,
    PLAYER_AGENT,
    PLAYER_KIND_COUNT,
} PlayerKind;

// The table copies the texts that it is given.
typedef struct {
    PlayerKind kind;
    const char *name;    // NULL or empty for none. Two seats may not share a name.
    const char *program; // a bot's kind (NULL: the strongest), or an agent's command
} Player;

// How secrets are kept. Until a game has had two people there is nobody to keep them from, and
// every seating behaves as SEATING_OPEN.
typedef enum {
    SEATING_PHONES, // a screen each. Timed night calls and shot pauses. Card turns, all at once.
    SEATING_CALLED, // one screen, eyes closed. Timed night calls. Card turns and shot turns.
    SEATING_ROUND,  // one screen that goes round. Night turns, which show the cards. Shot turns.
    SEATING_OPEN,   // no pauses and no turns: a human judge works the screen
    // A judge with real cards, which he learns as their holders wake. He says every call, and it
    // lasts until he has entered or shown its answer. Every seat is a person's.
    SEATING_NOTEBOOK,
    SEATING_COUNT,
} Seating;

extern const char *const SEATING_KEYS[SEATING_COUNT];

// Whether the players themselves share the one screen.
static inline bool seating_is_shared(Seating seating) {
    return seating == SEATING_CALLED || seating == SEATING_ROUND;
}

// The first moves and lines of talk of a game with the same deal.
typedef struct {
    const Log *log; // NULL for none
    size_t acts;
} Past;

// The note of a game that belongs to a room.
#define NOTE_OF_ROOMS "room"

typedef struct {
    Board board;
    Player players[SEAT_SLOTS];
    Seating seating;
    Pace pace;
    Lang agent_lang;   // of what agents are told
    int agent_seconds; // for each of an agent's decisions; 0 for the usual
    const char *note;  // the front end's own settings, saved with the game; may be NULL

    // With these all zero, the deal and the game's chance come from the services' entropy.
    const uint64_t *seed;
    const Deal *deal; // physical cards; it replaces the board's deck and rules
    int wish_seat;    // a lone person, who is dealt wish_role
    Role wish_role;
    Past past; // is played at once, and makes this a game that does not count
} TableConfig;

// All borrowed but the board.
typedef struct {
    Board board;
    const Deal *deal;
    const char (*names)[NAME_SIZE];
    const Log *log; // whole
} PlayedGame;

// For a person who takes the seat after so many acts, among bots. False if it is dead by then.
bool config_play_on(TableConfig *config, const PlayedGame *played, size_t acts, int seat,
                    Error *error);
