#include "bots/play/reputation.h"

static void add_signals(Reputation *reputation, const Notes *notes, int target) {
    const NightNotes *night = notes_tonight(notes);
    FOR_EACH_SEAT (tamer, notes->claimants[ROLE_BEAR_TAMER] & night->ring & ~night->dead) {
        if (seats_has(notes_neighbours(notes, notes_night_count(notes), tamer), target)) {
            *(night->growled ? &reputation->growled_beside : &reputation->quiet_beside) |=
                seat_bit(tamer);
        }
    }
}

Reputation reputation_of(const Notes *notes, int target, Seats speakers) {
    Reputation reputation = {0};
    FOR_EACH_SEAT (seat, speakers) {
        const Conduct *conduct = &notes->conduct[seat];
        Seats bit = seat_bit(seat);
        reputation.condemned_by |= seats_has(conduct->reported_wolf, target) ? bit : 0;
        reputation.cleared_by |= seats_has(conduct->reported_good, target) ? bit : 0;
        reputation.signalled_by |= seats_has(conduct->signalled, target) ? bit : 0;
        reputation.vouched_by |= seats_has(conduct->vouches, target) ? bit : 0;
        reputation.suspected_by |= seats_has(conduct->suspects, target) ? bit : 0;
        reputation.urged_by |= seats_has(conduct->urges, target) ? bit : 0;
    }
    add_signals(&reputation, notes, target);
    return reputation;
}
