#include "room/sections.h"

#include "narration/events.h"
#include "narration/prompts.h"
#include "table/secrets.h"
#include "json/writer.h"

#include <string.h>

static void write_title(Buffer *out, int day, Step step, Role called, Lang lang) {
    Buffer name = {0};
    buffer_add(&name, called ? narrate_role_name(lang, called) : prompt_step(lang, step));
    capitalize(name.data);
    if (step == STEP_OVER) {
        write_json(out, "'title':%s", name.data);
    } else {
        write_json(out, "'title':%k", lang,
                   step_is_night(step) ? "server.title.night" : "server.title.day",
                   ARGS(NUMBER_ARG("day", day), TEXT_ARG("step", name.data)));
    }
    buffer_free(&name);
}

static void write_form(Buffer *out, const Form *form, Lang lang) {
    if (!form->shown_to) {
        write_json(out, "'form':null");
        return;
    }
    bool asks = form->verb != VERB_COUNT;
    bool has_extra = form->extra != VERB_COUNT;
    bool has_two = has_extra && form->extra != form->verb;
    const char *prompt = has_two ? catalog_text(lang, "server.form.potions")
                         : asks  ? prompt_question(lang, form->verb)
                                 : NULL;
    const char *decline = has_two             ? catalog_text(lang, "server.form.no_potion")
                          : form->may_decline ? prompt_decline(lang, form->verb)
                                              : NULL;
    write_json(
        out,
        "'form':{'for':%S,'prompt':%s,'label':%s,'seats':%d,'fewest':%d,'cards':%d,'decline':%s,"
        "'extra':%s,'extra_excludes':%b,'shared':%b}",
        form->shown_to, prompt, asks ? prompt_action(lang, form->verb) : NULL, form->seats,
        asks ? verb_fewest_seats(form->verb) : 0, form->cards, decline,
        has_extra ? prompt_action(lang, form->extra) : NULL, form->extra_excludes,
        form->verb == VERB_KILL);
}

static void write_outcome(Buffer *out, const Room *room, uint32_t outcome, Lang lang) {
    if (!outcome) {
        write_json(out, "'outcome':null");
        return;
    }
    Narrator narrator = room_narrator(room, lang, VIEWER_PUBLIC);
    Cursor cursor = {0};
    write_json(out, "'outcome':[");
    for (const Item *item; (item = table_read(room->table, VIEWER_PUBLIC, &cursor));) {
        if (item->outcome == outcome) {
            Buffer text = {0};
            narrate_aloud(&text, &narrator, &item->event);
            write_sentence(out, &text);
        }
    }
    write_json(out, "]");
}

static void write_story(Buffer *out, const Room *room, Lang lang) {
    Buffer text = {0};
    for (int night = 1; secrets_tell_night(&text, room->table, lang, night); night++) {
        write_json(out, "{'title':%k,'lines':[", lang, "event.night",
                   ARGS(NUMBER_ARG("value", night)));
        for (char *line = text.data, *end; line && (end = strchr(line, '\n')); line = end + 1) {
            *end = '\0';
            write_json(out, "%s", line);
        }
        write_json(out, "]}");
        buffer_free(&text);
    }
}

static void write_end(Buffer *out, const Room *room, Lang lang) {
    if (room_phase(room) != PHASE_OVER) {
        write_json(out, "'end':null");
        return;
    }
    const char *result = RESULT_KEYS[room_view(room)->result];
    Key sentence = key_of("event", "game_over", result);
    write_json(out, "'end':{'result':%s,'text':%k,'winners':%S,'story':[", result, lang,
               sentence.text, NULL, room_view(room)->winners);
    write_story(out, room, lang);
    write_json(out, "],'record':%j,'review':%j}", room_game_url(room, "record", lang),
               room_game_url(room, "review", lang));
}

void section_rewind(Buffer *out, const Rewind *point, Lang lang) {
    write_json(out, "{'id':'%l'", point->id);
    write_title(out, point->day, point->step, point->called, lang);
    write_json(out, "'speaker':%d,'undoes_night':%b}", point->speaker, point->undoes_night);
}

void section_game(Buffer *out, const Room *room, Lang lang, bool for_judge) {
    const TableStatus *status = table_status(room->table);
    const View *view = room_view(room);
    write_json(out, "'number':%d,'turn':'%l','day':%d,'night':%b,'step':%s", room->state.game_count,
               status->moment, view->day, view->night, step_key(view->step));
    Seats waiting = for_judge ? table_awaited(room->table) : 0;
    if (room_phase(room) == PHASE_DEAL) {
        waiting = status->turn_seats;
        write_json(out, "'title':%s", catalog_text(lang, "server.title.deal"));
    } else {
        write_title(out, view->day, view->step, status->news_call, lang);
    }
    write_json(out,
               "'lone':%b,'paused':%b,'free_discussion':%b,'open_pause':%b,'is_ruling':%b,'speaker'"
               ":%d,'called':%"
               "S,'waiting':%S",
               status->lone, status->paused, status->free_discussion, status->open_pause,
               status->is_ruling, status->outcome ? NO_SEAT : view->speaker, view->called, waiting);
    write_form(out, &status->form, lang);
    write_outcome(out, room, status->outcome, lang);
    write_json(out, "'left_to_bots':%b,'overdue':%b,'rewinds':[",
               status->left_to_bots || !status->people, status->reminders > 0);
    for (int i = 0; i < status->rewind_count; i++) {
        section_rewind(out, &status->rewinds[i], lang);
    }
    write_json(out, "]");
    write_end(out, room, lang);
}

void section_clock(Buffer *out, const TableStatus *status, Millis now) {
    if (status->clock_length == 0) {
        write_json(out, "'clock':null");
        return;
    }
    Millis left = status->clock_ends - (status->paused ? status->paused_at : now);
    left = status->clock_waits ? status->clock_length : left;
    write_json(out, "'clock':{'total_ms':%l,'left_ms':%l,'running':%b}", status->clock_length,
               left > 0 ? left : 0, !status->paused && !status->clock_waits);
}
