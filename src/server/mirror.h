// What one stream's client has been sent, and so what it must be sent next. Nothing is, unless what
// its member may see has changed: even the fact of a message could betray another's secret.
#pragma once

#include "server/reader.h"

// Those that are sent again when their text changes.
typedef enum {
    SECTION_ROOM,
    SECTION_SETUP,
    SECTION_NOTICES,
    SECTION_YOU,
    SECTION_GAME,
    SECTION_DECISION,
    SECTION_CLOCK,
    SECTION_COUNT,
    COMMON_SECTIONS = SECTION_YOU,
} Section;

// One publishing of a room. What is the same for all who read a language is worked out once, and
// only if someone needs it.
typedef struct {
    const Room *room;
    Millis now;
    uint64_t connected; // a bit for each place in the list of members
    uint64_t stamp;     // changes when anything but the game does
    Buffer texts[LANG_COUNT][COMMON_SECTIONS];
    Buffer games[LANG_COUNT][2]; // the start of the game section: for others, and for the judge
} Edition;

// Zeroed but for its first two fields, it has been sent nothing.
typedef struct {
    Lang lang;
    PromptId after; // the cue up to which its client has had the sentences to say, or 0
    uint64_t cue;
    uint64_t stamp;
    uint64_t revision;
    uint64_t sent[SECTION_COUNT]; // a hash of each
    Reader reader;
    bool log_has_more;
    Buffer seats; // the game's card and seats as text: the bulk of it, and seldom changed
    uint64_t seats_stamp;
} Mirror;

Edition edition_new(const Room *room, uint64_t connected, Millis now);
void edition_free(Edition *edition);

// Appends the sections that the client lacks. The rest of a long log waits until it has
// `caught_up`.
void mirror_update(Buffer *message, Mirror *mirror, Edition *edition, const Member *member,
                   bool caught_up);
void mirror_free(Mirror *mirror);

// Appends `,"key":value`, and releases the value.
void message_add(Buffer *message, const char *key, json_t *value);
