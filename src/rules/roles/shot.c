// A dead shooter takes somebody with him, or holds his fire.
#include "rules/chain.h"
#include "rules/death.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

static void open_shot(Game *game, Sink *sink) {
    (void)sink;
    question_ask(&game->question, seat_bit(seats_first(game->chain.shots)),
                 game->alive | MAY_DECLINE);
}

static void play_shot(Game *game, Move move, Sink *sink) {
    Chain *chain = &game->chain;
    chain->shots &= ~seat_bit(move.seat);
    if (move.choice == DECLINE) {
        return;
    }
    Role role = game->role[move.seat];
    Cause cause = role == ROLE_HUNTER      ? CAUSE_HUNTER_SHOT
                  : role == ROLE_WOLF_KING ? CAUSE_KING_SHOT
                                           : CAUSE_ROBOT_SHOT;
    Seats spared = phantom_king_spared(game, move.choice);
    chain->suspects &= ~seat_bit(move.seat);
    TELL(sink, EVERYONE, EVENT_SHOT, .seat = move.seat, .target = move.choice,
         .value = (uint8_t)(game->deck_shooters == 1 ? role : ROLE_NONE), .seats = spared);
    phantom_king_survives(game, move.choice, sink);
    death_by_day(game, death_cause(game, seat_bit(move.choice) & ~spared, cause),
                 seats_has(chain->words, move.seat), sink);
}

const StepRules SHOT_STEP = {
    .key = "shot",
    .verb = VERB_SHOOT,
    .in_chain = true,
    .open = open_shot,
    .play = play_shot,
    .close = chain_next,
};
