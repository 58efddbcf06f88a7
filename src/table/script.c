#include "table/script.h"

#include "base/memory.h"
#include "narration/events.h"
#include "narration/talk.h"
#include "table/calls.h"
#include "table/state.h"

#include <stdlib.h>

typedef struct {
    Script script;
    Buffer text; // of the sentence in hand
    const TableStatus *status;
    const View *view;
    Narrator narrator;
    bool by_judge;
    bool conducts; // it says all that a judge would
} Herald;

static void end_sentence(Herald *herald, Eyes eyes) {
    Script *script = &herald->script;
    if (herald->text.length > 0) {
        script->lines =
            memory_grow(script->lines, &script->capacity, script->count + 1, sizeof(ScriptLine));
        script->lines[script->count++] = (ScriptLine){herald->text, eyes};
    } else {
        buffer_free(&herald->text);
    }
    herald->text = (Buffer){0};
}

// The catalogue's aloud.NAME.VARIANT, or else its aloud.NAME.
static void say(Herald *herald, const char *name, const char *variant, Role role, Eyes eyes) {
    Lang lang = herald->narrator.lang;
    narrate_sentence(&herald->text, &herald->narrator,
                     key_or_general(lang, "aloud", name, variant).text,
                     ARGS(TEXT_ARG("role", role ? narrate_role_name(lang, role) : "")));
    end_sentence(herald, eyes);
}

static bool is_event(const Item *item, EventKind kind) {
    return item->notice == NOTICE_NONE && item->event.kind == kind;
}

static bool is_call(const Item *item) {
    return item->notice == NOTICE_NEWS_CALL || is_event(item, EVENT_STEP);
}

static bool goes_round(const Herald *herald, const Item *item) {
    return is_event(item, EVENT_STEP) && !herald->status->lone &&
           herald->status->seating != SEATING_NOTEBOOK &&
           call_goes_round(&herald->view->setup, (Step)item->event.value);
}

// A person who calls it says more than a screen would need.
static bool has_line_by_hand(const Herald *herald, const Item *item) {
    return is_event(item, EVENT_STEP) &&
           catalog_find(herald->narrator.lang,
                        key_of("aloud", "by_hand", step_key((Step)item->event.value)).text);
}

static void say_item(Herald *herald, const Item *item) {
    bool is_noted = herald->status->seating == SEATING_NOTEBOOK;
    if (item->notice == NOTICE_MOVED_ON && herald->status->seating == SEATING_CALLED) {
        return; // everyone has just watched it being typed
    }
    if (item->notice && !is_call(item) && is_noted) {
        return; // what he does in his notebook is his own affair
    }
    if (item->notice == NOTICE_NEWS_CALL && herald->view->day == 1) {
        say(herald, "learn", NULL, item->role, EYES_STAY);
    } else if (item->notice == NOTICE_NEWS_CALL) {
        say(herald, "news", ROLES[item->role].key, item->role, EYES_STAY);
    } else if (item->notice != NOTICE_NONE) {
        item_tell_notice(&herald->text, herald->narrator.lang, item);
        end_sentence(herald, EYES_STAY);
    } else if (goes_round(herald, item)) {
        Step step = (Step)item->event.value;
        say(herald, herald->status->seating == SEATING_PHONES ? "all_look" : "pass_round",
            step_key(step), step_role(step), EYES_ALL_OPEN);
    } else if (is_noted && is_event(item, EVENT_BALLOTS)) {
        narrate_event(&herald->text, &herald->narrator, &item->event);
        end_sentence(herald, EYES_STAY);
    } else if (is_noted && has_line_by_hand(herald, item)) {
        say(herald, "by_hand", step_key((Step)item->event.value), ROLE_NONE, EYES_STAY);
    } else {
        narrate_aloud(&herald->text, &herald->narrator, &item->event);
        Eyes by_day = is_event(item, EVENT_DAY) ? EYES_ALL_OPEN : EYES_STAY;
        end_sentence(herald, is_event(item, EVENT_NIGHT) ? EYES_ALL_CLOSE : by_day);
    }
}

static void close_call(Herald *herald, const Item *call) {
    if (call->notice == NOTICE_NEWS_CALL) {
        say(herald, "closing", NULL, call->role, EYES_CLOSE);
    } else if (goes_round(herald, call)) {
        say(herald, "all_close", NULL, ROLE_NONE, EYES_ALL_CLOSE);
    } else {
        narrate_closing(&herald->text, herald->narrator.lang, (Step)call->event.value);
        end_sentence(herald, EYES_CLOSE);
    }
}

// From a judge who sees every card, a bot's bare claim would sound like a ruling.
static void say_talk(Herald *herald, const Event *event, int introduced) {
    const Talk *talk = &event->talk;
    if (!seats_has(herald->status->people, talk->seat)) {
        bool bare = talk->seat == introduced && !herald->by_judge;
        (bare ? narrate_saying : narrate_talk)(&herald->text, &herald->narrator, event);
        end_sentence(herald, EYES_STAY);
    }
}

static void say_items(Herald *herald, const Table *table, size_t said) {
    const Item *call = NULL;
    int introduced = NO_SEAT;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(table, VIEWER_PUBLIC, &cursor));) {
        bool is_talk = is_event(item, EVENT_TALK);
        bool ends_call = is_call(item) || is_event(item, EVENT_DAY);
        bool is_due = cursor.number > said &&
                      (!herald->status->skipped || item->notice || is_event(item, EVENT_GAME_OVER));
        if (is_due && is_talk) {
            say_talk(herald, &item->event, introduced);
        } else if (is_due && herald->conducts) {
            if (call && ends_call) {
                close_call(herald, call);
            }
            say_item(herald, item);
        }
        if (ends_call) {
            call = is_call(item) ? item : NULL;
            introduced = NO_SEAT;
        } else if (is_talk || (herald->conducts && is_event(item, EVENT_FLOOR))) {
            introduced = item->event.seat;
        }
    }
}

// The present call again, for a table that has lost its place.
static void repeat_call(Herald *herald) {
    const View *view = herald->view;
    Item call = {.event = {EVENT_STEP, .value = (uint8_t)view->step, .seats = view->called}};
    if (herald->status->news_call) {
        call = (Item){.notice = NOTICE_NEWS_CALL, .role = herald->status->news_call};
    } else if (view->step == STEP_NIGHTFALL) {
        call.event = (Event){.kind = EVENT_NIGHT, .value = (uint8_t)view->day};
    } else if (view->speaker != NO_SEAT) {
        call.event = (Event){EVENT_FLOOR, (uint8_t)view->speaker, .value = (uint8_t)view->step};
    }
    if (view->step != STEP_DAWN && view->step != STEP_OVER) {
        say_item(herald, &call);
    }
}

static void say_last_notice(Herald *herald, const Table *table) {
    const Item *last = NULL;
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(table, VIEWER_PUBLIC, &cursor));) {
        last = item->notice != NOTICE_NONE && !is_call(item) ? item : last;
    }
    if (last) {
        say_item(herald, last);
    }
}

// One screen has just been looked at by all. Phones may come and go while eyes stay closed.
static void find_place(Herald *herald, const Table *table, bool undone) {
    const TableStatus *status = herald->status;
    bool night = herald->view->night;
    if (undone) {
        say_last_notice(herald, table);
    }
    if (night && status->seating == SEATING_CALLED && status->turn == TURN_NONE) {
        say(herald, "night", NULL, ROLE_NONE, EYES_ALL_CLOSE);
    }
    if (!status->dealing && (undone || night)) {
        repeat_call(herald);
    }
}

static void ask_for_shot(Herald *herald) {
    const TableStatus *status = herald->status;
    if (status->turn == TURN_SHOT && status->seating == SEATING_PHONES) {
        Buffer seat = {0};
        narrate_seat(&seat, &herald->narrator, seats_first(status->turn_seats));
        narrate_sentence(&herald->text, &herald->narrator, "aloud.shot_on_phone",
                         ARGS(TEXT_ARG("seat", seat.data)));
        end_sentence(herald, EYES_STAY);
        buffer_free(&seat);
    }
}

static void remind(Herald *herald) {
    say(herald, herald->status->form.shown_to ? "waiting" : "time_up",
        SEATING_KEYS[herald->status->seating], ROLE_NONE, EYES_STAY);
    if (herald->view->night && herald->conducts) {
        repeat_call(herald);
    }
    ask_for_shot(herald);
}

ScriptPlace script_end(const Table *table) {
    const TableStatus *status = table_status(table);
    return (ScriptPlace){status->id, status->epoch, table->published.heard[VIEWER_PUBLIC],
                         status->moment, status->reminders};
}

static Herald herald_of(const Table *table, Lang lang, bool by_judge, bool conducts) {
    const TableStatus *status = table_status(table);
    return (Herald){
        .status = status,
        .view = table_public_view(table),
        .narrator = {lang, VIEWER_PUBLIC, .names = table_names(table), .orators = status->orators},
        .by_judge = by_judge,
        .conducts = conducts,
    };
}

Script script_of_notebook(const Table *table, Lang lang) {
    Herald herald = herald_of(table, lang, true, true);
    say_items(&herald, table, table->published.said);
    return herald.script;
}

Script script_since(const Table *table, const ScriptPlace *from, Lang lang, bool by_judge) {
    const TableStatus *status = table_status(table);
    bool on_phones = table->published.settings.seating == SEATING_PHONES;
    Herald herald =
        herald_of(table, lang, by_judge, on_phones || status->seating == SEATING_CALLED);
    bool same_game = from->moment && from->game == status->id;
    if (status->lone && !on_phones) {
        return herald.script; // the only listener is reading the screen
    }
    if (!same_game || from->epoch != status->epoch) {
        if (herald.conducts) {
            find_place(&herald, table, same_game);
        }
        return herald.script;
    }
    if (from->items < script_end(table).items) {
        say_items(&herald, table, from->items);
    }
    if (status->moment != from->moment) {
        ask_for_shot(&herald);
    } else if (status->reminders > from->reminders) {
        remind(&herald);
    }
    return herald.script;
}

void script_free(Script *script) {
    for (size_t i = 0; i < script->count; i++) {
        buffer_free(&script->lines[i].text);
    }
    free(script->lines);
}
