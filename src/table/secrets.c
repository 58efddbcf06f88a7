#include "table/secrets.h"

#include "narration/events.h"
#include "table/calls.h"
#include "table/state.h"

const Event *secrets_news(const Table *table, Seats seats, size_t *position) {
    const Published *published = &table->published;
    while (seats && published->step_start + *position < published->items) {
        const FeedEntry *entry =
            &published->course->feed.entries[published->step_start + (*position)++];
        const Event *event = &entry->item.event;
        bool is_own = event->kind == EVENT_MOVE && seats_has(seats, event->seat);
        if (entry->item.secret && !(seats & ~entry->audience) && !is_own &&
            event->kind != EVENT_CARD) {
            return event;
        }
    }
    return NULL;
}

const Event *secrets_to_show(const Table *table, size_t *position) {
    const Published *published = &table->published;
    while (published->view.night && published->step_start + *position < published->items) {
        const Item *item =
            &published->course->feed.entries[published->step_start + (*position)++].item;
        if (item->secret && call_must_show(&item->event, published->status.news_call)) {
            return &item->event;
        }
    }
    return NULL;
}

View secrets_view(const Table *table, Seats seats) {
    View own = table_view(table, seats_first(seats));
    if (!seats_several(seats)) {
        return own;
    }
    View view = *table_public_view(table);
    FOR_EACH_SEAT (seat, own.pack) {
        view.side[seat] = SIDE_WOLF;
    }
    return view;
}

static const Event *next_secret(const Table *table, int seat, Recollection *place) {
    for (const Item *item; (item = table_read(table, seat, &place->cursor));) {
        if (item->secret) {
            return &item->event;
        }
        if (item->notice == NOTICE_NONE && item->event.kind == EVENT_NIGHT) {
            place->night = item->event.value;
        }
    }
    size_t count = 0;
    const Event *news = table_turn_news(table, &count);
    bool has_turn = seats_has(table_status(table)->turn_seats, seat);
    return has_turn && place->turn_news < count ? &news[place->turn_news++] : NULL;
}

static bool is_passing(const Event *event) {
    return event->kind == EVENT_PACKMATE || event->kind == EVENT_TALK ||
           event->kind == EVENT_SPARE ||
           (event->kind == EVENT_MOVE && event->move.verb == VERB_KILL);
}

const Event *secrets_recall(const Table *table, int seat, Recollection *place) {
    const View *view = table_public_view(table);
    for (const Event *event; (event = next_secret(table, seat, place));) {
        place->is_tonight = view->night && place->night == view->day;
        if (event->kind != EVENT_CARD && (place->is_tonight || !is_passing(event))) {
            return event;
        }
    }
    return NULL;
}

bool secrets_tell_night(Buffer *out, const Table *table, Lang lang, int night) {
    if (!table_status(table)->over) {
        return false;
    }
    // The narrator is spared the public's days and the other nights, which are most of a game.
    const Log *whole = &table->published.course->log;
    Log log = log_new();
    bool inside = false;
    for (const LogEntry *entry = whole->entries; entry < whole->entries + whole->count; entry++) {
        const Event *event = &entry->event;
        inside |= event->kind == EVENT_NIGHT && event->value == night;
        if (inside || event_gives_card(event)) {
            log_insert(&log, log.count, event, entry->audience);
        }
        inside &= event->kind != EVENT_DAY;
    }
    Narrator narrator = {lang, VIEWER_JUDGE, .names = table_names(table)};
    bool reached = narrate_night(out, &narrator, &log, night);
    log_free(&log);
    return reached;
}
