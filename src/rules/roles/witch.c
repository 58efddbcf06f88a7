// The witch has one antidote and one poison. She is asked for each even when it is spent.
#include "rules/night.h"

static bool may_save_herself(const Game *game) {
    return game->rules.witch_self_save == SELF_SAVE_ALWAYS ||
           (game->rules.witch_self_save == SELF_SAVE_FIRST_NIGHT && game->day == 1);
}

static Seats victim(const Game *game) {
    return night_deed(game, LOT, VERB_KILL)->tonight.named;
}

static bool has_used(const Game *game, int seat, Verb potion) {
    return night_deed(game, seat, potion)->ever_named != 0;
}

static void tell_victim(const Game *game, int seat, Sink *sink) {
    if (!has_used(game, seat, VERB_HEAL) || game->rules.witch_sees_knife == SEES_KNIFE_ALWAYS) {
        TELL(sink, seat_bit(seat), EVENT_VICTIM, .seat = (uint8_t)seat,
             .target = (uint8_t)seats_first(victim(game)));
    }
}

static void narrow_antidote(const Game *game, int seat, Question *question) {
    question_bar(question, has_used(game, seat, VERB_HEAL) ? game->alive : 0, REFUSED_POTION_SPENT);
    question_bar(question, ~victim(game), REFUSED_NOT_THE_VICTIM);
    question_bar(question, may_save_herself(game) ? 0 : seat_bit(seat), REFUSED_SELF_SAVE);
}

const StepRules WITCH_STEP = {
    NIGHT_STEP("witch", ROLE_WITCH), NAMES(VERB_HEAL, 0), .shows = SHOWS_NEWS,
    .heeds = NEWS_OF_KNIFE,          .tell = tell_victim, .narrow = narrow_antidote,
};

static bool one_potion_a_night(const HouseRules *rules) {
    return !rules->witch_both_potions;
}

static void narrow_poison(const Game *game, int seat, Question *question) {
    bool has_healed = night_deed(game, seat, VERB_HEAL)->tonight.named != 0;
    question_bar(question, has_used(game, seat, VERB_POISON) ? game->alive : 0,
                 REFUSED_POTION_SPENT);
    question_bar(question, has_healed && one_potion_a_night(&game->rules) ? game->alive : 0,
                 REFUSED_ONE_POTION);
}

const StepRules POISON_STEP = {
    NIGHT_STEP("poison", ROLE_WITCH),
    NAMES(VERB_POISON, NOT_HIMSELF),
    .continues = true,
    .lent = true,
    .rebounds = true,
    .either_or = one_potion_a_night,
    .narrow = narrow_poison,
};
