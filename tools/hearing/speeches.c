#include "speeches.h"

#include "record/record.h"

static void add_game(Examples *examples, const Record *record, int game) {
    Seats checked[SEAT_SLOTS] = {0};
    Seats checked_last[SEAT_SLOTS] = {0};
    bool by_night = false;
    Example *open = NULL;
    for (size_t i = 0; i < record->log.count; i++) {
        const Event *event = &record->log.entries[i].event;
        if (event->kind == EVENT_NIGHT || event->kind == EVENT_DAY) {
            by_night = event->kind == EVENT_NIGHT;
        } else if (event->kind == EVENT_MOVE && event->move.verb == VERB_CHECK) {
            checked_last[event->move.seat] = seat_or_nobody(event->move.choice);
            checked[event->move.seat] |= checked_last[event->move.seat];
        }
        if (event->kind != EVENT_TALK) {
            open = NULL;
        } else if (event->talk.kind == TALK_SAY) {
            int seat = event->talk.seat;
            open = examples_add(examples, event->talk.text,
                                (Speaker){.seat = seat,
                                          .seat_count = record->deal.seat_count,
                                          .by_night = by_night});
            open->game = game;
            open->checked = checked[seat];
            open->checked_last = checked_last[seat];
        } else if (open && open->speaker.seat == event->talk.seat) {
            meaning_add(&open->meant, event->talk);
        }
    }
}

bool speeches_read(Examples *examples, Source *source, Error *error) {
    RecordReader *reader = record_reader_new(source);
    const Record *record;
    RecordStatus status;
    for (int game = 0; (status = record_read(reader, &record, error)) == RECORD_AGREES; game++) {
        add_game(examples, record, game);
    }
    record_reader_free(reader);
    return status == RECORD_END;
}
