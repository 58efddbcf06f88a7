#include "season/awards.h"

const char *const AWARD_KEYS[AWARD_COUNT] = {
    [AWARD_MVP] = "mvp", [AWARD_BEST_LOSER] = "best_loser", [AWARD_BLAME] = "blame"};

static const Tenths AWARD_POINTS[AWARD_COUNT] = {[AWARD_MVP] = 2 * ONE_POINT,
                                                 [AWARD_BEST_LOSER] = ONE_POINT + HALF_POINT,
                                                 [AWARD_BLAME] = -ONE_POINT};

// By lives, then by points, then the lowest seat. A `sign` of -1 finds the worst.
static int best_of(const Scorecard *card, Seats seats, int sign) {
    int best = seats_first(seats);
    FOR_EACH_SEAT (seat, seats) {
        int lead = card->of[seat].lives - card->of[best].lives;
        lead = lead ? lead : card->of[seat].points - card->of[best].points;
        best = sign * lead > 0 ? seat : best;
    }
    return best;
}

static int propose(const Scorecard *card, Award award, Seats free_seats) {
    if (award == AWARD_MVP) {
        return best_of(card, card->winners & free_seats, 1);
    }
    if (award == AWARD_BEST_LOSER) {
        return best_of(card, card->winners ? free_seats & ~card->winners : 0, 1);
    }
    int worst = best_of(card, scorecard_village(card) & free_seats, -1);
    return card->result == RESULT_WOLVES && seats_has(card->erred, worst) ? worst : NO_SEAT;
}

bool award_fits(const Scorecard *card, Award award, int seat) {
    return seat == NO_SEAT || !card->winners ||
           seats_has(card->winners, seat) == (award == AWARD_MVP);
}

void awards_settle(HostRuling *ruling, Scorecard *card) {
    Seats free_seats = card->seats;
    for (Award award = 0; award < AWARD_COUNT; award++) {
        if (ruling->decided[award]) {
            free_seats &= ~seat_bit(ruling->holder[award]);
        }
    }
    for (Award award = 0; award < AWARD_COUNT; award++) {
        if (!ruling->decided[award]) {
            ruling->holder[award] = propose(card, award, free_seats);
            free_seats &= ~seat_bit(ruling->holder[award]);
        }
    }
    FOR_EACH_SEAT (seat, card->seats) {
        card->of[seat].points += ruling->adjustment[seat];
        for (Award award = 0; award < AWARD_COUNT; award++) {
            card->of[seat].points += ruling->holder[award] == seat ? AWARD_POINTS[award] : 0;
        }
    }
}
