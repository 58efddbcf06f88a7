#include "rules/exile.h"

#include "rules/chain.h"
#include "rules/death.h"
#include "rules/roles/roles.h"
#include "rules/speeches.h"
#include "rules/tally.h"

Step exile(Game *game, int seat, Sink *sink) {
    if (seat == NO_SEAT) {
        TELL(sink, EVERYONE, EVENT_EXILED, .seat = NO_SEAT);
        return STEP_NIGHTFALL;
    }
    if (phantom_king_survives(game, seat, sink) || blood_moon_reprieve(game, seat, sink)) {
        return STEP_NIGHTFALL;
    }
    chain_begin(game, seat, STEP_NIGHTFALL);
    if (!idiot_flip(game, seat, sink)) {
        game->exiled = (uint8_t)seat;
        TELL(sink, EVERYONE, EVENT_EXILED, .seat = (uint8_t)seat);
        death_by_day(game, death_cause(game, seat_bit(seat), CAUSE_EXILE), chain_words_by_day(game),
                     sink);
    }
    return chain_next(game, sink);
}

static void open_ballot(Game *game, Seats voters, Seats candidates, Sink *sink) {
    flow_announce(game, candidates, sink);
    tally_open(game, voters & ~game->flipped & ~vote_banner_banned(game));
    question_bar(&game->question, game->flipped, REFUSED_FLIPPED);
    question_bar(&game->question, ~candidates, REFUSED_NOT_TIED);
    game->question.not_self = game->rules.self_vote ? 0 : voters;
}

static void open_vote(Game *game, Sink *sink) {
    open_ballot(game, game->alive, game->alive & ~game->flipped, sink);
}

static Seats count_ballots(Game *game, Sink *sink) {
    crow_add_vote(game, sink);
    return tally_publish(&game->tally, sink);
}

static void play_ballot(Game *game, Move move, Sink *sink) {
    (void)sink;
    int extra_halves = move.seat == game->sheriff ? tally_sheriffs_extra(game) : 0;
    tally_cast(&game->tally, move, WHOLE_VOTE + extra_halves);
}

Step exile_after_vote(Game *game, Sink *sink) {
    if (!seats_several(game->tied) || game->rules.tie == TIE_NONE) {
        return exile(game, tally_only(game->tied), sink);
    }
    if (game->rules.tie == TIE_LOT) {
        return STEP_TIE_LOT;
    }
    if (game->rules.tie == TIE_SHERIFF && game->sheriff) {
        return STEP_TIE_DECISION;
    }
    Seats speakers = game->tied & ~silencer_silenced(game);
    game->is_third_ballot = false;
    if (game->rules.pk_order == PK_ORDER_REVERSE) {
        speeches_plan_reversed(game, speakers, game->day_order);
    } else {
        speeches_plan(game, speakers, NO_SEAT, UP);
    }
    return STEP_PK;
}

static Step close_vote(Game *game, Sink *sink) {
    game->tied = count_ballots(game, sink);
    return sequence_prince_may_rewind(game) ? STEP_REWIND : exile_after_vote(game, sink);
}

const StepRules VOTE_STEP = {
    .key = "vote",
    .verb = VERB_VOTE,
    .sealed = true,
    .open = open_vote,
    .play = play_ballot,
    .close = close_vote,
};

const StepRules PK_STEP = {SPEECH_STEP("pk"), .then = STEP_REVOTE};

const StepRules GALLERY_STEP = {SPEECH_STEP("gallery"), .then = STEP_REVOTE};

static void open_revote(Game *game, Sink *sink) {
    Seats voters = game->rules.pk_voters == PK_VOTERS_ALL ? game->alive : game->alive & ~game->tied;
    open_ballot(game, voters, game->tied, sink);
}

static Step close_revote(Game *game, Sink *sink) {
    game->tied = count_ballots(game, sink);
    return speeches_plan_gallery(game, game->tied, silencer_silenced(game))
               ? STEP_GALLERY
               : exile(game, tally_only(game->tied), sink);
}

const StepRules REVOTE_STEP = {
    .key = "revote",
    .verb = VERB_REVOTE,
    .sealed = true,
    .open = open_revote,
    .play = play_ballot,
    .close = close_revote,
};

static void ask_to_break_tie(Game *game, int mover) {
    question_ask(&game->question, seat_bit(mover), game->alive);
    question_bar(&game->question, ~game->tied, REFUSED_NOT_TIED);
}

static void open_tie_lot(Game *game, Sink *sink) {
    (void)sink;
    ask_to_break_tie(game, LOT);
}

static void open_tie_decision(Game *game, Sink *sink) {
    flow_announce(game, game->tied, sink);
    ask_to_break_tie(game, game->sheriff);
}

static void play_tie_break(Game *game, Move move, Sink *sink) {
    game->tied = seat_bit(move.choice);
    TELL(sink, EVERYONE, EVENT_TIE_BROKEN, .seat = move.seat, .target = move.choice);
}

static Step close_tie_break(Game *game, Sink *sink) {
    return exile(game, seats_first(game->tied), sink);
}

const StepRules TIE_LOT_STEP = {
    .key = "tie_lot",
    .verb = VERB_LOT_SEAT,
    .lot = 41,
    .open = open_tie_lot,
    .play = play_tie_break,
    .close = close_tie_break,
};

const StepRules TIE_DECISION_STEP = {
    .key = "tie_decision",
    .verb = VERB_DECIDE,
    .open = open_tie_decision,
    .play = play_tie_break,
    .close = close_tie_break,
};
