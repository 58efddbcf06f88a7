// What a device must be sent next. Nothing is, unless what its member may see has changed: even the
// fact of a message could betray another's secret.
#pragma once

#include "room/log.h"
#include "table/script.h"

// Those that are sent again when their text changes.
typedef enum {
    PART_ROOM,
    PART_SETUP,
    PART_NOTICES,
    PART_GAME, // but for the next two
    PART_CARD,
    PART_SEATS,
    PART_YOU,
    PART_DECISION,
    PART_SCENE,
    PART_COUNT,
    SHARED_PARTS = PART_CARD,
} MessagePart;

// Text that is written again only when the facts behind it have another stamp.
typedef struct {
    uint64_t stamp;
    uint64_t hash;
    Buffer text;
} Passage;

// What is the same for all who read one language, written for the first who needs it.
typedef struct {
    Passage parts[SHARED_PARTS];
    Passage script;
    SharedLines lines;
} Readership;

// One publishing of a room.
typedef struct {
    const Room *room;
    Millis now;
    uint64_t stamp;                        // of all that can change, but for the game
    uint64_t seats_stamp;                  // of all that the public knows of the seats
    Readership readerships[LANG_COUNT][2]; // the second is the judge's
} Edition;

// What a device has been sent. Zero it, then set its first three fields.
typedef struct {
    Lang lang;
    PromptId after; // the cue up to which it has had the sentences to say, or 0
    bool patches;   // it takes a `game` that holds only some of the fields

    uint64_t sent[PART_COUNT]; // a hash of each
    uint64_t room_stamp;
    uint64_t setup_stamp;
    uint64_t decision_stamp;
    uint64_t clock_stamp;
    uint64_t revision;
    uint64_t cue;
    GameId game; // with `epoch`, what `view` has been summed up from
    int epoch;
    Cursor heard;
    View view;
    Passage card;
    Passage seats;
    ScriptPlace said;
    LogPlace log;
} Recipient;

Edition edition_new(const Room *room, Millis now);
void edition_free(Edition *edition);

// Appends the sections that the recipient lacks, as fields of an object.
void message_write(Buffer *out, Recipient *to, Edition *edition, const Member *member);
void recipient_free(Recipient *recipient);
