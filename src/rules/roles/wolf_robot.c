// Once a game the wolf robot learns a role. He shows it from then on, and from the next night
// shares its step, if that is `lent`. A werewolf lends a second knife, and the hunter his shot.
#include "rules/night.h"
#include "rules/roles/roles.h"

static void learn(Game *game, Move move, Sink *sink) {
    night_name(game, move, sink);
    Seats teacher = night_deed(game, move.seat, VERB_LEARN)->tonight.landed;
    if (!teacher) {
        return;
    }
    Role role = game->role[seats_first(teacher)];
    Seats robot = seat_bit(move.seat);
    game->learned = (uint8_t)role;
    game->learned_night = game->day;
    if (ROLES[role].reads_as == SIDE_GOOD) {
        game->reading_wolf &= ~robot;
        game->marked[MARK_DISGUISED] |= role_is_wolf(role) ? 0 : robot;
    }
}

const StepRules WOLF_ROBOT_STEP = {
    NIGHT_STEP("wolf_robot", ROLE_WOLF_ROBOT),
    .verb = VERB_LEARN,
    .limits = NOT_HIMSELF | ONCE_A_GAME,
    .play = learn,
    ANSWERS(night_show_role),
    .changes = NEWS_OF_TARGETS,
};

static void open_second_knife(Game *game, Sink *sink) {
    night_wake(game, wolf_robot_borrowing(game, ROLE_WEREWOLF), sink);
}

static void narrow_second_knife(const Game *game, int seat, Question *question) {
    question_bar(question, seats_has(game->pack, seat) ? 0 : game->alive, REFUSED_OUTSIDE_PACK);
    pack_bar_targets(game, question);
}

const StepRules SECOND_KNIFE_STEP = {
    .key = "second_knife",
    .role = ROLE_WOLF_ROBOT,
    .nights = LATER_NIGHTS,
    NAMES(VERB_STAB, ONCE_A_GAME),
    .open = open_second_knife,
    .narrow = narrow_second_knife,
    .close = night_next,
};
