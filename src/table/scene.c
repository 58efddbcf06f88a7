#include "table/scene.h"

const char *scene_key(SceneKind kind) {
    static const char *const KEYS[] = {
#define ROW(name, key) key,
        SCENES(ROW)
#undef ROW
    };
    return KEYS[kind];
}

Scene scene_now(const Table *table) {
    const TableStatus *status = table_status(table);
    Seats seats = table_at_screen(table);
    bool night = table_public_view(table)->night;
    if (status->turn != TURN_NONE) {
        return (Scene){SCENE_TURN, seat_bit(seats_first(status->turn_seats))};
    }
    if (night && status->seating == SEATING_CALLED) {
        return (Scene){SCENE_CALL, seats};
    }
    if (status->cards_wanted.count > 0) {
        return (Scene){SCENE_CARDS, 0};
    }
    if (status->judges_lot.choices) {
        return (Scene){SCENE_LOT, 0};
    }
    if (status->free_discussion) {
        return (Scene){SCENE_FREE, 0};
    }
    if (status->open_pause) {
        return (Scene){SCENE_PAUSE, 0};
    }
    if (!seats) {
        return (Scene){status->waits_for_judge ? SCENE_GO_ON : SCENE_WAIT, 0};
    }
    if (table_prompt(table, seats_first(seats))->decision.options[0].verb == VERB_DONE) {
        return (Scene){SCENE_SPEECH, seat_bit(seats_first(seats))};
    }
    return (Scene){seats_several(seats) && !night ? SCENE_HANDS : SCENE_QUESTION, seats};
}

const char *scene_cover_key(TurnKind turn) {
    static const char *const KEYS[] = {[TURN_CARD] = "cover.card",
                                       [TURN_NIGHT] = "cover.night",
                                       [TURN_SHOT] = "cover.shot",
                                       [TURN_CALL] = "cover.news"};
    return KEYS[turn];
}

const char *scene_dummy_key(TurnKind turn) {
    return turn == TURN_SHOT ? "turn.no_shot" : "turn.nothing_tonight";
}
