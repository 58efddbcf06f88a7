// Which of a game's secrets a screen shows: the news of a call, all that a seat should remember,
// and the story of the nights. The events last until the table next changes.
#pragma once

#include "table/table.h"

// The next secret that the present call or step has told all of `seats`, their own moves aside.
// Each may have secrets from the others. Start with a position of 0.
const Event *secrets_news(const Table *table, Seats seats, size_t *position);

// The next of those that a judge must now show to whoever he has woken.
const Event *secrets_to_show(const Table *table, size_t *position);

// What the seats at one screen may see together: one seat's own view, or the pack's.
View secrets_view(const Table *table, Seats seats);

// A place among one seat's secrets. Start with `{0}`.
typedef struct {
    Cursor cursor;
    size_t turn_news;
    int night; // on or after which the last one came
    bool is_tonight;
} Recollection;

// The seat's next secret, but for its card and what was worth knowing only on an earlier night.
const Event *secrets_recall(const Table *table, int seat, Recollection *place);

// Appends what really happened in a night, as lines. False unless the game is over and had it.
bool secrets_tell_night(Buffer *out, const Table *table, Lang lang, int night);
