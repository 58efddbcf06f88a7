#include "rules/chain.h"

#include "rules/speeches.h"
#include "rules/win.h"

static Step close_badge(Game *game, Sink *sink) {
    if (game->rules.vote_control) {
        game->result = (uint8_t)win_by_vote_control(game);
    }
    if (game->result == RESULT_NONE) {
        return (Step)game->chain.then;
    }
    TELL(sink, EVERYONE, EVENT_VOTE_CONTROL);
    return STEP_OVER;
}

static Step close_last_words(Game *game, Sink *sink) {
    return chain_badge_is_loose(game) ? STEP_BADGE : close_badge(game, sink);
}

Step chain_next(Game *game, Sink *sink) {
    game->result = (uint8_t)win_check(game);
    if (game->result != RESULT_NONE) {
        return STEP_OVER;
    }
    if (game->chain.shots) {
        return STEP_SHOT;
    }
    return game->chain.words ? STEP_LAST_WORDS : close_last_words(game, sink);
}

static void next_last_words(Game *game, Sink *sink) {
    const Chain *chain = &game->chain;
    bool opener_waits = seats_has(chain->words, chain->opener);
    speeches_give_floor(game, opener_waits ? chain->opener : seats_first(chain->words), sink);
}

static void open_last_words(Game *game, Sink *sink) {
    flow_announce(game, game->chain.words, sink);
    next_last_words(game, sink);
}

static void play_last_words(Game *game, Move move, Sink *sink) {
    game->chain.words &= ~seat_bit(move.seat);
    next_last_words(game, sink);
}

const StepRules LAST_WORDS_STEP = {
    .key = "last_words",
    .verb = VERB_DONE,
    .speech = true,
    .in_chain = true,
    .open = open_last_words,
    .play = play_last_words,
    .close = close_last_words,
};

void chain_lose_badge(Game *game, int seat, Sink *sink) {
    if (game->sheriff == seat) {
        game->sheriff = NO_SEAT;
        TELL(sink, EVERYONE, EVENT_BADGE_LOST, .seat = (uint8_t)seat);
    }
}

static void open_badge(Game *game, Sink *sink) {
    flow_announce(game, seat_bit(game->sheriff), sink);
    question_ask(&game->question, seat_bit(game->sheriff), game->alive | MAY_DECLINE);
    question_bar(&game->question, game->flipped, REFUSED_FLIPPED);
}

static void play_badge(Game *game, Move move, Sink *sink) {
    game->sheriff = move.choice;
    TELL(sink, EVERYONE, EVENT_BADGE, .seat = move.seat, .target = move.choice);
}

const StepRules BADGE_STEP = {
    .key = "badge",
    .verb = VERB_BADGE,
    .in_chain = true,
    .open = open_badge,
    .play = play_badge,
    .close = close_badge,
};
