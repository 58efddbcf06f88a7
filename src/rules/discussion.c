// The order of the day's speeches.
#include "rules/roles/roles.h"
#include "rules/speeches.h"

static void plan_discussion(Game *game, int origin, int direction) {
    speeches_plan(game, game->alive & ~silencer_silenced(game), origin, direction);
    game->round.closing = seat_or_nobody(game->sheriff);
    game->day_order = game->round;
}

static void open_order(Game *game, Sink *sink) {
    if (game->sheriff) {
        flow_announce(game, seat_bit(game->sheriff), sink);
        question_ask(&game->question, seat_bit(game->sheriff), EITHER_DIRECTION | MAY_DECLINE);
    } else {
        plan_discussion(game, seats_first(game->night_dead), UP);
    }
}

static void play_order(Game *game, Move move, Sink *sink) {
    bool one_dead = game->night_dead && !seats_several(game->night_dead);
    uint8_t direction = move.choice == DOWN ? DOWN : UP;
    plan_discussion(game, one_dead ? seats_first(game->night_dead) : game->sheriff, direction);
    TELL(sink, EVERYONE, EVENT_DIRECTION, .seat = move.seat, .value = direction);
}

static Step close_order(Game *game, Sink *sink) {
    (void)sink;
    return game->sheriff || game->night_dead ? STEP_DISCUSSION : STEP_SPEAKER_LOT;
}

const StepRules ORDER_STEP = {
    .key = "order",
    .verb = VERB_ORDER,
    .open = open_order,
    .play = play_order,
    .close = close_order,
};

static void open_speaker_lot(Game *game, Sink *sink) {
    (void)sink;
    question_ask(&game->question, seat_bit(LOT), game->alive);
}

static void play_speaker_lot(Game *game, Move move, Sink *sink) {
    plan_discussion(game, move.choice - 1, UP);
    TELL(sink, EVERYONE, EVENT_FIRST_SEAT, .target = move.choice);
}

const StepRules SPEAKER_LOT_STEP = {
    .key = "speaker_lot",
    .verb = VERB_LOT_SEAT,
    .lot = 36,
    .open = open_speaker_lot,
    .play = play_speaker_lot,
    .then = STEP_DISCUSSION,
};

static void open_discussion(Game *game, Sink *sink) {
    // This is their step: a duel or a reveal that is no longer offered would tell them anyway.
    elder_tell_cursed(
        game, (game->holders[ROLE_KNIGHT] | game->holders[ROLE_DETECTIVE]) & game->alive, sink);
    speeches_open(game, sink);
}

static Step close_discussion(Game *game, Sink *sink) {
    (void)sink;
    return game->marked[MARK_ACCUSER] & game->alive & ~game->marked[MARK_CURSED] ? STEP_ACCUSATION
                                                                                 : STEP_VOTE;
}

const StepRules DISCUSSION_STEP = {
    .key = "discussion",
    .verb = VERB_DONE,
    .speech = true,
    .open = open_discussion,
    .play = speeches_play,
    .close = close_discussion,
};
