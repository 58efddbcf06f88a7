// The thief becomes one of the two spare cards, and must take a wolf if there is one.
#include "rules/night.h"
#include "rules/roles/roles.h"

static uint32_t spare_roles(const Game *game) {
    return 1U << game->spare[0] | 1U << game->spare[1];
}

uint32_t thief_choices(const Game *game) {
    for (int i = 0; i < SPARE_CARDS; i++) {
        if (role_is_wolf(game->spare[i])) {
            return 1U << game->spare[i];
        }
    }
    return spare_roles(game);
}

static void wake(Game *game, int seat, Sink *sink) {
    for (int i = 0; i < SPARE_CARDS; i++) {
        TELL(sink, seat_bit(seat), EVENT_SPARE, .seat = (uint8_t)seat, .value = game->spare[i]);
    }
    question_ask(&game->question, seat_bit(seat), (1U << ROLE_COUNT) - (1U << ROLE_VILLAGER));
    question_bar(&game->question, ~spare_roles(game), REFUSED_NOT_A_SPARE);
    question_bar(&game->question, ~thief_choices(game), REFUSED_MUST_TAKE_WOLF);
}

static void play(Game *game, Move move, Sink *sink) {
    cards_change(game, move.seat, (Role)move.choice, sink);
}

const StepRules THIEF_STEP = {
    NIGHT_STEP("thief", ROLE_THIEF),
    .nights = FIRST_NIGHT,
    .verb = VERB_TAKE,
    .wake = wake,
    .play = play,
};
