// What the host's device shows when it is the one screen of the table, or its judge's notebook.
#include "room/sections.h"

#include "narration/events.h"
#include "narration/prompts.h"
#include "table/scene.h"
#include "table/script.h"
#include "table/secrets.h"
#include "json/writer.h"

static void write_news(Buffer *out, const Room *room, Seats seats, Lang lang) {
    bool alone = !seats_several(seats);
    Narrator narrator = room_narrator(room, lang, alone ? seats_first(seats) : VIEWER_PUBLIC);
    narrator.brief = true;
    narrator.orators = table_status(room->table)->orators;
    Recollection place = {.is_tonight = true};
    size_t position = 0;
    write_json(out, "'news':[");
    for (const Event *event; (event = alone ? secrets_recall(room->table, narrator.viewer, &place)
                                            : secrets_news(room->table, seats, &position));) {
        Buffer text = {0};
        if (narrate_event(&text, &narrator, event)) {
            write_json(out, "{'text':%s,'night':%d,'tonight':%b}", text.data, place.night,
                       place.is_tonight);
        }
        buffer_free(&text);
    }
    write_json(out, "]");
}

// All that lies behind a cover.
static void write_secrets(Buffer *out, const Room *room, Seats seats, Lang lang) {
    View view = secrets_view(room->table, seats);
    write_json(out, "'secrets':{");
    section_card(out, &view, lang);
    section_seats(out, room, &view, lang);
    write_news(out, room, seats, lang);
    write_json(out, "}");
}

static void write_turn(Buffer *out, const Room *room, int seat, Lang lang) {
    const TableStatus *status = table_status(room->table);
    const Prompt *prompt = table_prompt(room->table, seat);
    write_json(out, "'turn':{'about':%k,'shows_card':%b,'dummy':%s,'ends_with_news':%b}", lang,
               scene_cover_key(status->turn),
               ARGS(NUMBER_ARG("lap", status->lap), NUMBER_ARG("laps", status->laps)),
               status->turn_shows_card,
               prompt->dummy ? catalog_text(lang, scene_dummy_key(status->turn)) : NULL,
               prompt->ends_with_news);
}

// A voter may be barred from his own seat, which the others are not.
static void write_ballot(Buffer *out, const Room *room, Seats voters, Lang lang) {
    Option option = table_prompt(room->table, seats_first(voters))->decision.options[0];
    FOR_EACH_SEAT (seat, voters) {
        option.choices |= table_prompt(room->table, seat)->decision.options[0].choices;
    }
    write_json(out, "'ballot':");
    section_option(out, option, lang);
}

static void write_cut_ins(Buffer *out, const Room *room, Lang lang) {
    write_json(out, "'cut_ins':[");
    FOR_EACH_SEAT (seat, room_view(room)->alive) {
        const Decision *decision = &table_prompt(room->table, seat)->decision;
        for (int i = decision->awaited; i < decision->option_count; i++) {
            write_json(out, "{'seat':%d,'option':", seat);
            section_option(out, decision->options[i], lang);
            write_json(out, "}");
        }
    }
    write_json(out, "]");
}

// A yes or a no is given by a thumb.
static const char *thumb_for(const Event *event) {
    if (event->kind == EVENT_SIDE_SEEN) {
        return event->value == SIDE_WOLF ? "down" : "up";
    }
    return EVENTS[event->kind].value_type != VALUE_FLAG ? NULL : event->value ? "up" : "down";
}

static void write_signs(Buffer *out, const Room *room, Lang lang) {
    Narrator narrator = room_narrator(room, lang, VIEWER_JUDGE);
    size_t position = 0;
    write_json(out, "'show':[");
    for (const Event *event; (event = secrets_to_show(room->table, &position));) {
        Buffer text = {0};
        if (narrate_event(&text, &narrator, event)) {
            write_json(out, "{'text':%s,'thumb':%s}", text.data, thumb_for(event));
        }
        buffer_free(&text);
    }
    write_json(out, "]");
}

static void write_cards_wanted(Buffer *out, CardQuestion asked) {
    write_json(out, "'cards':{'count':%d,'role':%s,'seats':%S,'roles':[", asked.count,
               asked.role ? ROLES[asked.role].key : NULL, asked.seats);
    FOR_EACH_ROLE_IN (role, asked.roles) {
        write_json(out, "%s", ROLES[role].key);
    }
    write_json(out, "]}");
}

static void write_notebook(Buffer *out, const Room *room, Lang lang) {
    const TableStatus *status = table_status(room->table);
    Script script = script_of_notebook(room->table, lang);
    write_json(out, "'notebook':{'say':[");
    for (size_t i = 0; i < script.count; i++) {
        write_sentence(out, &script.lines[i].text);
    }
    script_free(&script);
    write_json(out, "]");
    write_signs(out, room, lang);
    write_cut_ins(out, room, lang);
    write_cards_wanted(out, status->cards_wanted);
    write_json(out,
               "'ends_with':%s,'undo':", status->ends_with ? RESULT_KEYS[status->ends_with] : NULL);
    if (status->can_undo) {
        section_rewind(out, &status->last_entry, lang);
    } else {
        write_json(out, "null");
    }
    write_json(out, "}");
}

void section_scene(Buffer *out, const Room *room, Lang lang) {
    Scene scene = scene_now(room->table);
    Seats looker = seat_or_nobody(room->looker) & room_may_look(room);
    Seats seats = looker ? looker : scene.seats;
    write_json(out, "'scene':{'kind':%s,'for':%S,'may_look':%S",
               looker ? "look" : scene_key(scene.kind), seats, room_may_look(room));
    if (seats && (looker || scene.kind == SCENE_TURN || scene.kind == SCENE_CALL)) {
        write_secrets(out, room, seats, lang);
    }
    if (scene.kind == SCENE_TURN) {
        write_turn(out, room, seats_first(seats), lang);
    }
    if (scene.kind == SCENE_HANDS && !looker) {
        write_ballot(out, room, seats, lang);
    }
    if (scene.kind == SCENE_LOT) {
        write_json(out, "'lot':");
        section_option(out, table_status(room->table)->judges_lot, lang);
    }
    View view = table_view(room->table, seats_first(seats));
    section_decision(out, room, &view, lang);
    if (room->state.seating == SEATING_NOTEBOOK) {
        write_notebook(out, room, lang);
    }
    write_json(out, "}");
}
