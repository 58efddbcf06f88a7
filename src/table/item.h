// What a table tells its viewers: the game's events, and its own notices between them.
#pragma once

#include "rules/event.h"
#include "text/catalog.h"

#include <stddef.h>

// Every notice is public. Catalogue entries: notice.KEY, which may use {seat}, a number.
typedef enum {
    NOTICE_NONE, // the item is an event
    NOTICE_PAUSED,
    NOTICE_UNPAUSED,
    NOTICE_MOVED_ON,
    NOTICE_UNDONE,
    NOTICE_NIGHT_RESTARTED,
    NOTICE_NIGHT_UNDONE, // play went back to the day before it
    NOTICE_TO_BOT,       // seat
    NOTICE_TO_PERSON,    // seat
    NOTICE_FORFEIT,      // seat's program lost a move; told at the end if the move was a secret
    NOTICE_JUDGE_VIEW,
    NOTICE_REVEALED,  // someone exported the game with its secrets
    NOTICE_PLAYED_ON, // all before it was another game's
    NOTICE_NEWS_CALL, // role is called for its news; it is only said aloud, and has no key
    NOTICE_KIND_COUNT,
} NoticeKind;

// The whole catalogue keys, such as "notice.paused".
extern const char *const NOTICE_KEYS[NOTICE_KIND_COUNT];

typedef struct {
    NoticeKind notice;
    int seat;         // a notice's
    Role role;        // likewise
    Event event;      // its talk's text lasts until the table next changes
    bool secret;      // not everyone hears it, so keep it off a shared screen
    uint32_t outcome; // the number of the result that it is a part of, or 0
} Item;

// Appends the sentence of a notice, if it has one.
void item_tell_notice(Buffer *out, Lang lang, const Item *item);

// A place in one viewer's items, which are numbered from 1 without gaps. Start with `{0}`.
// Numbers survive a restart. They start again when the table's epoch changes.
typedef struct {
    size_t number;   // of the item last read
    size_t position; // the table's own; it counts secrets, so never show it
} Cursor;
