#include "bots/play/reasons.h"

#include "bots/play/grounds.h"
#include "bots/play/outsiders.h"

static const float TRUSTED = 0.3F; // a suspicion

// It does not borrow a view from one whom it stands against, or from the other camp.
static Seats as_ally(Mind *mind, int seat) {
    const Conduct *own = mind_conduct(mind);
    int side = mind->notes.conduct[seat].side;
    Seats foes = own->suspects | own->reported_wolf | own->pool | seat_bit(own->ballot) |
                 mind->turn.rebuffed | mind_opposed(mind) |
                 seats_above(mind_suspicion(mind), notes_leaders(&mind->notes), 0.5F);
    bool is_foe = seats_has(foes, seat) || (side && seats_has(foes, side));
    return is_foe ? 0 : seats_below(mind_suspicion(mind), seat_or_nobody(seat), 0.5F);
}

static Search start_search(Mind *mind, const Talk *talk, bool favours) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    const Conduct *own = mind_conduct(mind);
    Seats self = seat_bit(mind->seat);
    Seats others = notes_table(notes) & ~self & ~seat_bit(talk->target);
    Seats discredited = mind_opposed(mind) | own->reported_wolf | notes->liars;
    FOR_EACH_SEAT (proved, notes->shown_good) {
        discredited |= notes_rivals(notes, proved);
    }
    Seats credible = seats_below(suspicion, others & ~discredited, 0.5F);
    Seats doubted = seats_above(
        suspicion, others & ~seat_bit(mind_side(mind)) & ~own->reported_good & ~own->vouches,
        LIKELY);
    int guide = favours ? NO_SEAT : mind_guide(mind);
    bool is_led = seats_has(notes->conduct[guide].urges, talk->target);
    int ally = is_led ? guide : mind->echoes[talk->target].accuser;
    return (Search){
        .notes = notes,
        .own = own,
        .his = &notes->conduct[talk->target],
        .self = self,
        .target = talk->target,
        .reputation = reputation_of(notes, talk->target, notes->spoke & ~self),
        .trusted = seats_below(suspicion, credible & notes_vouched(notes), TRUSTED),
        .suspected = doubted ? doubted & (notes_marked(notes) | notes->backed_down) : 0,
        .doubted = doubted,
        .credible = credible,
        .ally = favours || !ally ? 0 : others & as_ally(mind, ally),
        .is_led = is_led,
        .is_unexplained = mind->echoes[talk->target].is_unexplained,
        .guide = &notes->conduct[guide],
        .calls = talk->kind == TALK_URGE,
        .turns = talk->kind == TALK_REMARK,
        .stale = mind->turn.reasons,
    };
}

static bool is_most_doubted(Mind *mind, int target) {
    Seats open = mind_others(mind) & ~mind_cleared(mind) & ~mind_unchallenged(mind);
    bool is_most = seats_several(notes_poolers(&mind->notes, target) & ~seat_bit(mind->seat));
    FOR_EACH_SEAT (seat, open) {
        is_most &= mind->echoes[seat].doubts <= mind->echoes[target].doubts;
    }
    return is_most;
}

bool reason_give(Mind *mind, Talk *talk, Rng *rng) {
    const View *view = &mind->notes.view;
    bool favours = talk->kind != TALK_SUSPECT && talk->kind != TALK_URGE;
    const Conduct *own = mind_conduct(mind);
    Seats likewise = favours ? own->trusts : own->suspects | own->reported_wolf;
    if (seats_has(mind->turn.named & likewise, talk->target) && talk->kind != TALK_REMARK) {
        return true; // it has only just said why
    }
    Search search = start_search(mind, talk, favours);
    if (!favours) {
        offer(&search, "unenchanted",
              seats_has(view->enchanted, mind->seat) &&
                  seats_has(outsider_targets(mind) & ~view->enchanted, talk->target));
        grounds_of_proof(&search);
    }
    // It would rather give a reason that the table has not heard. Praise is not worth repeating.
    uint64_t heard = mind->echoes[talk->target].reasons;
    search.stale |= heard;
    if (search.count == 0) {
        (favours ? grounds_for : grounds_against)(&search);
    }
    search.stale = mind->turn.reasons;
    search.repeats = true;
    if (search.count == 0 && heard && talk->kind != TALK_TRUST) {
        (favours ? grounds_for : grounds_against)(&search);
    }
    bool has_grounds = search.count > 0;
    if (!has_grounds && search.calls) {
        search.is_most_doubted = is_most_doubted(mind, talk->target);
        grounds_of_last_resort(&search);
    }
    if (search.count > 0) {
        Reason reason = search.found[rng_below(rng, (uint32_t)search.count)];
        talk->text = reason.key;
        talk->reason_seats[0] = (uint8_t)reason.seat;
    }
    return has_grounds;
}
