// A room: its members, what the next game will be, and the table of the present one.
#pragma once

#include "server/fault.h"
#include "server/limits.h"
#include "server/plan.h"
#include "server/secret.h"
#include "sim/forecast.h"
#include "table/table.h"

enum {
    NO_MEMBER = 0,
    MAX_NOTICES = 10,
    MAX_SCORES = 64,
    NOTICE_KEY_SIZE = 40,
    REMEMBERED_ACTIONS = 4,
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

typedef struct {
    int id;
    char name[NAME_SIZE];
    char token_hash[SHA256_HEX_SIZE];
    char rejoin_hash[SHA256_HEX_SIZE];
    int seat;
    int knows;     // the viewer whose secrets it has been shown in this game
    bool rejoined; // and that has yet to be announced
    int claims;    // the member who it says that it is, on a new device
    // The rest is not saved.
    uint64_t done[REMEMBERED_ACTIONS]; // hashes of its latest `once` keys, the newest first
    PromptId before_talk;              // its prompt before and after its latest run of talk
    PromptId after_talk;
    Allowance requests;
    Allowance talk;
} Member;

// A public announcement, kept as a key so that each member reads it in their own language.
typedef struct {
    int id;
    char key[NOTICE_KEY_SIZE];
    int seat;
    char name[NAME_SIZE];
} Notice;

typedef struct {
    char name[NAME_SIZE];
    int games;
    int wins;
} Score;

typedef struct {
    int seat;   // NO_SEAT while there is none
    int member; // NO_MEMBER for a bot
    Millis due; // not saved: after a restart there is as long to veto it again
} Handover;

static inline const char *handover_key(const Handover *handover) {
    return handover->member == NO_MEMBER ? "server.notice.to_bot_soon"
                                         : "server.notice.to_person_soon";
}

// All that is saved.
typedef struct {
    int64_t used; // when it last was, in seconds since 1970
    Member members[MAX_MEMBERS];
    int member_count;
    int last_member_id;
    int host;
    int judge;
    Seats bots;
    Plan plan;
    GameId *games;
    int game_count;
    size_t game_capacity;
    bool at_table; // the last of the games is on show
    bool scored;
    bool skipped; // it has lost its clocks and pauses, so no person may come back into it
    Handover handover;
    Notice notices[MAX_NOTICES];
    int notice_count;
    Score scores[MAX_SCORES];
    int score_count;
} RoomState;

typedef struct Stream Stream;

typedef struct {
    char code[ROOM_CODE_SIZE];
    RoomState state;
    Buffer saved;     // the state as the store has it; empty for a new room
    uint64_t version; // rises each time that it is saved
    Store *store;
    Table *table;
    Stream *streams;

    bool changed; // the state has yet to be saved
    bool touched; // the table may have something to save, or the streams something to send
    Millis active_at;
    Millis retry_at; // after a failed save, timers wait until then
    Millis host_seen_at;
    PromptId moment;
    Millis moment_began;
    bool host_lost;     // as last published
    Millis forecast_at; // when to ask for it next
    Setup forecast_setup;
    Forecast forecast; // of no games until there is one
} Room;

// ---- room.c: members, seats and notices

Room *room_new(Store *store, const char *code, Millis now);
void room_free(Room *room);

Phase room_phase(const Room *room);
bool room_in_game(const Room *room);
int room_seat_count(const Room *room);

// Each is NULL if there is no such member.
Member *room_member(Room *room, int id);
Member *room_member_at(Room *room, int seat);
const Member *room_member_named(const Room *room, const char *name);
Member *room_member_by_token(Room *room, const char *token);
Member *room_member_by_rejoin_code(Room *room, const char *typed);

// Cleans a name, which may be empty. `member` is NULL for a newcomer, and `room` for a new room.
bool room_check_name(const Room *room, const Member *member, const char *typed,
                     char name[static NAME_SIZE], Fault *fault);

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

// `member` fills the sentence's {name}, and may be NULL.
void room_announce(Room *room, const char *key, int seat, const Member *member);

// Announces the members who have rejoined, unless presence is a secret just now.
void room_announce_rejoins(Room *room);

// ---- room_state.c: the state as text

void room_state_write(Buffer *out, const RoomState *state);

// False, changing nothing, if the text is damaged.
bool room_state_read(RoomState *state, const char *text);

// ---- room_scores.c

void scores_add(RoomState *state, const char *name, bool won);

// Moves a person's results to a new name, adding them to any that it has.
void scores_rename(RoomState *state, const char *old_name, const char *new_name);

// ---- room_table.c: the game

// What the member may see.
int room_viewer(const Room *room, const Member *member);

// The names at the table, which last until it next changes.
void room_names(const Room *room, const char *names[static SEAT_SLOTS]);

// Whether the table may be told who is connected. When a secret step is called, a phone that wakes
// would give its owner away.
bool room_presence_is_public(const Room *room);

// Whether the host has been away for so long that another member may take over.
bool room_host_is_lost(const Room *room, Millis now);

// Whether the host is lost and no other player is connected, so that an onlooker may take over.
bool room_is_deserted(const Room *room, Millis now);

// False, with the fault, unless the table accepted the change. The table has filled the error.
bool room_accepts(TableResult result, Fault *fault);

// Whether `member`, or a bot if that is NULL, may take over the seat.
bool room_may_hand_over(const Room *room, int seat, const Member *member, Fault *fault);

// Does it, and removes the seat's old member unless that is the host. That moves the others in
// memory.
bool room_hand_over(Room *room, int seat, Member *member, Millis now, Fault *fault);

// Opens or closes the table, as the saved state says.
bool room_open_table(Room *room, Millis now, Error *error);

// Follows what the table has saved, as by scoring a finished game. It may change the state.
void room_follow_table(Room *room, Millis now);

Millis room_next_tick(const Room *room);
void room_tick(Room *room, Millis now);
