// One viewer's way through a game, in one language. It is fed by the table's filter and by nothing
// else, so what is drawn from it can hold no other viewer's secret.
#pragma once

#include "narration/narrator.h"
#include "server/room.h"

#include <jansson.h>

// Zeroed, it has read nothing.
typedef struct {
    Narrator narrator;
    GameId game;
    int epoch;

    Cursor heard;
    View view;
    View public_view;
    uint8_t points[SEAT_SLOTS]; // whom each packmate proposes in this step
    Seats picked;               // those whose pick is final
    size_t seat_news;           // counts the events that may have changed how a seat looks
    json_t *hints;              // what this step has told the viewer alone
    json_t *outcome;            // the sentences of the latest result
    uint32_t outcome_number;
    PromptId moment; // with `reminders`, how far the voice has been told of the status
    int reminders;

    Cursor told; // the log may lag behind, on a slow connection
    size_t line_count;
    int told_day;
    bool told_night;
    bool log_begun;
} Reader;

// False after a new deal, an undo or a change of viewer.
bool reader_follows(const Reader *reader, const Room *room, int viewer);

// Takes in what is new, starting again if need be. Returns the sentences to say aloud, as a new
// reference. On starting, those are the public items after the first `*said`; with NULL, only the
// present night call, or after an undo its notice and the present call.
json_t *reader_catch_up(Reader *reader, const Room *room, int viewer, Lang lang,
                        const size_t *said);

// The next `log` section as a new reference, or NULL if there is nothing to add. `*more` tells
// whether it was cut short.
json_t *reader_log(Reader *reader, const Room *room, bool *more);

void reader_clear(Reader *reader);
