// The `speak` section: what the judge says aloud at a room's table, made from public facts alone.
#pragma once

#include "room/room.h"

// How far a device has had it. Zeroed, it has had nothing.
typedef struct {
    GameId game;
    int epoch;
    size_t items;
    PromptId moment;
    int reminders;
} ScriptPlace;

ScriptPlace script_end(const Room *room);

// Appends the sentences that follow `from`, as JSON strings. In a game that is new to the device
// that is only the present night call, and after an undo its notice and the present call.
void script_write(Buffer *out, const Room *room, const ScriptPlace *from, Lang lang, bool by_judge);
