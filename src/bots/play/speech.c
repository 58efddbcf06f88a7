#include "bots/play/speech.h"

#include "bots/play/choices.h"
#include "bots/play/claims.h"
#include "bots/play/reasons.h"
#include "bots/play/remarks.h"

// How far suspicion must be from the usual, as a ratio, for a view to be worth saying.
static const float TRUSTS_BELOW = 0.7F;
static const float SUSPECTS_ABOVE = 1.3F;
static const float URGES_ABOVE = 0.9F;

static const float TAKES_SIDES_BELOW = 0.45F; // the suspicion of a leader whom it will back
static const float EARLY_SHARE = 0.6F;        // of the table, still to be heard

static bool say_view(Mind *mind, TalkKind kind, int target, Rng *rng, Talk *talk) {
    if (target == NO_SEAT) {
        return false;
    }
    *talk = (Talk){.seat = talk->seat, .kind = (uint8_t)kind, .target = (uint8_t)target};
    reason_give(mind, talk, rng);
    return true;
}

// What a seat's suspicion would be if nothing were known.
static float usual_suspicion(const Mind *mind) {
    return (float)mind->notes.deck.wolves / (float)(mind->notes.view.seat_count - 1);
}

static Seats beside_tamers(const Notes *notes) {
    Seats seats = 0;
    FOR_EACH_SEAT (tamer, notes->claimants[ROLE_BEAR_TAMER] & notes->view.alive) {
        seats |= notes_neighbours(notes, notes_night_count(notes), tamer);
    }
    return seats;
}

// Those of whom anything is known. A view of anybody else would be a guess.
static Seats discussable(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats known = notes->had_floor | beside_tamers(notes);
    FOR_EACH_SEAT (seat, notes->spoke) {
        known |= conduct_reported(&notes->conduct[seat]);
    }
    return notes->view.day > 1 ? mind_others(mind) : known & mind_others(mind);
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
    int leader =
        backed ? seats_first(backed)
               : pick_lowest(mind_suspicion(mind),
                             seats_below(mind_suspicion(mind), leaders, TAKES_SIDES_BELOW), rng);
    Seats said = seats_several(leaders) ? own->trusts & own->judged_today : own->trusts;
    return !seats_has(said | own->reported_wolf | mind->turn.named, leader) &&
           say_view(mind, TALK_SIDE, leader, rng, talk);
}

// It vouches once for each of the clearly good, if it can say why.
static bool say_trust(Mind *mind, Rng *rng, Talk *talk) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    const int *lines = mind->turn.lines;
    if (lines[TALK_TRUST] || lines[TALK_SIDE] || lines[TALK_SAVED] || lines[TALK_PLAN] ||
        lines[TALK_SUSPECT]) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats known = notes->spoke | mind_cleared(mind) | beside_tamers(notes);
    Seats said = own->trusts | conduct_reported(own) | notes->shown_good;
    Seats fresh = mind_others(mind) & known & ~said & ~notes_rivals(notes, mind->seat) &
                  ~notes_leaders(notes);
    Seats pool = seats_below(suspicion, fresh, usual_suspicion(mind) * TRUSTS_BELOW);
    return say_view(mind, TALK_TRUST, pick_lowest(suspicion, pool, rng), rng, talk) && talk->text;
}

// A wolf who lies low may join a push against the pack's claimant, but does not start one.
static Seats unaccused_bluffers(const Mind *mind) {
    Seats seats = mind->notes.secrets.plan.bluffing;
    FOR_EACH_SEAT (seat, seats) {
        seats &= mind->echoes[seat].accuser ? ~seat_bit(seat) : EVERYONE;
    }
    return seats;
}

// Those whom it could speak against without contradicting itself.
static Seats accusable(const Mind *mind) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    Seats trusted_now = mind->turn.named & own->trusts;
    Seats seats = discussable(mind) & ~notes->view.flipped & ~notes->view.lovers &
                  ~own->reported_good & ~trusted_now & ~mind->turn.cited & ~mind_backed(mind) &
                  ~unaccused_bluffers(mind);
    // A claim gets the benefit of the doubt while somebody may yet contest it.
    FOR_EACH_SEAT (seat, seats & ~notes->claimants[ROLE_VILLAGER] & ~notes_condemned(notes)) {
        Role claim = (Role)notes->conduct[seat].claim;
        bool pending = role_is_god(claim) && notes->view.setup.deck[claim] &&
                       !notes_rivals(notes, seat) && (notes->unanswered[claim] & mind_others(mind));
        if (pending && !seats_has(notes->conduct[seat].reported_wolf, mind->seat)) {
            seats &= ~seat_bit(seat);
        }
    }
    return seats;
}

// Whom it calls on the table to exile, if anybody. A call is a promise of its own vote, so while
// the seer or most of the table is still to be heard it makes one only if it is sure.
static int choose_call(Mind *mind, Rng *rng) {
    const View *view = &mind->notes.view;
    if (view->step == STEP_PK) {
        return choose_accused(mind, accusable(mind) & view->called, rng);
    }
    if (view->step != STEP_DISCUSSION) {
        return NO_SEAT;
    }
    int target = choose_accused(mind, accusable(mind), rng);
    float unheard = (float)seats_count(mind_others(mind) & ~mind->notes.spoke_today);
    float needed = usual_suspicion(mind) * URGES_ABOVE;
    bool awaits_leader = mind->notes.deck.leader && !notes_leaders(&mind->notes) && view->day == 1;
    if (awaits_leader || unheard > EARLY_SHARE * (float)seats_count(view->alive)) {
        needed = LIKELY;
    }
    bool sums_up = unheard == 0 || mind->seat == view->sheriff;
    return sums_up || mind_suspicion(mind)[target] > needed ? target : NO_SEAT;
}

// With a call to make, it names only a new suspect besides.
static bool say_suspicion(Mind *mind, int call, Rng *rng, Talk *talk) {
    const Conduct *own = mind_conduct(mind);
    if (mind->turn.lines[TALK_SUSPECT]) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats pool = accusable(mind) & ~mind->turn.named & ~mind_cleared(mind);
    float needed = usual_suspicion(mind);
    if (call) {
        pool &= ~seat_bit(call) & ~notes_rivals(&mind->notes, call) & ~own->suspects &
                ~own->reported_wolf;
    }
    if (call || mind->notes.view.day == 1) {
        needed *= SUSPECTS_ABOVE;
    }
    pool = seats_above(suspicion, pool, needed);
    return say_view(mind, TALK_SUSPECT, pick_highest(suspicion, pool, rng), rng, talk);
}

// A candidate who claims to lead asks for the badge.
static bool say_candidacy(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    bool leads = !notes->deck.leader || seats_has(notes_leaders(notes), mind->seat);
    *talk = (Talk){.seat = talk->seat, .kind = TALK_ENDORSE, .target = talk->seat};
    return notes->view.step == STEP_CAMPAIGN_PK || (notes->view.step == STEP_CAMPAIGN && leads);
}

bool speech_next(Mind *mind, Rng *rng, Talk *talk) {
    *talk = (Talk){.seat = (uint8_t)mind->seat};
    // An unmasked wolf has nothing to gain by a speech.
    if (mind->turn.ended || seats_has(mind->notes.shown_wolf, mind->seat) ||
        role_is_wolf((Role)mind_conduct(mind)->claim)) {
        return false;
    }
    if (claims_role(mind, rng, talk) || claims_report(mind, rng, talk) ||
        claims_saved(mind, talk) || claims_testimony(mind, talk) || claims_plan(mind, rng, talk) ||
        remark_on_ballot(mind, talk) || remark_to_asker(mind, talk) ||
        remark_to_accuser(mind, talk) || say_side(mind, rng, talk) || say_trust(mind, rng, talk)) {
        return true;
    }
    int call = choose_call(mind, rng);
    return say_suspicion(mind, call, rng, talk) || say_view(mind, TALK_URGE, call, rng, talk) ||
           claims_nothing_special(mind, talk) || say_candidacy(mind, talk) ||
           remark_on_waiting(mind, talk);
}
