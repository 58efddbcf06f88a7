// What is saved of a room, and its form as text.
#pragma once

#include "room/plan.h"
#include "room/secret.h"
#include "table/table.h"

enum {
    NO_MEMBER = 0,
    MAX_NOTICES = 10,
    MAX_SCORES = 64,
    NOTICE_KEY_SIZE = 40,
    REMEMBERED_ACTIONS = 4,
};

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
    bool connected;
    uint64_t done[REMEMBERED_ACTIONS]; // hashes of its latest `once` keys, the newest first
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

// Which standings a room's guests may see.
typedef enum {
    SHARE_NOTHING,
    SHARE_ROOM, // of its own games
    SHARE_CLUB,
    SHARING_COUNT,
} Sharing;

extern const char *const SHARING_KEYS[SHARING_COUNT];

typedef struct {
    int64_t used; // when it last was, in seconds since 1970
    Member members[MAX_MEMBERS];
    int member_count;
    int last_member_id;
    int host;
    int judge;
    Seats bots;                         // agents too
    char agents[SEAT_SLOTS][NAME_SIZE]; // the name of the AgentOffer in a bot's seat, or ""
    // Unless it is SEATING_PHONES, the host's device is the one screen, no member has a seat, and
    // every seat that is not a bot's is a person's.
    Seating seating;
    char names[SEAT_SLOTS][NAME_SIZE]; // of those people, if given
    RoomPlan plan;
    GameId *games;
    int game_count;
    size_t game_capacity;
    bool at_table; // the last of the games is on show
    bool scored;
    Handover handover;
    Notice notices[MAX_NOTICES];
    int notice_count;
    Score scores[MAX_SCORES];
    int score_count;
    Sharing shared;
} RoomState;

static inline Seats state_member_seats(const RoomState *state) {
    Seats seats = 0;
    for (int i = 0; i < state->member_count; i++) {
        seats |= seat_or_nobody(state->members[i].seat);
    }
    return seats;
}

void state_write(Buffer *out, const RoomState *state);

// False, changing nothing, if the text is damaged.
bool state_read(RoomState *state, const char *text);

// ---- scores.c

void scores_add(RoomState *state, const char *name, bool won);

// Moves a person's results to a new name, adding them to any that it has.
void scores_rename(RoomState *state, const char *old_name, const char *new_name);
