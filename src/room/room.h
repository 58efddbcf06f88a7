// A room: its members, what the next game will be, and the table of the present one.
#pragma once

#include "narration/narrator.h"
#include "room/services.h"
#include "room/state.h"

enum {
    VETO_MS = 10 * 1000,
    HOST_LOST_MS = 2 * 60 * 1000,
    RETRY_MS = 1000,
};

typedef enum {
    PHASE_LOBBY,
    PHASE_DEAL,
    PHASE_PLAY,
    PHASE_OVER,
    PHASE_COUNT,
} Phase;

typedef struct Device Device;

typedef struct {
    // The hall looks at the first three in every room, so they share a cache line.
    char code[ROOM_CODE_SIZE];
    bool touched; // it may have something to save, or to send
    Millis due;   // when it next has something to do

    const RoomServices *services;
    RoomState state;
    bool changed;     // the state has yet to be saved
    uint64_t version; // rises each time that it is
    Device *devices;

    Table *table;
    PromptId moment;
    Millis moment_began;
    int looker; // the seat that has asked for a private look at the one screen

    Millis active_at;
    Millis publish_by; // while its devices wait for its bots; else 0
    Millis retry_at;   // after a failed save, timers wait until then
    Millis host_seen_at;
    bool host_lost;     // as last published
    Millis estimate_at; // when to ask for it next
    Setup estimated;
    Estimate estimate; // of no games until there is one
} Room;

// ---- room.c: members, seats and notices

Room *room_new(const RoomServices *services, const char *code);
void room_free(Room *room);

Phase room_phase(const Room *room);
bool room_in_game(const Room *room);
int room_seat_count(const Room *room);

// Whether the table may be told who is connected. When a secret step is called, a phone that wakes
// would give its owner away.
bool room_presence_is_public(const Room *room);

// Each is NULL if there is no such member.
Member *room_member(const Room *room, int id);
Member *room_member_at(const Room *room, int seat);
const Member *room_member_named(const Room *room, const char *name);
Member *room_member_by_token(Room *room, const char *token);
Member *room_member_by_rejoin_code(Room *room, const char *typed);

// Cleans a name, which may be empty. `member` is NULL for a newcomer, and `room` for a new room.
bool room_check_name(const Room *room, const Member *member, const char *typed,
                     char name[static NAME_SIZE], Denial *denial);

// The room must not be full. The first member becomes the host.
Member *room_add_member(Room *room, const char *name, const Keys *keys);

// Moves the other members in memory. The host's powers pass on.
void room_remove_member(Room *room, Member *member);

// With NULL the room has no host. The wait for a lost host starts again.
void room_set_host(Room *room, const Member *member);

// `heir` becomes the person that `old` was, with its name, seat, powers and score. Removes `old`.
void room_replace_member(Room *room, Member *old, Member *heir);

// Revokes any older ones.
void member_set_keys(Member *member, const Keys *keys);

// Whether the member has the host's tools.
static inline bool room_is_run_by(const Room *room, const Member *member) {
    return member->id == room->state.host || member->id == room->state.judge;
}

// Whether the member's device is the one screen of the table, or its judge's notebook.
static inline bool room_is_held_by(const Room *room, const Member *member) {
    return room->state.seating != SEATING_PHONES && member->id == room->state.host;
}

static inline bool room_is_judged_by(const Room *room, const Member *member) {
    return member->id == room->state.judge ||
           (room->state.seating == SEATING_NOTEBOOK && member->id == room->state.host);
}

// `member` fills the sentence's {name}, and may be NULL.
void room_announce(Room *room, const char *key, int seat, const Member *member);

// Announces the members who have rejoined, unless presence is a secret just now.
void room_announce_rejoins(Room *room);

// ---- game.c: the room's side of its table

// What the public knows of the game. There must be a table.
static inline const View *room_view(const Room *room) {
    return table_public_view(room->table);
}

// What the member may see.
int room_viewer(const Room *room, const Member *member);

static inline Narrator room_narrator(const Room *room, Lang lang, int viewer) {
    return (Narrator){.lang = lang, .viewer = viewer, .names = table_names(room->table)};
}

// The people who may ask for a private look at the one screen: all, while eyes are open.
Seats room_may_look(const Room *room);

// The address of a page about the room's latest game, as a new reference.
json_t *room_game_url(const Room *room, const char *page, Lang lang);

// Whether the host has been away for so long that another member may take over.
bool room_host_is_lost(const Room *room, Millis now);

// Whether the host is lost and no other player is connected, so that an onlooker may take over.
bool room_is_deserted(const Room *room, Millis now);

// False, with the denial, unless the table accepted the change. The table has filled the error.
bool room_accepts(TableResult result, Denial *denial);

// Whether `member`, or a bot if that is NULL, may take over the seat.
bool room_may_hand_over(const Room *room, int seat, const Member *member, Denial *denial);

// Does it, and removes the seat's old member unless that is the host. That moves the others in
// memory.
bool room_hand_over(Room *room, int seat, Member *member, Millis now, Denial *denial);

// Closes the old one, if any. `table` may be NULL.
void room_set_table(Room *room, Table *table);

// Starts the next game, with the room's pace and services. False, with the denial, if it cannot.
bool room_deal(Room *room, TableConfig *config, Lang lang, Denial *denial);

// Opens or closes the table, as the saved state says.
bool room_open_table(Room *room, Millis now, Error *error);

// Follows what the table has saved, as by scoring a finished game. It may change the state.
void room_follow_table(Room *room, Millis now);

Millis room_next_tick(const Room *room);
void room_tick(Room *room, Millis now);
