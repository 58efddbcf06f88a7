#include "table/limit.h"

void limits_add(Limits *limits, const Game *game, int seat) {
    Refusal reason = game_limit(game, seat);
    Option asked = game_question(game, seat);
    if (reason == ACCEPTED || limits->count == MAX_LIMITS) {
        return;
    }
    if (reason == REFUSED_ONE_POTION) {
        return; // the form has said so, and it would read as a refusal of the first
    }
    // These only say what the question is about, unless they leave nothing.
    bool defines = reason == REFUSED_NOT_THE_VICTIM || reason == REFUSED_NOT_A_SPARE ||
                   reason == REFUSED_UNKNIFABLE;
    if (!defines || !option_picks(asked)) {
        limits->each[limits->count].verb = asked.verb;
        limits->each[limits->count++].reason = reason;
    }
}
