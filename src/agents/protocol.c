#include "agents/protocol.h"

#include "narration/card.h"
#include "narration/events.h"
#include "narration/prompts.h"
#include "narration/setup.h"
#include "record/act_text.h"
#include "json/forms.h"

#include <string.h>

enum {
    PROTOCOL_VERSION = 1
};

// Adds each way of naming the verb's other seats, in rising order.
static int add_namings(Move *moves, int count, Move move, Seats seats) {
    int named = verb_seat_count(move.verb);
    if (verb_fewest_seats(move.verb) < 2) {
        moves[count++] = move;
    }
    if (named < 2) {
        return count;
    }
    FOR_EACH_SEAT (second, seats & ~seats_up_to(move.choice)) {
        move.second = (uint8_t)second;
        FOR_EACH_SEAT (third, named > 2 ? seats & ~seats_up_to(second) : seat_bit(NO_SEAT)) {
            move.third = (uint32_t)third;
            moves[count++] = move;
        }
    }
    return count;
}

int decision_moves(const Decision *decision, Move moves[static MAX_LEGAL_MOVES]) {
    int count = 0;
    for (int i = 0; i < decision->option_count; i++) {
        Option option = decision->options[i];
        if (option.verb == VERB_CONCEDE) {
            continue;
        }
        FOR_EACH_PICK (choice, option) {
            count = add_namings(moves, count, move_of(decision->seat, option.verb, choice),
                                option_targets(option));
        }
        if (option_allows(option, DECLINE)) {
            moves[count++] = move_of(decision->seat, option.verb, DECLINE);
        }
    }
    return count;
}

// Takes the buffer's text, and frees it.
static json_t *take_text(Buffer *text) {
    json_t *string = json_string(buffer_text(text));
    buffer_free(text);
    return string;
}

static json_t *abilities_to_json(Lang lang, const Setup *setup) {
    json_t *abilities = json_object();
    FOR_EACH_ROLE (role) {
        if (setup->deck[role]) {
            Buffer ability = {0};
            narrate_ability(&ability, lang, role, setup);
            json_object_set_new(abilities, ROLES[role].key, take_text(&ability));
        }
    }
    return abilities;
}

void protocol_write_begin(Buffer *out, Lang lang, const Setup *setup, int seat) {
    Buffer sentence = {0};
    narrate_deck(&sentence, lang, setup);
    buffer_add_char(&sentence, '\n');
    narrate_rules(&sentence, lang, setup);
    buffer_add_json_line(out, json_pack("{s:s, s:i, s:i, s:s, s:o, s:o, s:o}", "type", "begin",
                                        "protocol", PROTOCOL_VERSION, "seat", seat, "lang",
                                        lang_code(lang), "setup", setup_to_json(setup), "abilities",
                                        abilities_to_json(lang, setup), "sentence",
                                        take_text(&sentence)));
}

void protocol_write_event(Buffer *out, Lang lang, int seat, const Event *event) {
    json_t *message = json_pack("{s:s}", "type", "event");
    json_t *fields = event_to_json(event);
    json_object_update(message, fields);
    json_decref(fields);
    Buffer sentence = {0};
    if (narrate_event(&sentence, &(Narrator){.lang = lang, .viewer = seat, .brief = true}, event)) {
        json_object_set_new(message, "sentence", json_string(buffer_text(&sentence)));
    }
    buffer_free(&sentence);
    buffer_add_json_line(out, message);
}

// Record lines, less the seat.
static json_t *moves_to_json(const Decision *decision) {
    Move moves[MAX_LEGAL_MOVES];
    int count = decision_moves(decision, moves);
    json_t *list = json_array();
    Buffer line = {0};
    for (int i = 0; i < count; i++) {
        buffer_truncate(&line, 0);
        act_format(&line, &(Act){.move = moves[i]});
        json_array_append_new(list, json_string(strchr(buffer_text(&line), ' ') + 1));
    }
    buffer_free(&line);
    return list;
}

void protocol_write_request(Buffer *out, Lang lang, const Request *request, int milliseconds,
                            uint32_t seed) {
    const Decision *decision = request->decision;
    buffer_add_json_line(out,
                         json_pack("{s:s, s:I, s:f, s:I, s:s, s:o, s:o, s:o}", "type", "decide",
                                   "id", (json_int_t)request->id, "seconds", milliseconds / 1000.0,
                                   "seed", (json_int_t)seed, "sentence",
                                   prompt_question(lang, decision->options[0].verb), "moves",
                                   moves_to_json(decision), "decision", decision_to_json(decision),
                                   "view", view_to_json(request->view)));
}

void protocol_write_loss(Buffer *out, Lang lang, long long id, AgentFault fault,
                         const Error *cause) {
    Buffer sentence = {0};
    agent_fault_explain(&sentence, lang, fault, cause);
    buffer_add_json_line(out, json_pack("{s:s, s:I, s:s, s:o}", "type", "lost", "id",
                                        (json_int_t)id, "fault", AGENT_FAULT_KEYS[fault],
                                        "sentence", take_text(&sentence)));
}
