// The witch has one antidote and one poison. She is asked for each even when it is spent.
#include "rules/night.h"

static bool may_save_herself(const Game *game) {
    return game->rules.witch_self_save == SELF_SAVE_ALWAYS ||
           (game->rules.witch_self_save == SELF_SAVE_FIRST_NIGHT && game->day == 1);
}

static void wake(Game *game, int seat, Sink *sink) {
    Seats victim = game->tonight.named[VERB_KILL];
    bool spent = game->ever_named[VERB_HEAL] != 0;
    if (!spent || game->rules.witch_sees_knife == SEES_KNIFE_ALWAYS) {
        TELL(sink, seat_bit(seat), EVENT_VICTIM, .seat = (uint8_t)seat,
             .target = (uint8_t)seats_first(victim));
    }
    question_ask(&game->question, seat_bit(seat), game->alive | MAY_DECLINE);
    question_bar(&game->question, spent ? game->alive : 0, REFUSED_POTION_SPENT);
    question_bar(&game->question, ~victim, REFUSED_NOT_THE_VICTIM);
    question_bar(&game->question, may_save_herself(game) ? 0 : seat_bit(seat), REFUSED_SELF_SAVE);
}

const StepRules WITCH_STEP = {
    NIGHT_STEP("witch", ROLE_WITCH),
    .verb = VERB_HEAL,
    .wake = wake,
    .play = night_name,
};

static void open_poison(Game *game, Sink *sink) {
    (void)sink;
    if (!night_able(game, ROLE_WITCH)) {
        return;
    }
    bool used_tonight = game->tonight.named[VERB_HEAL] && !game->rules.witch_both_potions;
    night_ask_other(game, game->holder[ROLE_WITCH]);
    question_bar(&game->question, game->ever_named[VERB_POISON] ? game->alive : 0,
                 REFUSED_POTION_SPENT);
    question_bar(&game->question, used_tonight ? game->alive : 0, REFUSED_ONE_POTION);
}

const StepRules POISON_STEP = {
    .key = "poison",
    .role = ROLE_WITCH,
    .verb = VERB_POISON,
    .open = open_poison,
    .play = night_name,
    .close = night_next,
};
