#include "bots/play/speech.h"

#include "bots/play/choices.h"
#include "bots/play/claims.h"
#include "bots/play/reasons.h"
#include "bots/play/remarks.h"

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
    bool is_dying_wolf = mind_is_wolf(mind) && mind->notes.view.step == STEP_LAST_WORDS;
    return mind_others(mind) & ~(is_dying_wolf ? mind_friends(mind) : 0);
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

// The claimants whom it has stood against, and not since taken that back.
static Seats opposed_leaders(const Mind *mind) {
    const Conduct *own = mind_conduct(mind);
    Seats against =
        own->suspects | own->voted | (own->side ? notes_rivals(&mind->notes, own->side) : 0);
    return notes_leaders(&mind->notes) & against & ~own->trusts & ~seat_bit(own->side);
}

// Nobody changes sides without saying so, whether the claimant is alive or dead.
static bool say_change_of_side(Mind *mind, Rng *rng, Talk *talk) {
    const Conduct *own = mind_conduct(mind);
    Seats opposed = opposed_leaders(mind);
    if (!opposed || mind->turn.lines[TALK_SIDE] || mind_backed(mind) ||
        seats_has(notes_leaders(&mind->notes), mind->seat)) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats believed = seats_below(suspicion, opposed & ~own->reported_wolf, CONVERTS_BELOW);
    say_with(TALK_SIDE, pick_lowest(suspicion, believed, rng), "changed_mind", talk);
    FOR_EACH_SEAT (rival, notes_rivals(&mind->notes, talk->target)) {
        if (seats_has(mind->notes.conduct[rival].reported_wolf, mind->seat)) {
            talk->text = "rival_framed_me";
            talk->reason_seats[0] = (uint8_t)rival;
        }
    }
    return believed != 0;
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
    leaders &= ~opposed_leaders(mind);
    int leader =
        backed ? seats_first(backed)
               : pick_lowest(mind_suspicion(mind),
                             seats_below(mind_suspicion(mind), leaders, mind->style->sides_below),
                             rng);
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
        lines[TALK_SUSPECT]) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats known = notes->spoke | mind_cleared(mind) | beside_tamers(notes);
    Seats said = own->trusts | conduct_reported(own) | notes->shown_good;
    Seats fresh =
        nameable(mind) & known & ~said & ~notes_rivals(notes, mind->seat) & ~notes_leaders(notes);
    Seats pool =
        seats_below(suspicion, fresh, mind_usual_suspicion(mind) * mind->style->trusts_below);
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
                  ~unaccused_bluffers(mind) &
                  ~(mind->turn.lines[TALK_PLAN] ? seat_bit(own->plan[0]) : 0);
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
    if (view->step == STEP_PK) {
        return choose_accused(mind, accusable(mind) & view->called, rng);
    }
    if (view->step != STEP_DISCUSSION) {
        return NO_SEAT;
    }
    int target = choose_accused(mind, accusable(mind), rng);
    float unheard = (float)seats_count(mind_others(mind) & ~mind->notes.spoke_today);
    float needed = mind_usual_suspicion(mind) * mind->style->urges_above;
    bool awaits_leader = mind->notes.deck.leader && !notes_leaders(&mind->notes) && view->day == 1;
    if (awaits_leader ||
        (view->day == 1 && unheard > EARLY_SHARE * (float)seats_count(view->alive))) {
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
    Seats pool = accusable(mind) & ~mind->turn.named & ~mind_cleared(mind) &
                 ~mind_unchallenged(mind) & ~seat_bit(mind_side(mind));
    float needed = mind_usual_suspicion(mind) * mind->style->suspects_above;
    if (call) {
        pool &= ~seat_bit(call) & ~notes_rivals(&mind->notes, call) & ~own->suspects &
                ~own->reported_wolf & ~mind->notes.conduct[call].reported_wolf;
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
    int sure =
        mind->notes.view.step == STEP_DISCUSSION ? choose_sure_exile(mind, EVERYONE) : NO_SEAT;
    if (sure) {
        return remark_on_ballot(mind, talk) || say_with(TALK_URGE, sure, "pack_holds_vote", talk);
    }
    if (claims_role(mind, rng, talk) || claims_report(mind, rng, talk) ||
        claims_saved(mind, talk) || claims_testimony(mind, talk) || claims_plan(mind, rng, talk) ||
        remark_on_withdrawal(mind, talk) || remark_on_ballot(mind, talk) ||
        remark_to_asker(mind, talk) || remark_to_accuser(mind, talk) ||
        say_change_of_side(mind, rng, talk) || say_side(mind, rng, talk) ||
        say_trust(mind, rng, talk)) {
        return true;
    }
    int call = choose_call(mind, rng);
    return say_suspicion(mind, call, rng, talk) || say_view(mind, TALK_URGE, call, rng, talk) ||
           claims_nothing_special(mind, talk) || say_candidacy(mind, talk) ||
           remark_on_waiting(mind, talk);
}
