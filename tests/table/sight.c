#include "table/sight.h"

#include "base/memory.h"
#include "base/rng.h"

uint64_t sight_mix(uint64_t print, uint64_t value) {
    return rng_mix(print + value + 1);
}

#define PRINT(...) print_of((const int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__})))

static uint64_t print_of(const int64_t *values, size_t count) {
    uint64_t print = 0;
    for (size_t i = 0; i < count; i++) {
        print = print * 0x100000001B3U + (uint64_t)values[i] + 1;
    }
    return rng_mix(print);
}

uint64_t sight_of_event(const Event *event) {
    Move move = event->move;
    Talk talk = event->talk;
    uint64_t print = PRINT(event->kind, event->seat, event->target, event->value, event->seats,
                           event->causes, move.seat, move.verb, move.choice, move.second,
                           move.third, talk.kind, talk.target, talk.value);
    for (const char *text = talk.text; text && *text; text++) {
        print = sight_mix(print, (uint8_t)*text);
    }
    return print;
}

static uint64_t sight_of_question(const Table *table, int viewer) {
    const TableStatus *status = table_status(table);
    const Decision *decision = &table_prompt(table, viewer)->decision;
    uint64_t print =
        PRINT(status->turn, status->turn_seats, status->lap, status->laps, decision->awaited,
              decision->may_talk, decision->pack, decision->pack_pick);
    const Prompt *prompt = table_prompt(table, viewer);
    print = sight_mix(print, PRINT(prompt->talk, prompt->news_count, status->news_call));
    for (int i = 0; i < decision->option_count; i++) {
        print = sight_mix(print, PRINT(decision->options[i].verb, decision->options[i].choices));
    }
    size_t count = 0;
    const Event *news = table_turn_news(table, &count);
    for (size_t i = 0; i < count && seats_has(status->turn_seats, viewer); i++) {
        print = sight_mix(print, sight_of_event(&news[i]));
    }
    return print;
}

uint64_t sight_of_play(const Table *table, int viewer) {
    uint64_t print = sight_of_question(table, viewer);
    Cursor cursor = {0};
    for (const Item *item; (item = table_read(table, viewer, &cursor));) {
        print = item->notice ? print : sight_mix(print, sight_of_event(&item->event));
    }
    return print;
}

uint64_t sight_of_screen(const Table *table, int viewer) {
    const TableStatus *status = table_status(table);
    uint64_t print = sight_of_question(table, viewer);
    for (int i = 0; i < status->rewind_count; i++) {
        print = sight_mix(print, PRINT(status->rewinds[i].id, status->rewinds[i].undoes_night));
    }
    const Limits *limits = &table_prompt(table, viewer)->limits;
    for (int i = 0; i < limits->count; i++) {
        print = sight_mix(print, limits->each[i].reason);
    }
    return sight_mix(print, PRINT(status->outcome, status->cue, status->form.shown_to,
                                  status->epoch, status->moment, status->seating, status->people,
                                  status->over, status->paused, status->judge_view,
                                  status->free_discussion, status->can_undo,
                                  status->can_restart_night, table_prompt(table, viewer)->id));
}

uint64_t sight_of_all(const Table *table) {
    uint64_t print = 0;
    for (int viewer = 0; viewer <= setup_seat_count(&table_board(table)->setup); viewer++) {
        print = sight_mix(print, sight_of_play(table, viewer));
        print = sight_mix(print, sight_of_screen(table, viewer));
        print = sight_mix(print, table_seek(table, viewer, SIZE_MAX).number);
    }
    return print;
}
