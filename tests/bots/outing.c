#include "bots/outing.h"

#include "match/dealer.h"
#include "support/playout.h"
#include "support/test.h"

enum {
    PATIENT_GAMES = 80
};

void outing_start(Outing *outing, const Setup *setup, Rng rng) {
    *outing = (Outing){.log = log_new()};
    dealer_deal_seeded(&outing->deal, setup, &rng);
    for (int seat = 1; seat <= outing->deal.seat_count; seat++) {
        outing->kinds[seat] = BOT_KINDS[1 + rng_below(&rng, 3)];
        outing->bots[seat] = bot_new(outing->kinds[seat]);
    }
    match_start(&outing->match, &outing->deal, outing->bots, rng, &outing->log.sink);
    outing->rng = (Rng){rng_next(&rng)};
}

void outing_free(Outing *outing) {
    for (int seat = 1; seat <= outing->deal.seat_count; seat++) {
        bot_free(outing->bots[seat]);
    }
    log_free(&outing->log);
}

void play_games(uint64_t seed, Check check, void *tally) {
    for (size_t number = 0; number < OUTING_GAMES + PATIENT_GAMES; number++) {
        Rng rng = rng_stream(seed, number, 0);
        Setup setup = number < OUTING_GAMES ? playout_board_or_setup(number, &rng)
                                            : playout_patient_deck(number % 2);
        Outing outing;
        outing_start(&outing, &setup, rng);
        for (Act act; !game_is_over(&outing.match.game);) {
            assert_int_equal(match_propose(&outing.match, EVERYONE, &act), PROPOSAL_MADE);
            check(&outing, &act, tally);
            assert_int_equal(match_play(&outing.match, &act), ACCEPTED);
        }
        outing_free(&outing);
    }
}
