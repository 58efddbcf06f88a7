#include "server/show.h"

#include "agents/json.h"
#include "narration/card.h"
#include "narration/events.h"
#include "narration/prompts.h"
#include "server/fields.h"

#include <string.h>

static void add_tag_if(json_t *tags, bool condition, Lang lang, const char *key) {
    if (condition) {
        json_array_append_new(tags, json_string(catalog_text(lang, key)));
    }
}

// What `view` knows of the seat's card beyond what `known` does, which may be NULL.
static void add_card_tag(json_t *tags, const View *view, const View *known, int seat, Lang lang) {
    Role role = (Role)view->role[seat];
    Side side = (Side)view->side[seat];
    if (role != ROLE_NONE && !(known && known->role[seat] == role)) {
        json_array_append_new(tags, show_label(narrate_role_name(lang, role)));
    } else if (role == ROLE_NONE && side != SIDE_UNKNOWN) {
        add_tag_if(tags, !(known && known->side[seat] == side), lang,
                   side == SIDE_WOLF ? "server.tag.wolf" : "server.tag.good");
    }
}

static json_t *seat_state(const Room *room, const Reader *reader, int seat) {
    const View *view = &reader->view;
    const View *public = &reader->public_view;
    Lang lang = reader->narrator.lang;
    json_t *tags = json_array();
    add_card_tag(tags, public, NULL, seat, lang);
    add_tag_if(tags, seats_has(public->candidates, seat), lang, "server.tag.candidate");
    add_tag_if(tags, public->silenced == seat, lang, "server.tag.silenced");
    add_tag_if(tags, seats_has(public->flipped & public->alive, seat), lang, "server.tag.no_vote");
    json_t *secret_tags = json_array();
    if (seat != view->viewer) {
        add_card_tag(secret_tags, view, public, seat, lang);
    }
    add_tag_if(secret_tags, seats_has(view->lovers, seat), lang, "server.tag.lover");

    Role role = (Role)view->role[seat];
    Side side = (Side)view->side[seat];
    int proposal = show_proposal(room, reader, seat);
    return json_pack("{si ss sb sb ss? ss? so so si sb}", "seat", seat, "name",
                     table_player(room->table, seat)->name, "alive", seats_has(public->alive, seat),
                     "sheriff", public->sheriff == seat, "role",
                     role != ROLE_NONE ? ROLES[role].key : NULL, "side",
                     side != SIDE_UNKNOWN ? side_key(side) : NULL, "tags", tags, "secret_tags",
                     secret_tags, "points", proposal == POINTS_NOWHERE ? NO_SEAT : proposal,
                     "picked", seats_has(reader->picked, seat));
}

json_t *show_seats(const Room *room, const Reader *reader) {
    json_t *seats = json_array();
    for (int seat = 1; seat <= reader->view.seat_count; seat++) {
        json_array_append_new(seats, seat_state(room, reader, seat));
    }
    return seats;
}

json_t *show_card(const View *view, Lang lang) {
    Role role = view_own_role(view);
    if (view->viewer == VIEWER_PUBLIC || role == ROLE_NONE) {
        return json_null();
    }
    Buffer ability = {0};
    Buffer goal = {0};
    narrate_ability(&ability, lang, role, &view->setup);
    narrate_goal(&goal, lang, view);
    json_t *card = json_pack("{si ss ss ss}", "seat", view->viewer, "role", ROLES[role].key,
                             "ability", buffer_text(&ability), "goal", buffer_text(&goal));
    buffer_free(&ability);
    buffer_free(&goal);
    return card;
}

static json_t *step_title(int day, Step step, Lang lang) {
    json_t *name = show_label(prompt_step(lang, step));
    if (step == STEP_OVER) {
        return name;
    }
    json_t *title =
        show_sentence(lang, step_is_night(step) ? "server.title.night" : "server.title.day",
                      ARGS(NUMBER_ARG("day", day), TEXT_ARG("step", json_string_value(name))));
    json_decref(name);
    return title;
}

static json_t *title_to_json(const Room *room, const View *view, Lang lang) {
    return room_phase(room) == PHASE_DEAL ? show_sentence(lang, "server.title.deal", NULL)
                                          : step_title(view->day, view->step, lang);
}

static json_t *rewinds_to_json(const TableStatus *status, Lang lang) {
    json_t *list = json_array();
    for (int i = 0; i < status->rewind_count; i++) {
        const Rewind *point = &status->rewinds[i];
        json_array_append_new(list, json_pack("{so so si sb}", "id", id_to_json(point->id), "title",
                                              step_title(point->day, point->step, lang), "speaker",
                                              point->speaker, "undoes_night", point->undoes_night));
    }
    return list;
}

static Seats waiting_for(const Room *room, int viewer) {
    if (room_phase(room) == PHASE_DEAL) {
        return table_status(room->table)->turn_seats;
    }
    return viewer == VIEWER_JUDGE ? table_awaited(room->table) : 0;
}

static json_t *lines_to_json(const char *text) {
    json_t *lines = json_array();
    while (*text) {
        size_t length = strcspn(text, "\n");
        json_array_append_new(lines, json_stringn(text, length));
        text += length + (text[length] != '\0');
    }
    return lines;
}

static json_t *story_to_json(const Room *room, Lang lang) {
    Log log = log_new();
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(room->table, VIEWER_JUDGE, &cursor));) {
        if (item->notice == NOTICE_NONE) {
            log_insert(&log, log.count, &item->event, item->secret ? JUDGE_ONLY : EVERYONE);
        }
    }
    const char *names[SEAT_SLOTS];
    room_names(room, names);
    Narrator narrator = {.lang = lang, .viewer = VIEWER_JUDGE, .names = names};
    json_t *story = json_array();
    Buffer text = {0};
    for (int night = 1; narrate_night(&text, &narrator, &log, night); night++) {
        json_t *title = show_sentence(lang, "event.night", ARGS(NUMBER_ARG("value", night)));
        json_array_append_new(story, json_pack("{so so}", "title", title, "lines",
                                               lines_to_json(buffer_text(&text))));
        buffer_truncate(&text, 0);
    }
    buffer_free(&text);
    log_free(&log);
    return story;
}

json_t *show_game_url(const Room *room, const char *page, Lang lang) {
    return json_sprintf("/api/rooms/%s/games/%d/%s?lang=%s", room->code, room->state.game_count,
                        page, lang_code(lang));
}

static json_t *end_to_json(const Room *room, Lang lang) {
    if (room_phase(room) != PHASE_OVER) {
        return json_null();
    }
    View view = table_view(room->table, VIEWER_PUBLIC);
    const char *result = RESULT_KEYS[view.result];
    return json_pack("{ss so so so so so}", "result", result, "text",
                     show_sentence(lang, key_of("event", "game_over", result).text, NULL),
                     "winners", seats_to_json(view.winners), "story", story_to_json(room, lang),
                     "record", show_game_url(room, "record", lang), "review",
                     show_game_url(room, "review", lang));
}

json_t *show_game(const Room *room, const Reader *reader) {
    const TableStatus *status = table_status(room->table);
    const View *public = &reader->public_view;
    Lang lang = reader->narrator.lang;
    return json_pack(
        "{si so si sb ss so sb sb sb si so so so so sb so so}", "number", room->state.game_count,
        "turn", id_to_json(status->moment), "day", public->day, "night", public->night, "step",
        step_key(public->step), "title", title_to_json(room, public, lang), "lone", status->lone,
        "paused", status->paused, "free_discussion", status->free_discussion, "speaker",
        status->outcome ? NO_SEAT : public->speaker, "called", seats_to_json(public->called),
        "waiting", seats_to_json(waiting_for(room, reader->view.viewer)), "form",
        show_form(status, lang), "outcome",
        status->outcome ? json_copy(reader->outcome) : json_null(), "overdue",
        status->reminders > 0, "rewinds", rewinds_to_json(status, lang), "end",
        end_to_json(room, lang));
}
