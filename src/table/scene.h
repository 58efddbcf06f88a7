// What one screen, which the whole table or its judge shares, is to show now.
#pragma once

#include "table/table.h"

#define SCENES(ROW)                                                                  \
    ROW(WAIT, "wait")         /* for a bot, a result or a clock */                   \
    ROW(TURN, "turn")         /* behind a cover: see TurnKind */                     \
    ROW(CALL, "call")         /* eyes are closed; its seats are a secret, or none */ \
    ROW(FREE, "free")         /* a free discussion */                                \
    ROW(PAUSE, "pause")       /* anybody may speak up, until the host goes on */     \
    ROW(SPEECH, "speech")     /* one seat has the floor */                           \
    ROW(HANDS, "hands")       /* several answer together: see table_show_hands */    \
    ROW(QUESTION, "question") /* one open answer, for a seat or the whole pack */    \
    ROW(CARDS, "cards")       /* the judge must learn some: see CardQuestion */      \
    ROW(LOT, "lot")           /* he orders the speeches: see table_draw_lot */       \
    ROW(GO_ON, "go_on")       /* he has only to say or show something */

typedef enum {
#define ROW(name, key) SCENE_##name,
    SCENES(ROW)
#undef ROW
} SceneKind;

typedef struct {
    SceneKind kind;
    Seats seats; // whom it asks or shows
} Scene;

const char *scene_key(SceneKind kind);

Scene scene_now(const Table *table);

// The catalogue key of what the cover of a turn says, and of why it asks a dummy question.
const char *scene_cover_key(TurnKind turn);
const char *scene_dummy_key(TurnKind turn);
