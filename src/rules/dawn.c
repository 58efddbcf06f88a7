#include "rules/dawn.h"

#include "rules/chain.h"
#include "rules/death.h"
#include "rules/election.h"
#include "rules/flow.h"
#include "rules/roles/roles.h"

void dawn_announce(const Game *game, Sink *sink) {
    TELL(sink, EVERYONE, EVENT_NIGHT_DEAD, .seats = game->night_dead);
    if (cards_in_deck(game, ROLE_SILENCER)) {
        TELL(sink, EVERYONE, EVENT_SILENCED, .seat = (uint8_t)seats_first(silencer_silenced(game)));
    }
    if (cards_in_deck(game, ROLE_VOTE_BANNER)) {
        TELL(sink, EVERYONE, EVENT_BANNED, .seat = (uint8_t)seats_first(vote_banner_banned(game)));
    }
}

static void mark_night_dead(Game *game, Sink *sink) {
    dawn_announce(game, sink);
    chain_begin(game, NO_SEAT, STEP_ORDER);
    game->chain.by_night = game->chain.holds_night_dead = true;
    death_mark(game, game->night_dead, chain_words_by_night(game) ? game->night_dead : 0, sink);
}

static Step close_announcement(Game *game, Sink *sink) {
    mark_night_dead(game, sink);
    return chain_next(game, sink);
}

const StepRules ANNOUNCEMENT_STEP = {.key = "announcement", .close = close_announcement};

static bool night_ends_the_game(const Game *game) {
    Game announced = *game;
    announced.step = STEP_ANNOUNCEMENT;
    mark_night_dead(&announced, NULL);
    return win_check(&announced) != RESULT_NONE;
}

static Step close_dawn(Game *game, Sink *sink) {
    game->exiled = NO_SEAT;
    TELL(sink, EVERYONE, EVENT_DAY, .value = game->day);
    elder_tell_cursed(game, game->alive, sink);
    bear_tamer_at_dawn(game, sink);
    if (game->election.due && !night_ends_the_game(game)) {
        return election_begin(game, sink);
    }
    return STEP_ANNOUNCEMENT;
}

const StepRules DAWN_STEP = {.key = "dawn", .close = close_dawn};
