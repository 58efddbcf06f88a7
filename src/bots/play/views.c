#include "bots/play/views.h"

#include "bots/play/bloc.h"
#include "bots/play/choices.h"
#include "bots/play/outsiders.h"
#include "bots/play/reasons.h"
#include "bots/play/remarks.h"
#include "bots/play/stakes.h"

enum {
    SUSPECTS_TRIED = 3
};

static const float CONVERTS_BELOW = 0.25F; // the suspicion of a claimant whom it has opposed
static const float EARLY_SHARE = 0.6F;     // of the table, still to be heard

static bool say_with(TalkKind kind, int target, const char *reason, Talk *talk) {
    *talk = (Talk){
        .seat = talk->seat, .kind = (uint8_t)kind, .target = (uint8_t)target, .text = reason};
    return target != NO_SEAT;
}

static bool say_view(Mind *mind, TalkKind kind, int target, Rng *rng, Talk *talk) {
    if (!say_with(kind, target, NULL, talk)) {
        return false;
    }
    reason_give(mind, talk, rng);
    return true;
}

static Seats beside_tamers(const Notes *notes) {
    Seats seats = 0;
    FOR_EACH_SEAT (tamer, notes->claimants[ROLE_BEAR_TAMER] & notes->view.alive) {
        seats |= notes_neighbours(notes, notes_night_count(notes), tamer);
    }
    return seats;
}

// A dying wolf's word, good or bad, would only draw eyes to his pack.
static Seats nameable(const Mind *mind) {
    return mind_others(mind) & ~(mind_is_dying_wolf(mind) ? mind_friends(mind) : 0);
}

// Those of whom anything is known. A view of anybody else would be a guess.
static Seats discussable(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats known = notes->had_floor | beside_tamers(notes);
    FOR_EACH_SEAT (seat, notes->spoke) {
        known |= conduct_reported(&notes->conduct[seat]);
    }
    return notes->view.day > 1 ? nameable(mind) : known & nameable(mind);
}

// Nobody changes sides without saying so, whether the claimant is alive or dead.
static bool say_change_of_side(Mind *mind, Rng *rng, Talk *talk) {
    const Conduct *own = mind_conduct(mind);
    Seats opposed = mind_opposed(mind);
    if (!opposed || mind->turn.lines[TALK_SIDE] || mind_backed(mind) || mind_is_dying_wolf(mind) ||
        seats_has(notes_leaders(&mind->notes), mind->seat)) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    FOR_EACH_SEAT (mate, mind_unaccused_mates(mind) & notes_leaders(&mind->notes)) {
        opposed &= ~notes_rivals(&mind->notes, mate); // it would have to turn on him
    }
    Seats believed = seats_below(suspicion, opposed & ~own->reported_wolf,
                                 own->side && !mind_side(mind) ? 0.5F : CONVERTS_BELOW);
    return say_with(TALK_SIDE, pick_lowest(suspicion, believed, rng), CONVERTED, talk);
}

bool views_on_conversion(Mind *mind, Rng *rng, Talk *talk) {
    int claimant = mind->turn.converted;
    return claimant && notes_rivals(&mind->notes, claimant) &&
           say_with(TALK_REMARK, claimant, NULL, talk) && reason_give(mind, talk, rng);
}

// It says once which claimant it believes, and again each day while he is contested.
static bool say_side(Mind *mind, Rng *rng, Talk *talk) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    Seats leaders = notes_leaders(notes) & mind_others(mind);
    if (mind->turn.lines[TALK_SIDE] || seats_has(notes_leaders(notes), mind->seat) || !leaders) {
        return false;
    }
    Seats backed = leaders & mind_backed(mind);
    leaders &= ~mind_opposed(mind);
    // It stands by its badge ballot on less than would make it choose.
    const float *suspicion = mind_suspicion(mind);
    Seats believed = seats_below(suspicion, leaders, mind->style->sides_below) |
                     seats_below(suspicion, leaders & seat_or_nobody(own->side), 0.5F);
    int leader = backed ? seats_first(backed) : pick_lowest(suspicion, believed, rng);
    Seats said = (notes_rivals(notes, leader) & notes->view.alive) ? own->trusts & own->judged_today
                                                                   : own->trusts;
    return !seats_has(said | own->reported_wolf | mind->turn.named, leader) &&
           say_view(mind, TALK_SIDE, leader, rng, talk);
}

// It vouches once for each of the clearly good, if it can say why.
static bool say_trust(Mind *mind, Rng *rng, Talk *talk) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    const int *lines = mind->turn.lines;
    if (lines[TALK_TRUST] || lines[TALK_SIDE] || lines[TALK_SAVED] || lines[TALK_PLAN] ||
        lines[TALK_SUSPECT] || seats_has(notes->pooled_today, mind->seat)) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats known = notes->spoke | mind_cleared(mind) | beside_tamers(notes);
    Seats said = own->trusts | conduct_reported(own) | notes->shown_good | seat_bit(own->ballot);
    if (mind_is_wolf(mind) && notes->view.day > 1 && stakes_are_final(mind)) {
        return false; // the pack may need its votes against anybody
    }
    Seats fresh =
        nameable(mind) & known & ~said & ~notes_rivals(notes, mind->seat) & ~notes_leaders(notes);
    Seats pool =
        seats_below(suspicion, fresh, mind_usual_suspicion(mind) * mind->style->trusts_below);
    return say_view(mind, TALK_TRUST, pick_lowest(suspicion, pool, rng), rng, talk) && talk->text;
}

// Those whom it could speak against without contradicting itself.
static Seats accusable(const Mind *mind) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    // To tell of a save is not to vouch against a check or a lie.
    Seats trusted_now = mind->turn.named & own->trusts &
                        ~(own->vouches & (notes_condemned(notes) | mind_belied(mind)));
    Seats seats =
        discussable(mind) & ~notes->view.flipped & ~notes->view.lovers & ~own->reported_good &
        ~trusted_now & ~mind->turn.cited & ~mind_backed(mind) &
        ~(notes->secrets.plan.bluffing & mind_unaccused_mates(mind)) &
        ~(mind->turn.lines[TALK_PLAN] ? seat_bit(own->plan[0]) | seat_bit(own->plan[1]) : 0);
    // A claim gets the benefit of the doubt while somebody may yet contest it.
    FOR_EACH_SEAT (seat, seats & ~notes->claimants[ROLE_VILLAGER] & ~notes_condemned(notes)) {
        Role claim = (Role)notes->conduct[seat].claim;
        bool pending = role_is_god(claim) && !seats_has(notes->liars, seat) &&
                       !notes_rivals(notes, seat) && (notes->unanswered[claim] & mind_others(mind));
        if (pending && !seats_has(notes->conduct[seat].reported_wolf, mind->seat)) {
            seats &= ~seat_bit(seat);
        }
    }
    return seats;
}

// Whom it calls on the table to exile, if anybody. A call is a promise of its own vote, so while
// the seer or on the first day most of the table is still to be heard it makes one only if it is
// sure.
static int choose_call(Mind *mind, Rng *rng) {
    const View *view = &mind->notes.view;
    // After the detective's reveal there is no vote to call for, and a flipped idiot has none
    // to promise, so it only names its suspect.
    if (outsider_courts_exile(mind) || seats_has(view->alive, view->accuser) ||
        seats_has(view->flipped, mind->seat)) {
        return NO_SEAT;
    }
    if (view->step == STEP_PK) {
        Seats befriended = mind->turn.cited | mind_conduct(mind)->reported_good |
                           (mind->turn.named & mind_conduct(mind)->trusts);
        return choose_accused(mind, view->called & ~befriended, EVERYONE, rng);
    }
    if (view->step != STEP_DISCUSSION) {
        return NO_SEAT;
    }
    Seats unheard = mind_unheard(mind);
    int target = choose_accused(mind, mind_others(mind) & ~view->flipped, accusable(mind), rng);
    if (!target && !unheard) {
        return choose_accused(mind, accusable(mind), EVERYONE, rng);
    }
    bool is_early = view->day == 1 &&
                    (float)seats_count(unheard) > EARLY_SHARE * (float)seats_count(view->alive);
    float needed = notes_await_leader(&mind->notes) || is_early
                       ? LIKELY
                       : mind_usual_suspicion(mind) * mind->style->urges_above;
    if (mind_awaits_seer(mind) && !seats_has(notes_marked(&mind->notes), target)) {
        needed = ALL_BUT_SURE;
    }
    bool sums_up = !unheard || mind->seat == view->sheriff;
    return sums_up || seats_has(mind_belied(mind), target) || mind_suspicion(mind)[target] > needed
               ? target
               : NO_SEAT;
}

// The sheriff needs something to sum up, and after the first day everybody has a view.
static bool owes_name(Mind *mind) {
    const Notes *notes = &mind->notes;
    return notes->view.step == STEP_DISCUSSION &&
           (notes->view.day > 1 || notes->view.accuser ||
            (!notes_await_leader(notes) && !seats_several(notes_leaders(notes))));
}

// A call with no grounds comes only from the sheriff, or late in a day that nobody will sum up.
static bool must_call(Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats unheard = mind_unheard(mind);
    Seats summing = seat_or_nobody(notes->view.sheriff) | seat_or_nobody(mind_guide(mind));
    if (notes->view.step == STEP_PK || mind->seat == notes->view.sheriff) {
        return true;
    }
    return !(summing & unheard) && 2 * seats_count(unheard) < seats_count(notes->view.alive);
}

static Seats open_to_doubt(Mind *mind) {
    int side = mind_side(mind);
    Seats needed = bloc_may_win_today(mind) ? bloc_savable(mind) : 0;
    return accusable(mind) & ~needed & ~mind->turn.named & ~mind_cleared(mind) &
           ~mind_unchallenged(mind) & ~seat_bit(side) & ~mind->notes.conduct[side].reported_good &
           ~mind_better_claimants(mind) &
           ~seats_below(mind_suspicion(mind), notes_leaders(&mind->notes), 0.5F);
}

// It names the likeliest against whom it has grounds. With a call to make, only a new one.
static bool say_suspicion(Mind *mind, int call, Rng *rng, Talk *talk) {
    const Conduct *own = mind_conduct(mind);
    if (mind->turn.lines[TALK_SUSPECT] || seats_has(mind->notes.pooled_today, mind->seat)) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    float ratio = !call && owes_name(mind) ? 1 : mind->style->suspects_above;
    Seats pool = seats_above(suspicion, mind_others(mind) & ~seat_bit(call),
                             mind_usual_suspicion(mind) * ratio);
    if (mind->turn.lines[TALK_SIDE]) {
        pool &= ~notes_rivals(&mind->notes, own->side); // that goes without saying
    }
    if (call) {
        pool &= ~notes_rivals(&mind->notes, call) & ~own->suspects & ~own->reported_wolf &
                ~mind->notes.conduct[call].reported_wolf;
    }
    pool &= pool ? open_to_doubt(mind) : 0;
    for (int tries = call ? 1 : SUSPECTS_TRIED; tries > 0; tries--) {
        if (say_with(TALK_SUSPECT, pick_highest(suspicion, pool, rng), NULL, talk) &&
            reason_give(mind, talk, rng)) {
            return true;
        }
        pool &= ~seat_bit(talk->target);
    }
    return false;
}

bool views_next(Mind *mind, Rng *rng, Talk *talk) {
    // Once the pack has declared itself, nobody cares who the seer was.
    if (!notes_confessed(&mind->notes) &&
        (say_change_of_side(mind, rng, talk) || say_side(mind, rng, talk) ||
         say_trust(mind, rng, talk))) {
        return true;
    }
    Talk call = {.seat = talk->seat};
    if (say_with(TALK_URGE, choose_call(mind, rng), NULL, &call) &&
        !reason_give(mind, &call, rng) && !must_call(mind)) {
        call.target = NO_SEAT;
    }
    if (!notes_confessed(&mind->notes) && say_suspicion(mind, call.target, rng, talk)) {
        return true;
    }
    *talk = call;
    return call.target || (owes_name(mind) && remark_on_pool(mind, open_to_doubt(mind), rng, talk));
}
