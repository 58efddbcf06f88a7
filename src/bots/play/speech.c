#include "bots/play/speech.h"

#include "bots/play/choices.h"
#include "bots/play/claims.h"
#include "bots/play/outsiders.h"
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

// Whether a later candidate may yet contest the only claim. A view before then would be rash.
static bool awaits_rival(const Mind *mind) {
    const Notes *notes = &mind->notes;
    return notes->view.step == STEP_CAMPAIGN && (notes->view.candidates & ~notes->had_floor) &&
           !seats_several(notes_leaders(notes)) && !(notes_leaders(notes) & mind_backed(mind)) &&
           !seats_has(notes_condemned(notes), mind->seat);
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
    if (!opposed || mind->turn.lines[TALK_SIDE] || mind_backed(mind) ||
        seats_has(notes_leaders(&mind->notes), mind->seat)) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats believed = seats_below(suspicion, opposed & ~own->reported_wolf,
                                 own->side && !mind_side(mind) ? 0.5F : CONVERTS_BELOW);
    say_with(TALK_SIDE, pick_lowest(suspicion, believed, rng), CONVERTED, talk);
    FOR_EACH_SEAT (rival, notes_rivals(&mind->notes, talk->target)) {
        if (seats_has(mind->notes.conduct[rival].reported_wolf, mind->seat)) {
            talk->text = "rival_framed_me";
            talk->reason_seats[0] = (uint8_t)rival;
        } else if (seats_has(mind->notes.view.alive, rival) && mind->notes.view.day > 2) {
            talk->text = CONVERTED "_spared";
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
    leaders &= ~mind_opposed(mind);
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

// Those whom it could speak against without contradicting itself.
static Seats accusable(const Mind *mind) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    // To tell of a save is not to vouch against a check.
    Seats trusted_now = mind->turn.named & own->trusts & ~(own->vouches & notes_condemned(notes));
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
    // After the detective's reveal there is no vote to call for, so it only names its suspect.
    if (outsider_courts_exile(mind) || seats_has(view->alive, view->accuser)) {
        return NO_SEAT;
    }
    if (view->step == STEP_PK) {
        Seats befriended = mind->turn.cited | (mind->turn.named & mind_conduct(mind)->trusts);
        return choose_accused(mind, view->called & ~befriended, EVERYONE, rng);
    }
    if (view->step != STEP_DISCUSSION) {
        return NO_SEAT;
    }
    Seats unheard = mind_others(mind) & ~mind->notes.spoke_today;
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
    return sums_up || mind_suspicion(mind)[target] > needed ? target : NO_SEAT;
}

// The sheriff needs something to sum up, and after the first day everybody has a view.
static bool owes_name(Mind *mind) {
    const Notes *notes = &mind->notes;
    return notes->view.step == STEP_DISCUSSION &&
           (notes->view.day > 1 || notes->view.accuser ||
            (seats_several(notes->spoke_today & mind_others(mind)) && mind_awaits_seer(mind)));
}

// With a call to make, it names only a new suspect besides. A mere impression is not enough for
// that, nor before the claims, nor for last words, nor to turn on a packmate.
static bool say_suspicion(Mind *mind, int call, Rng *rng, Talk *talk) {
    const Conduct *own = mind_conduct(mind);
    if (mind->turn.lines[TALK_SUSPECT]) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats pool = accusable(mind) & ~mind->turn.named & ~mind_cleared(mind) &
                 ~mind_unchallenged(mind) & ~seat_bit(mind_side(mind));
    float needed = mind_usual_suspicion(mind) * mind->style->suspects_above;
    if (mind->turn.lines[TALK_SIDE]) {
        pool &= ~notes_rivals(&mind->notes, own->side); // that goes without saying
    }
    if (call) {
        pool &= ~seat_bit(call) & ~notes_rivals(&mind->notes, call) & ~own->suspects &
                ~own->reported_wolf & ~mind->notes.conduct[call].reported_wolf;
    } else if (owes_name(mind)) {
        needed = mind_usual_suspicion(mind) * mind->style->trusts_below;
    }
    pool = seats_above(suspicion, pool, needed);
    if (!say_with(TALK_SUSPECT, pick_highest(suspicion, pool, rng), NULL, talk)) {
        return false;
    }
    bool needs_grounds = call || notes_await_leader(&mind->notes) ||
                         mind->notes.view.step == STEP_LAST_WORDS ||
                         seats_has(mind_unaccused_mates(mind), talk->target);
    return reason_give(mind, talk, rng) || !needs_grounds;
}

static bool say_views(Mind *mind, Rng *rng, Talk *talk) {
    if (say_change_of_side(mind, rng, talk) || say_side(mind, rng, talk) ||
        say_trust(mind, rng, talk)) {
        return true;
    }
    int call = choose_call(mind, rng);
    return say_suspicion(mind, call, rng, talk) || say_view(mind, TALK_URGE, call, rng, talk);
}

// A candidate who claims to lead asks for the badge.
static bool say_candidacy(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    bool leads = !notes->deck.leader || seats_has(notes_leaders(notes), mind->seat);
    *talk = (Talk){.seat = talk->seat, .kind = TALK_ENDORSE, .target = talk->seat};
    return notes->view.step == STEP_CAMPAIGN_PK || (notes->view.step == STEP_CAMPAIGN && leads);
}

static bool is_unmasked(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats wolves = notes->shown_wolf;
    FOR_EACH_SEAT (seer, mind_is_wolf(mind) ? notes_seers(notes) & notes->shown_good : 0) {
        wolves |= notes->conduct[seer].reported_wolf;
    }
    return seats_has(wolves, mind->seat);
}

bool speech_next(Mind *mind, Rng *rng, Talk *talk) {
    *talk = (Talk){.seat = (uint8_t)mind->seat};
    // An unmasked wolf has nothing to gain by a speech.
    if (mind->turn.ended || is_unmasked(mind)) {
        return false;
    }
    int sure =
        mind->notes.view.step == STEP_DISCUSSION ? choose_sure_exile(mind, EVERYONE) : NO_SEAT;
    if (sure) {
        return remark_on_ballot(mind, talk) || say_with(TALK_URGE, sure, CONFESSION, talk);
    }
    if (role_is_wolf((Role)mind_conduct(mind)->claim)) {
        return false;
    }
    if (claims_role(mind, rng, talk) || remark_on_card(mind, talk) ||
        claims_report(mind, rng, talk) || claims_saved(mind, talk) ||
        claims_testimony(mind, talk) || claims_plan(mind, rng, talk) ||
        remark_on_withdrawal(mind, talk) || remark_on_ballot(mind, talk) ||
        remark_to_asker(mind, talk) || remark_to_accuser(mind, talk)) {
        return true;
    }
    return (!awaits_rival(mind) && say_views(mind, rng, talk)) || say_candidacy(mind, talk) ||
           (!mind->notes.view.accuser && remark_on_waiting(mind, talk)) ||
           claims_nothing_special(mind, talk);
}
