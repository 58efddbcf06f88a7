#include "planting.h"

#include "match/dealer.h"
#include "match/match.h"

enum {
    SEED = 1
};

// What has been said aloud, beside the truth.
typedef struct {
    Seats seer;      // the true one, if he has claimed it
    Seats rivals;    // who have claimed it falsely
    Seats believers; // all if he never had a rival, else those who last sided with him
    Seats cleared;   // the living whom he has called good
} Hearsay;

static Hearsay hearsay(const Game *game, const Log *log) {
    Hearsay heard = {0};
    size_t position = 0;
    for (const Event *event; (event = log_next(log, VIEWER_PUBLIC, &position, log->count));) {
        const Talk *talk = &event->talk;
        bool by_seer = game->role[talk->seat] == ROLE_SEER;
        if (event->kind != EVENT_TALK) {
            continue;
        }
        if (talk->kind == TALK_CLAIM && talk->value == ROLE_SEER) {
            *(by_seer ? &heard.seer : &heard.rivals) |= seat_bit(talk->seat);
        } else if (talk->kind == TALK_REPORT && talk->value == SIDE_GOOD && by_seer) {
            heard.cleared |= seat_bit(talk->target) & game->alive;
        } else if (talk->kind == TALK_SIDE) {
            heard.believers &= ~seat_bit(talk->seat);
            heard.believers |= game->role[talk->target] == ROLE_SEER ? seat_bit(talk->seat) : 0;
        }
    }
    heard.believers = heard.rivals ? heard.believers : EVERYONE;
    return heard;
}

static bool strike(Match *match, Seats victims) {
    int seat = seats_first(game_awaited(&match->game));
    Act act = {.move = move_of(seat, match->game.question.verb, seats_first(victims))};
    return victims && !role_is_wolf(match->game.role[seat]) && match_play(match, &act) == ACCEPTED;
}

static int exiled_by(const Game *game, const Act ballots[static SEAT_SLOTS]) {
    Game voted = *game;
    FOR_EACH_SEAT (seat, game_awaited(game)) {
        game_apply(&voted, ballots[seat].move, NULL);
    }
    return voted.step == STEP_PK ? NO_SEAT : voted.exiled;
}

static bool throw_vote(Match *match, int victim) {
    const Game *game = &match->game;
    Seats voters = game_awaited(game);
    Act ballots[SEAT_SLOTS];
    FOR_EACH_SEAT (seat, voters) {
        match_propose(match, seat_bit(seat), &ballots[seat]);
    }
    int wolf = exiled_by(game, ballots);
    if (!victim || !role_is_wolf(game->role[wolf])) {
        return false;
    }
    FOR_EACH_SEAT (seat, voters & ~game->of_class[CLASS_WOLF] & ~seat_bit(victim)) {
        if (ballots[seat].move.choice == wolf && exiled_by(game, ballots) != victim) {
            ballots[seat].move.choice = (uint8_t)victim;
        }
    }
    bool is_thrown = exiled_by(game, ballots) == victim;
    FOR_EACH_SEAT (seat, is_thrown ? voters : 0) {
        match_play(match, &ballots[seat]);
    }
    return is_thrown;
}

static bool plant(Match *match, const Log *log, Blunder blunder) {
    const Game *game = &match->game;
    if (blunder == BLUNDER_POISON && game->step == STEP_POISON) {
        Hearsay heard = hearsay(game, log);
        return (game_awaited(game) & heard.believers) && !(heard.rivals & game->alive) &&
               strike(match, heard.seer);
    }
    if (blunder == BLUNDER_SHOT && game->step == STEP_SHOT) {
        Hearsay heard = hearsay(game, log);
        return (game_awaited(game) & heard.believers) && strike(match, heard.cleared);
    }
    return blunder == BLUNDER_VOTE && game->step == STEP_VOTE &&
           game_awaited(game) == game->tally.voters &&
           throw_vote(match, seats_first(hearsay(game, log).cleared));
}

size_t planting_play(const Setup *setup, uint64_t number, Blunder blunder, Deal *deal, Log *log) {
    Rng shuffle = rng_stream(SEED, number, STREAM_DEAL);
    dealer_deal_seeded(deal, setup, &shuffle);
    Bot *bots[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, seats_up_to(deal->seat_count)) {
        bots[seat] = bot_new(BOT_USUAL);
    }
    Match match;
    match_start(&match, deal, bots, rng_stream(SEED, number, STREAM_PLAY), &log->sink);
    size_t planted = 0;
    for (Act act; !game_is_over(&match.game);) {
        size_t position = log->count;
        if (!planted && plant(&match, log, blunder)) {
            planted = position;
        } else if (match_propose(&match, EVERYONE, &act) != PROPOSAL_NONE) {
            match_play(&match, &act);
        }
    }
    FOR_EACH_SEAT (seat, seats_up_to(deal->seat_count)) {
        bot_free(bots[seat]);
    }
    return planted;
}
