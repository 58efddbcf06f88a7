#include "rules/election.h"

#include "rules/speeches.h"
#include "rules/tally.h"

static Step elect(Game *game, int sheriff, Sink *sink) {
    game->election.due = false;
    game->sheriff = (uint8_t)sheriff;
    TELL(sink, EVERYONE, EVENT_ELECTED, .seat = (uint8_t)sheriff);
    return STEP_ANNOUNCEMENT;
}

// The election goes on to `next` only while there is a choice to make.
static Step unless_decided(Game *game, Step next, Sink *sink) {
    Seats candidates = game->election.candidates;
    return seats_several(candidates) ? next : elect(game, seats_first(candidates), sink);
}

Step election_begin(Game *game, Sink *sink) {
    if (!game->election.suspended) {
        return STEP_SIGN_UP;
    }
    game->election.candidates &= game->alive;
    game->election.voters &= game->alive;
    return unless_decided(game, STEP_LAST_CALL, sink);
}

void election_interrupt(Game *game, int wolf, bool loses_badge, Sink *sink) {
    Seats candidates = game->election.candidates;
    if (loses_badge || game->election.suspended || game->rules.badge_swallow == SWALLOW_SINGLE) {
        elect(game, NO_SEAT, sink);
    } else if (game->rules.explode_elects && seats_has(candidates, wolf) &&
               seats_count(candidates) == 2) {
        elect(game, seats_next_up(candidates, wolf), sink);
    } else {
        game->election.suspended = true;
        TELL(sink, EVERYONE, EVENT_SUSPENDED);
    }
}

static void open_sign_up(Game *game, Sink *sink) {
    flow_announce(game, 0, sink);
    question_ask(&game->question, game->alive, ONLY_YES | MAY_DECLINE);
}

static void play_sign_up(Game *game, Move move, Sink *sink) {
    (void)sink;
    game->election.candidates |= move.choice == YES ? seat_bit(move.seat) : 0;
}

static Step close_sign_up(Game *game, Sink *sink) {
    game->election.voters = game->alive & ~game->election.candidates;
    TELL(sink, EVERYONE, EVENT_CANDIDATES, .seats = game->election.candidates);
    return unless_decided(game, STEP_CAMPAIGN_LOT, sink);
}

const StepRules SIGN_UP_STEP = {
    .key = "sign_up",
    .verb = VERB_RUN,
    .sealed = true,
    .election = true,
    .open = open_sign_up,
    .play = play_sign_up,
    .close = close_sign_up,
};

static void open_campaign_lot(Game *game, Sink *sink) {
    (void)sink;
    question_ask(&game->question, seat_bit(LOT), EITHER_DIRECTION);
}

static void play_campaign_lot(Game *game, Move move, Sink *sink) {
    game->election.direction = move.choice;
    speeches_plan(game, game->election.candidates, NO_SEAT, move.choice);
    TELL(sink, EVERYONE, EVENT_DIRECTION, .seat = LOT, .value = move.choice);
}

const StepRules CAMPAIGN_LOT_STEP = {
    .key = "campaign_lot",
    .verb = VERB_LOT_DIRECTION,
    .election = true,
    .lot = 25,
    .open = open_campaign_lot,
    .play = play_campaign_lot,
    .then = STEP_CAMPAIGN,
};

static Step close_campaign(Game *game, Sink *sink) {
    return unless_decided(game, STEP_LAST_CALL, sink);
}

const StepRules CAMPAIGN_STEP = {SPEECH_STEP("campaign"), .election = true,
                                 .close = close_campaign};

static void play_withdrawal(Game *game, Move move, Sink *sink) {
    if (move.choice == DECLINE) {
        return;
    }
    game->election.candidates &= ~seat_bit(move.seat);
    TELL(sink, EVERYONE, EVENT_WITHDREW, .seat = move.seat);
    if (!seats_several(game->election.candidates)) {
        game->question.awaited = 0;
    } else if (game->step == STEP_CAMPAIGN) {
        speeches_cancel(game, move.seat, sink);
    }
}

static Seats may_withdraw(const Game *game) {
    return game->step == STEP_CAMPAIGN ? game->election.candidates : 0;
}

const Interruption WITHDRAWAL_CUT_IN = {VERB_WITHDRAW, may_withdraw, play_withdrawal, ONLY_YES};

static void open_last_call(Game *game, Sink *sink) {
    flow_announce(game, game->election.candidates, sink);
    question_ask(&game->question, game->election.candidates, ONLY_YES | MAY_DECLINE);
}

static Step close_last_call(Game *game, Sink *sink) {
    if (game->election.suspended && game->rules.resumed_voters == VOTERS_OTHERS) {
        game->election.voters = game->alive & ~game->election.candidates;
    }
    return unless_decided(game, STEP_ELECTION, sink);
}

const StepRules LAST_CALL_STEP = {
    .key = "last_call",
    .verb = VERB_WITHDRAW,
    .sealed = true,
    .election = true,
    .open = open_last_call,
    .play = play_withdrawal,
    .close = close_last_call,
};

static void open_ballot(Game *game, Sink *sink) {
    bool by_others = game->step == STEP_REELECTION && game->rules.reelect_voters == VOTERS_OTHERS;
    flow_announce(game, game->election.candidates, sink);
    tally_open(game, by_others ? game->alive & ~game->election.candidates : game->election.voters);
    question_bar(&game->question, ~game->election.candidates, REFUSED_NOT_A_CANDIDATE);
}

static Step close_election(Game *game, Sink *sink) {
    game->election.candidates = tally_publish(&game->tally, sink);
    game->is_third_ballot = false;
    bool descends = game->rules.pk_order == PK_ORDER_REVERSE && game->election.direction == UP;
    speeches_plan(game, game->election.candidates, NO_SEAT, descends ? DOWN : UP);
    return unless_decided(game, STEP_CAMPAIGN_PK, sink);
}

const StepRules ELECTION_STEP = {
    .key = "election",
    .verb = VERB_ELECT,
    .sealed = true,
    .election = true,
    .open = open_ballot,
    .play = tally_play,
    .close = close_election,
};

const StepRules CAMPAIGN_PK_STEP = {SPEECH_STEP("campaign_pk"), .election = true,
                                    .then = STEP_REELECTION};

static Step close_reelection(Game *game, Sink *sink) {
    Seats tied = game->election.candidates = tally_publish(&game->tally, sink);
    return speeches_plan_gallery(game, tied, 0) ? STEP_CAMPAIGN_GALLERY
                                                : elect(game, tally_only(tied), sink);
}

const StepRules REELECTION_STEP = {
    .key = "reelection",
    .verb = VERB_REELECT,
    .sealed = true,
    .election = true,
    .open = open_ballot,
    .play = tally_play,
    .close = close_reelection,
};

const StepRules CAMPAIGN_GALLERY_STEP = {SPEECH_STEP("campaign_gallery"), .election = true,
                                         .then = STEP_REELECTION};
