// Inside the table: the events released so far, with the notices between them.
//
// The rules run ahead over whatever needs no answer, and how far they get is a secret. So the feed
// follows the log only up to the next hold, and waits there until the table passes it.
#pragma once

#include "table/holders.h"
#include "table/item.h"
#include "table/pace.h"
#include "view/view.h"

typedef enum {
    HOLD_NONE,
    HOLD_CARDS,   // the first night waits
    HOLD_DUSK,    // night has fallen, and all of it waits
    HOLD_CALL,    // a night step or a role has been called, and the next public event waits
    HOLD_SHOT,    // likewise, in the pause for a shot
    HOLD_PAUSE,   // and in one for an answer that anybody might be about to give
    HOLD_OUTCOME, // a result has been told, and what follows from it waits
} Hold;

typedef struct {
    Item item; // its talk's text is the log's
    Seats audience;
} FeedEntry;

typedef struct {
    FeedEntry *entries;
    size_t count;
    size_t capacity;
    uint32_t heard[VIEWER_JUDGE + 1]; // how many items each viewer has

    bool free_discussion; // the floor then goes round unseen, and its order is nobody's business
    bool holds_outcomes;
    bool holds_ending; // and has yet to do so
    bool outcome_told; // and has yet to be held
    bool is_ruling;    // the latest result is the judge's own, which he may yet take back
    uint32_t outcomes; // how many have begun
    size_t released;   // of the log's entries
    Hold hold;
    Role news_call;    // is being called for its news
    size_t step_start; // the entry with which the present step, night or day began
    View view;         // the public's
    Seats unsettled;   // the living, and the dead who may yet have a shot, last words or a badge
    uint32_t calls;    // how many steps have been called
    uint32_t moments;  // how many nights, steps, speeches and held results have begun

    Unplaced unplaced;
    CardQuestion cards_wanted; // until they are named, the call's secrets are left out
} Feed;

void feed_start(Feed *feed, const Setup *setup, const Pace *pace);
void feed_free(Feed *feed);

// Releases the log up to the next hold.
void feed_follow(Feed *feed, const Log *log, const Game *game);

void feed_add_notice(Feed *feed, NoticeKind notice, int seat);

// Holds the night for a call that is no step of the rules.
void feed_call_for_news(Feed *feed, Role role);

// The first public event that waits behind the hold. NULL while the held step is still open.
const Event *feed_waiting(const Feed *feed, const Log *log);
