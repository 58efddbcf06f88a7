// Inside the table: its settings, and their form in the journal.
#pragma once

#include "table/config.h"
#include "table/journal.h"

// The texts belong to the journal, and are never NULL.
typedef struct {
    Board board;
    Player players[SEAT_SLOTS];
    Seats seated; // have been given a player
    Seats people;
    Seats ever_people; // are, or have been, played by people
    Seats agents;
    Seating seating;
    Pace pace;
    Lang agent_lang;
    int agent_seconds;
    const char *note;
    uint64_t seed;
    unsigned changes; // how many entries have been read
} Settings;

Settings settings_new(void);

// Someone who gives up a seat is still in the room and may take it back, so this never turns true.
static inline bool settings_lone(const Settings *settings) {
    return !seats_several(settings->ever_people);
}

// Reads one of the entries from ENTRY_BOARD to ENTRY_SEED. False if it makes no sense.
bool settings_read(Settings *settings, const Entry *entry);

// Each adds entries, or refuses with the reason. On a refusal the caller drops what was added.
bool settings_write_pace(Journal *journal, const Pace *pace, Error *error);
void settings_write_seating(Journal *journal, Seating seating);
// `seated` holds the players as they are so far. A NULL name keeps the seat's name.
bool settings_write_player(Journal *journal, const Player seated[static SEAT_SLOTS], int seat,
                           Player player, Error *error);
bool settings_write_all(Journal *journal, const TableConfig *config, int seat_count, Error *error);
