#include "server/show.h"

#include "agents/json.h"
#include "narration/prompts.h"
#include "server/fields.h"

static json_t *labels_to_json(Option option, Lang lang) {
    Shape shape = VERBS[option.verb].shape;
    json_t *labels = json_array();
    FOR_EACH_SEAT (choice, option_targets(option)) {
        if (shape == SHAPE_ROLE) {
            json_array_append_new(labels, show_label(narrate_role_name(lang, (Role)choice)));
        } else if (shape == SHAPE_DIRECTION) {
            json_array_append_new(labels, json_string(prompt_direction(lang, choice)));
        }
    }
    return labels;
}

// `plain` is the option as outside agents get it.
static json_t *option_in_words(Option option, const json_t *plain, Lang lang) {
    bool harmless = option.verb == VERB_DONE || VERBS[option.verb].shape == SHAPE_DIRECTION;
    return json_pack("{sO sO ss ss sO so ss? sb}", "verb", json_object_get(plain, "verb"), "shape",
                     json_object_get(plain, "shape"), "prompt", prompt_question(lang, option.verb),
                     "label", prompt_action(lang, option.verb), "choices",
                     json_object_get(plain, "choices"), "labels", labels_to_json(option, lang),
                     "decline",
                     option_allows(option, DECLINE) ? prompt_decline(lang, option.verb) : NULL,
                     "confirm", !harmless);
}

static json_t *options_to_json(const Decision *decision, Lang lang) {
    json_t *plain = decision_to_json(decision);
    json_t *options = json_array();
    for (int i = 0; i < decision->option_count; i++) {
        const json_t *option = json_array_get(json_object_get(plain, "options"), i);
        json_array_append_new(options, option_in_words(decision->options[i], option, lang));
    }
    json_decref(plain);
    return options;
}

static json_t *talk_kinds(const Decision *decision, bool night) {
    json_t *kinds = json_array();
    for (int kind = 0; decision->may_talk && kind < TALK_KIND_COUNT; kind++) {
        if (kind == TALK_SAY || (kind == TALK_POINT) == night) {
            json_array_append_new(kinds, json_string(TALK_KEYS[kind]));
        }
    }
    return kinds;
}

// The pack is told in one short line who is left in it.
static json_t *hints_to_json(const Reader *reader, const Decision *decision) {
    json_t *hints = json_copy(reader->hints);
    if (decision->pack) {
        Lang lang = reader->narrator.lang;
        Buffer seats = {0};
        narrate_seat_numbers(&seats, lang, decision->pack);
        json_array_append_new(hints, show_sentence(lang, "server.pack",
                                                   ARGS(TEXT_ARG("seats", buffer_text(&seats)))));
        buffer_free(&seats);
    }
    return hints;
}

json_t *show_decision(const Room *room, const Reader *reader) {
    int seat = reader->view.viewer;
    if (seat == VIEWER_PUBLIC || seat == VIEWER_JUDGE || room_phase(room) != PHASE_PLAY) {
        return json_null();
    }
    const Prompt *prompt = table_prompt(room->table, seat);
    const Decision *decision = &prompt->decision;
    bool night = reader->view.night;
    bool is_told = night && json_array_size(reader->hints) > 0;
    if (decision->option_count == 0 && !decision->may_talk && !is_told) {
        return json_null();
    }
    return json_pack("{so sb so so so}", "id", id_to_json(prompt->id), "awaited", decision->awaited,
                     "options", options_to_json(decision, reader->narrator.lang), "hints",
                     hints_to_json(reader, decision), "talk", talk_kinds(decision, night));
}
