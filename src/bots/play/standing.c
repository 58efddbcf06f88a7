// Where each player stands with a mind, and it with the table.
#include "bots/play/mind.h"

enum {
    MANY_DOUBTS = 3 // two for an accusation, and one for a place in a pool
};

Seats mind_cleared(Mind *mind) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats cleared = 0;
    Seats saved = notes->secrets.healed;
    Seats framed = 0;
    Seats witnesses = notes_seers(notes) | notes->claimants[ROLE_WITCH];
    FOR_EACH_SEAT (seat, seats_below(suspicion, witnesses, 0.5F)) {
        cleared |= notes->conduct[seat].reported_good;
        saved |= notes->conduct[seat].vouches;
    }
    FOR_EACH_SEAT (
        seat,
        seats_above(suspicion, notes_seers(notes) | notes->liars | notes->backed_down, LIKELY)) {
        framed |= (notes->conduct[seat].reported_wolf | notes->conduct[seat].once_framed) &
                  ~notes_seers(notes);
    }
    cleared |= seats_below(suspicion, framed, mind_usual_suspicion(mind));
    cleared = seats_below(suspicion, cleared, LIKELY);
    // Wolves knife their own, so a save does not stand against a check or a rival claim, nor when
    // there is nowhere else to look.
    saved = seats_below(suspicion, saved ? saved & ~notes_marked(notes) : 0, ALL_BUT_SURE);
    bool has_room = !saved || (mind_others(mind) & ~(cleared | saved | notes_sole_claimants(notes) |
                                                     seat_bit(mind_conduct(mind)->side)));
    return cleared | (has_room ? saved : 0);
}

Seats mind_unchallenged(Mind *mind) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats seats = 0;
    Seats opponents = notes_rivals(notes, mind_conduct(mind)->side);
    FOR_EACH_SEAT (seat, mind_others(mind) & notes_sole_claimants(notes) & ~mind_impostors(mind)) {
        Seats holders = notes_may_contest(notes, seat);
        // In the other camp, a card whose holder may be dead is no shelter.
        bool is_hostile =
            seats_has(opponents, notes->conduct[seat].side) && (holders & notes->night_dead);
        bool is_untested = seats_has(notes->claimed_late, seat) && (holders & mind_others(mind));
        float limit = is_hostile    ? mind_usual_suspicion(mind) / 2
                      : is_untested ? LIKELY
                                    : ALL_BUT_SURE;
        seats |= suspicion[seat] <= limit ? seat_bit(seat) : 0;
    }
    return seats;
}

static Seats better_claimant(Mind *mind, Seats claimants) {
    const float *suspicion = mind_suspicion(mind);
    claimants = seats_narrow(claimants, ~mind->notes.conduct[mind_side(mind)].reported_wolf);
    // A pack that has the badge need not give up one of its own.
    claimants = seats_narrow(claimants, mind_pack_has_badge(mind) ? mind_friends(mind) : 0);
    int best = seats_first(claimants);
    FOR_EACH_SEAT (seat, claimants) {
        best = suspicion[seat] < suspicion[best] ? seat : best;
    }
    return seat_bit(best);
}

Seats mind_better_claimants(Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats better = 0;
    FOR_EACH_ROLE_IN (role, notes->claimed_roles) {
        Seats claimants = notes->claimants[role];
        bool is_duel = seats_several(claimants) && role_is_contestable(role) &&
                       role != notes->deck.leader && !seats_has(claimants, mind->seat);
        better |= is_duel ? better_claimant(mind, claimants) : 0;
    }
    return better;
}

int mind_side(Mind *mind) {
    Seats leaders = notes_leaders(&mind->notes);
    if (leaders & mind_backed(mind)) {
        return seats_first(leaders & mind_backed(mind));
    }
    Seats side = seats_several(leaders) ? seat_or_nobody(mind_conduct(mind)->side) & leaders
                                        : leaders & ~seat_bit(mind->seat);
    // At the ballot it can no longer say why it has turned, so that takes more.
    bool may_turn = seats_several(leaders) && mind->notes.view.step != STEP_VOTE;
    float limit = may_turn ? LIKELY : ALL_BUT_SURE;
    return seats_first(seats_below(mind_suspicion(mind), side, limit));
}

int mind_guide(Mind *mind) {
    Seats side = seat_or_nobody(mind_side(mind)) & mind_others(mind);
    Seats sheriff = seat_or_nobody(mind->notes.view.sheriff) & mind_others(mind);
    Seats proved = mind->notes.shown_good & mind_others(mind);
    sheriff &= side || !sheriff ? 0 : mind_cleared(mind) | proved | mind_unchallenged(mind);
    return seats_first(side ? side : sheriff ? sheriff : proved);
}

bool mind_awaits_seer(Mind *mind) {
    return seat_or_nobody(mind_side(mind)) & mind_others(mind) & ~mind->notes.spoke_today;
}

void mind_pressure(const Mind *mind, float pressure[static SEAT_SLOTS]) {
    const Notes *notes = &mind->notes;
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        pressure[seat] = 0;
    }
    FOR_EACH_SEAT (seat, mind_others(mind) & notes->spoke_today) {
        FOR_EACH_SEAT (target, notes->conduct[seat].urges) {
            pressure[target] += seat == notes->view.sheriff ? 1.5F : 1;
        }
    }
}

bool mind_is_doubted(const Mind *mind) {
    Seats heard = mind->notes.discussed & mind_others(mind);
    Seats accusers = mind->accusers & heard;
    int doubts =
        seats_count(accusers) + seats_count(accusers | notes_poolers(&mind->notes, mind->seat));
    return doubts >= MANY_DOUBTS && 4 * doubts > 3 * seats_count(heard);
}

bool mind_is_cornered(const Mind *mind) {
    const View *view = &mind->notes.view;
    if (view->step != STEP_DISCUSSION && view->step != STEP_PK) {
        return false;
    }
    // A table that has left the call to its sheriff will follow it.
    const Conduct *sheriff = &mind->notes.conduct[view->sheriff];
    if (seats_has(sheriff->urges, mind->seat) && !mind_unheard(mind) &&
        !(notes_rivals(&mind->notes, view->sheriff) & view->alive)) {
        return true;
    }
    float pressure[SEAT_SLOTS];
    mind_pressure(mind, pressure);
    return 3 * pressure[mind->seat] > (float)seats_count(view->alive) &&
           seats_above(pressure, view->alive, pressure[mind->seat] - 1) == seat_bit(mind->seat);
}

Seats mind_pool_today(const Mind *mind) {
    return seats_has(mind->notes.pooled_today, mind->seat) ? mind_conduct(mind)->pool : 0;
}

Seats mind_named_today(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats named = notes_accused_today(notes, seat_bit(mind->seat)) | notes_in_dispute(notes) |
                  mind_belied(mind) | mind_pool_today(mind);
    FOR_EACH_SEAT (seat, notes->spoke_today) {
        named |= notes->conduct[seat].urges;
    }
    return named;
}
