// What the judge says aloud at a room's table. It is made from public facts alone.
// Each function appends sentences to the JSON list `speak`.
#pragma once

#include "narration/narrator.h"
#include "server/room.h"

#include <jansson.h>

// `view` is the speaker's, before it hears the item.
void script_item(json_t *speak, const Narrator *narrator, const Room *room, const View *view,
                 const Item *item);

// The present call again, for a table that has lost its place.
void script_call(json_t *speak, const Narrator *narrator, const View *view);

// Whose turn it is to shoot, if anyone's.
void script_turn(json_t *speak, const Narrator *narrator, const TableStatus *status);

void script_reminder(json_t *speak, const Narrator *narrator, const TableStatus *status,
                     const View *view);

// Moves the text, if there is any, to the end of the list.
void sentences_add(json_t *list, Buffer *text);
