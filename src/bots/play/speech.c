#include "bots/play/speech.h"

#include "bots/play/bluff.h"
#include "bots/play/choices.h"
#include "bots/play/reasons.h"
#include "bots/play/tune.h"

enum {
    MAX_REPORTS = 6 // in one speech
};

static bool is_pressed(Mind *mind) {
    const Notes *notes = &mind->notes;
    if (!seats_has(notes->view.alive, mind->seat) || notes->view.step == STEP_PK) {
        return true;
    }
    float pressure[SEAT_SLOTS];
    mind_pressure(mind, pressure);
    return seats_has(notes_condemned(notes), mind->seat) || pressure[mind->seat] >= T(PRESSED, 2);
}

static bool has_news(const Mind *mind) {
    const Secrets *secrets = &mind->notes.secrets;
    bool has_struck = notes_tonight(&mind->notes)->struck;
    // A witch who spoke up on the first day would die with her poison unused.
    return secrets->seen_wolf || has_struck ||
           ((secrets->seen_good || secrets->healed) && mind->notes.view.day >= (mind->cunning ? T(NEWS_DAY, 2) : 2));
}

static bool should_come_out(Mind *mind, bool pressed) {
    const Notes *notes = &mind->notes;
    Role role = mind_role(mind);
    Candour candour = LORE[role].candour;
    if (!role_is_god(role) || candour == CANDOUR_NEVER) {
        return false;
    }
    bool in_campaign = notes->view.step < STEP_ANNOUNCEMENT;
    return candour == CANDOUR_AT_ONCE || pressed || notes->claimants[role] ||
           (candour == CANDOUR_WITH_NEWS && !in_campaign && has_news(mind)) ||
           (mind->cunning && (notes->view.day >= T(OUT_DAY, 9) || (T(OUT_END, 1) > 0 && notes->view.day > 1 && mind_is_endgame(mind))));
}

static Role choose_claim(Mind *mind, Rng *rng) {
    Role claimed = (Role)mind_conduct(mind)->claim;
    if (role_is_contestable(claimed)) {
        // Those who report say again who they are, for listeners who have lost track.
        bool restates = LORE[claimed].candour == CANDOUR_AT_ONCE || mind->notes.view.step == STEP_PK;
        return restates && !seats_has(mind->notes.spoke_today, mind->seat) ? claimed : ROLE_NONE;
    }
    bool pressed = is_pressed(mind);
    bool is_wolf = mind_is_wolf(mind);
    Role role = is_wolf ? bluff_claim(mind, pressed, rng)
                : should_come_out(mind, pressed) ? mind_role(mind) : ROLE_NONE;
    if (role || claimed || !mind->notes.view.setup.deck[ROLE_VILLAGER]) {
        return role;
    }
    // If every villager said so, the wolves would find the gods by elimination.
    bool is_god = role_is_god(mind_role(mind));
    double openness = !mind->cunning ? (is_god ? 0 : 0.4) : is_wolf ? T(WOPEN, 0.5) : is_god ? T(GOPEN, 0.2) : T(VOPEN, 0.5);
    return pressed || chance(rng, openness) ? ROLE_VILLAGER : ROLE_NONE;
}

static bool say_claim(Mind *mind, Rng *rng, Talk *talk) {
    talk->kind = TALK_CLAIM;
    talk->value = (uint8_t)(mind->turn.line_count ? ROLE_NONE : choose_claim(mind, rng));
    return talk->value != ROLE_NONE;
}

static bool say_report(Mind *mind, Rng *rng, Talk *talk) {
    const Conduct *own = mind_conduct(mind);
    const Secrets *secrets = &mind->notes.secrets;
    if (!LORE[own->claim].reports || mind->turn.lines[TALK_REPORT] >= MAX_REPORTS) {
        return false;
    }
    int target;
    Side side;
    if (mind_is_wolf(mind)) {
        if (!bluff_report(mind, rng, &target, &side)) {
            return false;
        }
    } else {
        Seats wolves = secrets->seen_wolf & ~own->reported_wolf & ~mind_friends(mind);
        target = seats_first(wolves ? wolves : secrets->seen_good & ~own->reported_good);
        side = wolves ? SIDE_WOLF : SIDE_GOOD;
    }
    *talk = (Talk){talk->seat, TALK_REPORT, (uint8_t)target, (uint8_t)side, {0}, NULL};
    return target != NO_SEAT;
}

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

// Those of whom anything is known. A view of anybody else would be a guess.
static Seats discussable(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats known = notes->had_floor;
    FOR_EACH_SEAT (seat, notes->spoke) {
        known |= notes->conduct[seat].reported_wolf | notes->conduct[seat].reported_good;
    }
    FOR_EACH_SEAT (tamer, notes->claimants[ROLE_BEAR_TAMER] & notes->view.alive) {
        known |= notes_neighbours(notes, notes_night_count(notes), tamer);
    }
    return notes->view.day > 1 ? mind_others(mind) : known & mind_others(mind);
}

// It takes sides between rival claims, and otherwise vouches once for each of the clearly good.
static bool say_trust(Mind *mind, Rng *rng, Talk *talk) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    if (mind->turn.lines[TALK_TRUST] || mind->turn.lines[TALK_SUSPECT] || mind->turn.lines[TALK_URGE]) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats fresh = mind_others(mind) & ~mind->turn.named & ~own->reported_good & ~own->reported_wolf &
                  ~notes->shown_good & ~notes_rivals(notes, mind->seat);
    Seats healed = own->claim == ROLE_WITCH ? notes->secrets.healed & fresh & ~own->trusts : 0;
    Seats leaders = notes->deck.leader ? notes->claimants[notes->deck.leader] & fresh : 0;
    Seats pool = seats_below(suspicion, healed, 0.5F);
    fresh &= discussable(mind);
    pool = pool ? pool : seats_below(suspicion, leaders & ~own->trusts, T(SIDE, 0.45));
    pool = pool ? pool : seats_below(suspicion, fresh & ~own->trusts, usual_suspicion(mind) * T(TRUST, 0.4));
    return say_view(mind, TALK_TRUST, pick_lowest(suspicion, pool, rng), rng, talk);
}

// Those whom it could speak against without giving the lie to itself or to its heart.
static Seats accusable(const Mind *mind) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    Seats trusted_now = mind->turn.named & own->trusts;
    Seats seats = discussable(mind) & ~notes->view.flipped & ~notes->view.lovers &
                  ~own->reported_good & ~trusted_now;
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

static bool has_vote_to_call(const Mind *mind) {
    Step step = mind->notes.view.step;
    return step == STEP_DISCUSSION || step == STEP_PK;
}

static bool say_urge(Mind *mind, Rng *rng, Talk *talk) {
    const View *view = &mind->notes.view;
    if (mind->turn.lines[TALK_URGE] || !has_vote_to_call(mind)) {
        return false;
    }
    Seats targets = accusable(mind) & (view->step == STEP_PK ? view->called : view->alive);
    int target = choose_accused(mind, targets, rng);
    bool must_choose = view->step == STEP_PK || mind->seat == view->sheriff || !(mind_others(mind) & ~mind->notes.spoke_today);
    bool is_sure = mind_suspicion(mind)[target] > usual_suspicion(mind) * (view->day > 1 ? 1 : T(URGE, 1.1));
    return (must_choose || is_sure) && say_view(mind, TALK_URGE, target, rng, talk);
}

// It names a suspect besides the one whom it will urge.
static bool say_suspicion(Mind *mind, Rng *rng, Talk *talk) {
    const Conduct *own = mind_conduct(mind);
    if (mind->turn.lines[TALK_SUSPECT] || mind->turn.lines[TALK_URGE]) {
        return false;
    }
    const float *suspicion = mind_suspicion(mind);
    Seats pool = accusable(mind) & ~mind->turn.named & ~own->reported_wolf;
    if (has_vote_to_call(mind)) {
        pool &= ~seat_bit(choose_accused(mind, accusable(mind), rng)) & ~own->suspects;
    }
    pool = seats_above(suspicion, pool, usual_suspicion(mind) * T(SUSPECT, 1.3));
    return say_view(mind, TALK_SUSPECT, pick_highest(suspicion, pool, rng), rng, talk);
}

bool speech_next(Mind *mind, Rng *rng, Talk *talk) {
    *talk = (Talk){.seat = (uint8_t)mind->seat};
    if (mind->turn.lines[TALK_URGE] || seats_has(mind->notes.shown_wolf, mind->seat)) {
        return false;
    }
    return say_claim(mind, rng, talk) || say_report(mind, rng, talk) ||
           say_trust(mind, rng, talk) || say_suspicion(mind, rng, talk) ||
           say_urge(mind, rng, talk);
}
