// Once a game the detective may reveal himself, take the badge, and choose the day's exile alone.
#include "rules/exile.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

static Seats open_to(const Game *game) {
    Seats unable = game->marked[MARK_SPENT] | game->marked[MARK_CURSED];
    return game->step == STEP_DISCUSSION ? game->holders[ROLE_DETECTIVE] & ~unable : 0;
}

static void reveal(Game *game, Move move, Sink *sink) {
    game->marked[MARK_SPENT] |= seat_bit(move.seat);
    game->marked[MARK_ACCUSER] = seat_bit(move.seat);
    game->sheriff = game->rules.sheriff ? move.seat : NO_SEAT;
    TELL(sink, EVERYONE, EVENT_REVEALED, .seat = move.seat, .value = game->rules.sheriff);
}

const Interruption REVEAL_CUT_IN = {VERB_REVEAL, open_to, reveal, ONLY_YES};

static void open_accusation(Game *game, Sink *sink) {
    Seats accuser = game->marked[MARK_ACCUSER];
    flow_announce(game, accuser, sink);
    question_ask(&game->question, accuser, game->alive | MAY_DECLINE);
    game->question.not_self = accuser;
    question_bar(&game->question, game->flipped, REFUSED_FLIPPED);
    question_compel(&game->question, seats_first(accuser));
}

static void accuse(Game *game, Move move, Sink *sink) {
    game->tied = seat_or_nobody(move.choice);
    if (game->tied) {
        bool is_wolf = seats_has(cards_wolves(game), move.choice);
        game->owed_step = is_wolf ? STEP_SNIFF : STEP_BITE;
        TELL(sink, EVERYONE, EVENT_ACCUSED, .seat = move.seat, .target = move.choice,
             .value = is_wolf);
    }
}

static Step close_accusation(Game *game, Sink *sink) {
    return exile(game, seats_first(game->tied), sink);
}

const StepRules ACCUSATION_STEP = {
    .key = "accusation",
    .verb = VERB_ACCUSE,
    .open = open_accusation,
    .play = accuse,
    .close = close_accusation,
};
