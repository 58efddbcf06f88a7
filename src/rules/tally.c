#include "rules/tally.h"

void tally_play(Game *game, Move move, Sink *sink) {
    (void)sink;
    tally_cast(&game->tally, move, WHOLE_VOTE);
}

bool tally_awaits_all(const Game *game, int verb) {
    return verb == game->question.verb && STEPS[game->step]->sealed &&
           VERBS[verb].shape == SHAPE_SEAT && game_awaited(game) == game->tally.voters;
}

void tally_take_result(Game *game, Seats leaders, Sink *sink) {
    game->tally = (Tally){.named = leaders, .is_uncounted = true};
    game->question.awaited = 0;
    FOR_EACH_SEAT (seat, leaders) {
        game->tally.total[seat] = WHOLE_VOTE;
    }
    TELL(sink, EVERYONE, EVENT_UNCOUNTED);
}

Seats tally_leaders(const Tally *tally) {
    Seats leaders = 0;
    int highest = 0;
    FOR_EACH_SEAT (seat, tally->named) {
        if (tally->total[seat] > highest) {
            highest = tally->total[seat];
            leaders = seat_bit(seat);
        } else if (tally->total[seat] == highest) {
            leaders |= seat_bit(seat);
        }
    }
    return leaders;
}

static void tell_ballots_for(const Tally *tally, int target, Sink *sink) {
    Seats voters = 0;
    FOR_EACH_SEAT (voter, tally->voters) {
        voters |= tally->ballot[voter] == target ? seat_bit(voter) : 0;
    }
    if (voters) {
        TELL(sink, EVERYONE, EVENT_BALLOTS, .target = (uint8_t)target, .seats = voters,
             .value = tally->total[target]);
    }
}

Seats tally_publish(const Tally *tally, Sink *sink) {
    Seats leaders = tally_leaders(tally);
    if (sink) {
        FOR_EACH_SEAT (target, tally->named) {
            tell_ballots_for(tally, target, sink);
        }
        tell_ballots_for(tally, DECLINE, sink);
        if (seats_several(leaders)) {
            TELL(sink, EVERYONE, EVENT_TIE, .seats = leaders);
        }
    }
    return leaders;
}
