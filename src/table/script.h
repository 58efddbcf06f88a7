// What the judge says aloud, made from public facts alone: calls, results, reminders and the bots'
// speeches. Where eyes stay open round one screen, people read the rest, and only the last two are.
#pragma once

#include "table/table.h"

// What a sentence tells the table to do.
typedef enum {
    EYES_STAY,
    EYES_CLOSE, // those who were called
    EYES_ALL_CLOSE,
    EYES_ALL_OPEN,
} Eyes;

typedef struct {
    Buffer text;
    Eyes eyes;
} ScriptLine;

typedef struct {
    ScriptLine *lines;
    size_t count;
    size_t capacity;
} Script;

// How far a voice has had it. Zeroed, it has had nothing.
typedef struct {
    GameId game;
    int epoch;
    size_t items;
    PromptId moment;
    int reminders;
} ScriptPlace;

ScriptPlace script_end(const Table *table);

// The sentences that follow `from`. In a game that is new to the voice that is only the present
// night call, and after an undo its notice and the present call. `by_judge`: the voice belongs to
// someone who sees every card.
Script script_since(const Table *table, const ScriptPlace *from, Lang lang, bool by_judge);

// All that a notebook's judge has to say since his last entry.
Script script_of_notebook(const Table *table, Lang lang);

void script_free(Script *script);
