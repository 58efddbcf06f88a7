#include "room/sections.h"

#include "narration/events.h"
#include "narration/prompts.h"
#include "table/secrets.h"
#include "json/forms.h"
#include "json/writer.h"

void section_option(Buffer *out, Option option, Lang lang) {
    Shape shape = VERBS[option.verb].shape;
    write_json(out,
               "{'verb':%s,'shape':%s,'seats':%d,'fewest':%d,'prompt':%s,'label':%s,'choices':%j,'"
               "labels':[",
               VERBS[option.verb].key, shape_key(shape), verb_seat_count(option.verb),
               verb_fewest_seats(option.verb), prompt_question(lang, option.verb),
               prompt_action(lang, option.verb), choices_to_json(option));
    FOR_EACH_PICK (choice, option) {
        if (shape == SHAPE_ROLE) {
            write_json(out, "%L", narrate_role_name(lang, (Role)choice));
        } else if (shape == SHAPE_DIRECTION) {
            write_json(out, "%s", prompt_direction(lang, choice));
        }
    }
    write_json(out, "],'decline':%s,'confirm':%b}",
               option_allows(option, DECLINE) ? prompt_decline(lang, option.verb) : NULL,
               option.verb != VERB_DONE && shape != SHAPE_DIRECTION);
}

static void note_proposal(Buffer *out, Lang lang, const Pointers *pointers, int seat) {
    int target = pointers->at[seat];
    const char *variant = !seats_has(pointers->pointing, seat) ? "nowhere"
                          : target == DECLINE                  ? "none"
                                                               : NULL;
    Key key =
        key_of("server.pack", seats_has(pointers->picked, seat) ? "picked" : "points", variant);
    write_json(out, "%k", lang, key.text,
               ARGS(NUMBER_ARG("seat", seat), NUMBER_ARG("target", target)));
}

// A bot picks last and follows the people, so a pack with one does not end split.
static void note_pack(Buffer *out, const Room *room, const View *view, Lang lang) {
    Seats pack = view->pack & view->alive;
    Seats bots = pack & ~table_status(room->table)->people;
    Pointers pointers = table_pointers(room->table, view->viewer);
    int votes[SEAT_SLOTS] = {0};
    int most = 0;
    int leaders = 0;
    Seats named = 0;
    FOR_EACH_SEAT (seat, pack) {
        int target = pointers.at[seat];
        if (seats_has(pointers.pointing | ~bots, seat)) {
            note_proposal(out, lang, &pointers, seat);
        }
        if (target != DECLINE) {
            named |= seat_bit(target);
            votes[target]++;
            leaders = votes[target] > most ? 1 : leaders + (votes[target] == most);
            most = votes[target] > most ? votes[target] : most;
        }
    }
    bool must_agree = view->setup.rules.wolf_tie == WOLF_TIE_UNANIMOUS;
    if (must_agree ? seats_several(named) : leaders > 1 && !bots) {
        bool by_lot = view->setup.rules.wolf_tie == WOLF_TIE_LOT;
        write_json(out, "%k", lang, by_lot ? "server.pack.split.lot" : "server.pack.split", NULL);
    }
}

// The ring of seats shows the pack, its picks and its talk, but one who has just joined it is told.
static void write_hints(Buffer *out, const Room *room, int seat, Lang lang) {
    Narrator narrator = room_narrator(room, lang, seat);
    size_t position = 0;
    for (const Event *event; (event = secrets_news(room->table, seat_bit(seat), &position));) {
        if (event->kind != EVENT_MOVE && event->kind != EVENT_TALK &&
            (event->kind != EVENT_PACKMATE || table_status(room->table)->news_call)) {
            Buffer text = {0};
            narrate_event(&text, &narrator, event);
            write_sentence(out, &text);
        }
    }
}

void section_decision(Buffer *out, const Room *room, const View *view, Lang lang) {
    int seat = view->viewer;
    bool plays = seat != VIEWER_PUBLIC && seat != VIEWER_JUDGE && room_phase(room) == PHASE_PLAY;
    const Prompt *prompt = plays ? table_prompt(room->table, seat) : NULL;
    bool night = view->night;
    Buffer hints = {0};
    if (prompt && prompt->news_count > 0) {
        write_hints(&hints, room, seat, lang);
    }
    bool is_told = night && hints.length > 0;
    if (!prompt || (prompt->decision.option_count == 0 && !prompt->decision.may_talk && !is_told)) {
        write_json(out, "'decision':null");
        buffer_free(&hints);
        return;
    }
    const Decision *decision = &prompt->decision;
    write_json(out, "'decision':{'id':'%l','awaited':%b,'options':[", prompt->id,
               decision->awaited);
    for (int i = 0; i < decision->option_count; i++) {
        section_option(out, decision->options[i], lang);
    }
    write_json(out, "],'hints':[%r", &hints);
    buffer_free(&hints);
    if (decision->pack) { // it is told in one short line who is left in it
        Buffer seats = {0};
        narrate_seat_numbers(&seats, lang, decision->pack);
        write_json(out, "%k", lang, "server.pack", ARGS(TEXT_ARG("seats", seats.data)));
        buffer_free(&seats);
    }
    write_json(out, "],'notes':[");
    for (int i = 0; i < prompt->limits.count; i++) {
        write_json(out, "%k", lang, "server.limit",
                   ARGS(TEXT_ARG("verb", prompt_action(lang, prompt->limits.each[i].verb)),
                        KEY_ARG("reason", refusal_key(prompt->limits.each[i].reason))));
    }
    if (night && decision->may_talk) {
        note_pack(out, room, view, lang);
    }
    write_json(out, "],'talk':[");
    for (int kind = 0; kind < TALK_KIND_COUNT; kind++) {
        if (prompt->talk >> kind & 1U) {
            write_json(out, "%s", TALK_KEYS[kind]);
        }
    }
    write_json(out, "]}");
}
