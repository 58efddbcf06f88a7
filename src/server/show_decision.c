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

json_t *show_form(const TableStatus *status, Lang lang) {
    const Form *form = &status->form;
    if (!form->shown_to) {
        return json_null();
    }
    bool asks = form->verb != VERB_COUNT;
    bool has_extra = form->extra != VERB_COUNT;
    const char *prompt = has_extra ? catalog_text(lang, "server.form.potions")
                         : asks    ? prompt_question(lang, form->verb)
                                   : NULL;
    const char *decline = has_extra           ? catalog_text(lang, "server.form.no_potion")
                          : form->may_decline ? prompt_decline(lang, form->verb)
                                              : NULL;
    return json_pack("{so ss? ss? si si ss? ss? sb sb}", "for", seats_to_json(form->shown_to),
                     "prompt", prompt, "label", asks ? prompt_action(lang, form->verb) : NULL,
                     "seats", form->seats, "cards", form->cards, "decline", decline, "extra",
                     has_extra ? prompt_action(lang, form->extra) : NULL, "extra_excludes",
                     form->extra_excludes, "shared", form->verb == VERB_KILL);
}

int show_proposal(const Room *room, const Reader *reader, int seat) {
    Pointers pointers = table_pointers(room->table, reader->view.viewer);
    if (seats_has(reader->picked, seat)) {
        return reader->points[seat];
    }
    if (seats_has(pointers.pointing, seat)) {
        return pointers.at[seat];
    }
    return reader->points[seat] != NO_SEAT ? reader->points[seat] : POINTS_NOWHERE;
}

static void note_proposal(json_t *notes, Lang lang, int seat, int target, bool final) {
    const char *state = final ? "picked" : "points";
    const char *variant = target == POINTS_NOWHERE ? "nowhere" : target == DECLINE ? "none" : NULL;
    json_array_append_new(
        notes, show_sentence(lang, key_of("server.pack", state, variant).text,
                             ARGS(NUMBER_ARG("seat", seat), NUMBER_ARG("target", target))));
}

// A bot picks last and follows the people, so a pack with one does not end split.
static void note_pack(json_t *notes, const Room *room, const Reader *reader) {
    Lang lang = reader->narrator.lang;
    Seats pack = reader->view.pack & reader->view.alive;
    Seats bots = pack & ~table_status(room->table)->people;
    int votes[SEAT_SLOTS] = {0};
    int most = 0;
    int leaders = 0;
    FOR_EACH_SEAT (seat, pack) {
        int target = show_proposal(room, reader, seat);
        if (target != POINTS_NOWHERE || !seats_has(bots, seat)) {
            note_proposal(notes, lang, seat, target, seats_has(reader->picked, seat));
        }
        if (target > NO_SEAT) {
            votes[target]++;
            leaders = votes[target] > most ? 1 : leaders + (votes[target] == most);
            most = votes[target] > most ? votes[target] : most;
        }
    }
    if (leaders > 1 && !bots) {
        bool by_lot = reader->view.setup.rules.wolf_tie == WOLF_TIE_LOT;
        json_array_append_new(
            notes,
            show_sentence(lang, by_lot ? "server.pack.split.lot" : "server.pack.split", NULL));
    }
}

static json_t *notes_to_json(const Room *room, const Reader *reader, const Prompt *prompt) {
    Lang lang = reader->narrator.lang;
    json_t *notes = json_array();
    for (int i = 0; i < prompt->limits.count; i++) {
        const char *verb = prompt_action(lang, prompt->limits.each[i].verb);
        const char *reason = refusal_key(prompt->limits.each[i].reason);
        json_array_append_new(
            notes, show_sentence(lang, "server.limit",
                                 ARGS(TEXT_ARG("verb", verb), KEY_ARG("reason", reason))));
    }
    if (reader->view.night && prompt->decision.may_talk) {
        note_pack(notes, room, reader);
    }
    return notes;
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
    return json_pack("{so sb so so so so}", "id", id_to_json(prompt->id), "awaited",
                     decision->awaited, "options", options_to_json(decision, reader->narrator.lang),
                     "hints", hints_to_json(reader, decision), "notes",
                     notes_to_json(room, reader, prompt), "talk", talk_kinds(decision, night));
}
