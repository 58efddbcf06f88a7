#include "review/retelling.h"

#include "narration/events.h"
#include "narration/talk.h"

Seats retelling_orators(const Log *log) {
    Seats seats = 0;
    for (size_t i = 0; i < log->count; i++) {
        const Talk *talk = &log->entries[i].event.talk;
        seats |= talk->text && talk->kind != TALK_SAY ? seat_bit(talk->seat) : 0;
    }
    return seats;
}

void retell_record(Buffer *out, const Retelling *how, const Record *record) {
    const char *names[SEAT_SLOTS];
    names_list(names, record->names);
    Narrator narrator = {.lang = how->lang,
                         .viewer = how->viewer,
                         .names = names,
                         .brief = true,
                         .orators = retelling_orators(&record->log)};
    Buffer sentence = {0};
    size_t position = 0;
    for (const Event *event;
         (event = log_next(&record->log, how->viewer, &position, record->log.count));) {
        buffer_truncate(&sentence, 0);
        if (event->delivery.goes_on) {
            buffer_truncate(out, out->length - 1);
            narrate_more_talk(out, &narrator, event);
            buffer_add_char(out, '\n');
        } else if (!narrate_event(&sentence, &narrator, event)) {
            continue;
        } else if (event->kind == EVENT_NIGHT || event->kind == EVENT_DAY ||
                   event->kind == EVENT_GAME_OVER) {
            buffer_printf(out, "\n%s%s%s\n", how->strong, sentence.data, how->plain);
        } else {
            buffer_printf(out, "  %s\n", sentence.data);
        }
    }
    buffer_free(&sentence);
}
