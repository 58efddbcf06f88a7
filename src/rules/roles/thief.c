// The thief becomes one of the two spare cards, and must take a wolf if there is one.
#include "rules/night.h"
#include "rules/roles/roles.h"

static RoleSet spare_roles(const Game *game) {
    RoleSet spares = {0};
    roles_add(&spares, game->spare[0]);
    roles_add(&spares, game->spare[1]);
    return spares;
}

RoleSet thief_choices(const Game *game) {
    RoleSet wolves = {0};
    for (int i = 0; i < SPARE_CARDS; i++) {
        if (role_is_wolf(game->spare[i])) {
            roles_add(&wolves, game->spare[i]);
        }
    }
    return wolves.bits ? wolves : spare_roles(game);
}

static void tell(const Game *game, int seat, Sink *sink) {
    for (int i = 0; i < SPARE_CARDS; i++) {
        TELL(sink, seat_bit(seat), EVENT_SPARE, .seat = (uint8_t)seat, .value = game->spare[i]);
    }
}

static void narrow(const Game *game, int seat, Question *question) {
    Choices every_role = (choice_bit(ROLE_COUNT - 1) - 1) << 1;
    question_ask(question, seat_bit(seat), every_role);
    question_bar(question, ~spare_roles(game).bits, REFUSED_NOT_A_SPARE);
    question_bar(question, ~thief_choices(game).bits, REFUSED_MUST_TAKE_WOLF);
}

static void play(Game *game, Move move, Sink *sink) {
    cards_change(game, move.seat, (Role)move.choice, sink);
}

const StepRules THIEF_STEP = {
    NIGHT_STEP("thief", ROLE_THIEF),
    .nights = FIRST_NIGHT,
    .shows = SHOWS_ANSWER,
    .changes = NEWS_OF_CARDS,
    .verb = VERB_TAKE,
    .compulsory = step_always,
    .tell = tell,
    .narrow = narrow,
    .play = play,
};
