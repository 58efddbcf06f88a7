#include "bots/play/claims.h"

#include "bots/play/bluff.h"
#include "bots/play/choices.h"
#include "bots/play/stakes.h"

enum {
    MAX_REPORTS = 6, // in one speech
    MAX_TESTIMONY = 2,
    MAX_RECAP = 3,
};

static bool is_pressed(Mind *mind) {
    const Notes *notes = &mind->notes;
    if (!seats_has(notes->view.alive, mind->seat) || notes->view.step == STEP_PK) {
        return true;
    }
    float pressure[SEAT_SLOTS];
    mind_pressure(mind, pressure);
    return seats_has(notes_condemned(notes), mind->seat) ||
           pressure[mind->seat] >= mind->style->pressing_calls || mind_is_doubted(mind);
}

// A wolf found is worth coming out for. So is a kill, or a victim of the pack whom the table is
// about to exile.
static bool has_news(Mind *mind, Rng *rng) {
    const Notes *notes = &mind->notes;
    FOR_EACH_SEAT (seat,
                   notes_secret_victims(notes) & notes->view.alive & ~notes_condemned(notes)) {
        if (seats_several(notes_callers(notes, seat)) && mind_suspicion(mind)[seat] < LIKELY) {
            return true;
        }
    }
    bool knows_more = notes_tonight(notes)->struck || notes->secrets.seen_good;
    return notes->secrets.seen_wolf || (knows_more && chance(rng, mind->style->tells_news));
}

// Whether so few are left in doubt that the vote may well fall on it by elimination.
static bool is_in_small_pool(Mind *mind) {
    return seats_count(mind_others(mind) & ~mind_cleared(mind) & ~mind_unchallenged(mind)) <=
           SMALL_POOL;
}

static bool should_come_out(Mind *mind, bool pressed, Rng *rng) {
    const Notes *notes = &mind->notes;
    Role role = mind_role(mind);
    Candour candour = LORE[role].candour;
    if (!role_is_god(role) || candour == CANDOUR_NEVER) {
        return LORE[role].owns_up && pressed && mind_conduct(mind)->claim != role;
    }
    if (candour == CANDOUR_AT_ONCE) {
        return true;
    }
    if (stakes_hang_on_self(mind)) {
        return notes->view.step == STEP_PK || mind_is_cornered(mind);
    }
    // While a wolf can kill him as soon as he has spoken, he needs more cause.
    bool is_safe = !notes->deck.kills_by_day || notes->slain;
    Seats impostors = notes->claimants[role] & (is_safe ? EVERYONE : notes->view.alive);
    if (pressed || impostors) {
        return true;
    }
    if (step_is_early(notes->view.step)) {
        return false;
    }
    Sides living = mind_census(mind)->living;
    bool is_last = lore_wins_by_side(&notes->view.setup.rules) && living.gods < ONLY_ONE;
    if (candour == CANDOUR_WITH_NEWS && !is_last && has_news(mind, rng)) {
        return true;
    }
    // When the village can afford no mistake it needs to know its gods, if the vote may fall on
    // one.
    bool is_named = mind->accusers || notes_poolers(notes, mind->seat) ||
                    (living.wolves < ONLY_ONE && mind_unheard(mind));
    bool is_decisive = is_last ? living.villagers < 2 + ONLY_ONE
                               : stakes_are_final(mind) || is_in_small_pool(mind);
    return (is_safe || living.wolves < ONLY_ONE) && notes->view.day > 1 && is_named &&
           is_decisive && !seats_has(mind_cleared(mind), mind->seat);
}

static Role choose_claim(Mind *mind, Rng *rng) {
    const Notes *notes = &mind->notes;
    Role claimed = (Role)mind_conduct(mind)->claim;
    if (role_is_contestable(claimed)) {
        // A leader with a rival says each day who he is, for listeners who have lost track.
        bool restates = (notes_rivals(notes, mind->seat) & notes->view.alive) &&
                        LORE[claimed].candour == CANDOUR_AT_ONCE &&
                        !seats_has(notes->spoke_today, mind->seat);
        return restates ? claimed : ROLE_NONE;
    }
    bool pressed = is_pressed(mind);
    Role role = ROLE_NONE;
    if (mind_is_wolf(mind)) {
        role = bluff_claim(mind, pressed, rng);
    } else if (LORE[mind_role(mind)].bluffs > 0 && notes->view.day == 1) {
        role = chance(rng, LORE[mind_role(mind)].bluffs) ? notes->deck.leader : ROLE_NONE;
    } else if (should_come_out(mind, pressed, rng)) {
        role = mind_role(mind);
    }
    if (role || claimed || !notes->view.setup.deck[ROLE_VILLAGER]) {
        return role;
    }
    // If every villager said so, and no god, the wolves would find the gods by elimination.
    const PlayStyle *style = mind->style;
    float openness = role_is_god(mind_role(mind)) ? style->god_says_villager : style->says_villager;
    return pressed || chance(rng, openness) ? ROLE_VILLAGER : ROLE_NONE;
}

static bool say_claim(Role role, Talk *talk) {
    *talk = (Talk){.seat = talk->seat, .kind = TALK_CLAIM, .value = (uint8_t)role};
    return role != ROLE_NONE;
}

bool claims_role(Mind *mind, Rng *rng, Talk *talk) {
    return mind->turn.line_count == 0 && say_claim(choose_claim(mind, rng), talk);
}

bool claims_nothing_special(const Mind *mind, Talk *talk) {
    return mind->turn.line_count == 0 && mind->notes.view.setup.deck[ROLE_VILLAGER] &&
           !role_is_contestable((Role)mind_conduct(mind)->claim) &&
           !seats_has(mind->notes.spoke_today, mind->seat) && say_claim(ROLE_VILLAGER, talk);
}

// Wolves first. A lover keeps quiet about his beloved.
static Report true_report(const Mind *mind) {
    const Conduct *own = mind_conduct(mind);
    const Secrets *secrets = &mind->notes.secrets;
    Seats wolves = secrets->seen_wolf & ~own->reported_wolf & ~mind_friends(mind);
    return wolves ? (Report){seats_first(wolves), SIDE_WOLF}
                  : (Report){seats_first(secrets->seen_good & ~own->reported_good), SIDE_GOOD};
}

bool claims_report(Mind *mind, Rng *rng, Talk *talk) {
    if (!notes_reporter(&mind->notes, mind->seat) || mind->turn.lines[TALK_REPORT] >= MAX_REPORTS) {
        return false;
    }
    Report report = mind_is_wolf(mind) || LORE[mind_role(mind)].bluffs > 0 ? bluff_report(mind, rng)
                                                                           : true_report(mind);
    *talk = (Talk){.seat = talk->seat,
                   .kind = TALK_REPORT,
                   .target = (uint8_t)report.target,
                   .value = (uint8_t)report.side};
    return report.target != NO_SEAT;
}

// His last words, and his first after a contested election, leave the table with his checks.
bool claims_recap(const Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    bool is_due = notes->view.step == STEP_LAST_WORDS ||
                  (notes->view.step == STEP_DISCUSSION && notes->view.day == 1 &&
                   notes_rivals(notes, mind->seat));
    if (!is_due || !notes_reporter(notes, mind->seat) || mind->turn.line_count > MAX_RECAP) {
        return false;
    }
    Seats unsaid = mind_others(mind) & ~mind->turn.named & ~notes_rivals(notes, mind->seat);
    Seats wolves = own->reported_wolf & unsaid;
    *talk = (Talk){.seat = talk->seat,
                   .kind = wolves ? TALK_SUSPECT : TALK_TRUST,
                   .target = (uint8_t)seats_first(wolves ? wolves : own->reported_good & unsaid),
                   .text = wolves ? "my_check" : "my_clear"};
    return talk->target != NO_SEAT;
}

// Only a badge can tell a dead seer's check, so he plans while he holds it or stands for it.
bool claims_plan(Mind *mind, Rng *rng, Talk *talk) {
    const Notes *notes = &mind->notes;
    const View *view = &notes->view;
    const Conduct *own = mind_conduct(mind);
    bool has_cause = view->step == STEP_CAMPAIGN ||
                     (view->step == STEP_DISCUSSION && view->sheriff == mind->seat);
    int planned = mind->turn.lines[TALK_PLAN];
    if (!has_cause || !lore_checks_nightly(own->claim) || seats_has(notes->liars, mind->seat) ||
        planned >= PLANNED_CHECKS) {
        return false;
    }
    Seats open = mind_others(mind) & ~conduct_reported(own) & ~notes->shown_good &
                 ~notes_rivals(notes, mind->seat) & ~(planned ? seat_bit(own->plan[0]) : 0) &
                 ~notes->secrets.seen_wolf;
    // He keeps to what he has announced, unless that seat has come to look good.
    Seats announced = seat_or_nobody(own->plan[0] && !planned ? own->plan[0] : own->plan[1]);
    announced = seats_above(mind_suspicion(mind),
                            announced & open & ~mind_unchallenged(mind) & ~mind_cleared(mind),
                            mind_usual_suspicion(mind) / 2);
    if (view->step == STEP_DISCUSSION && open && !(view->day == 1 && announced)) {
        // The one whom it calls for will be gone by then.
        Seats called = seat_bit(choose_accused(mind, mind_others(mind), EVERYONE, rng));
        open &= ~called;
        announced &= ~called;
    }
    open = announced ? announced : open;
    *talk = (Talk){.seat = talk->seat, .kind = TALK_PLAN};
    talk->target = (uint8_t)(open ? choose_check(mind, open, rng) : NO_SEAT);
    return open != 0;
}

bool claims_saved(const Mind *mind, Talk *talk) {
    const Conduct *own = mind_conduct(mind);
    if (own->claim != ROLE_WITCH || own->told_of_heal) {
        return false;
    }
    int saved = mind_is_wolf(mind) ? bluff_victim(mind) : seats_first(mind->notes.secrets.healed);
    *talk = (Talk){.seat = talk->seat, .kind = TALK_SAVED, .target = (uint8_t)saved};
    return saved != NO_SEAT;
}

// Whom the speaker killed on the night when `victim` died, if anybody.
static int struck_beside(const Notes *notes, int victim) {
    for (int night = 1; night <= notes_night_count(notes); night++) {
        if (seats_has(notes->nights[night].dead, victim)) {
            return notes->nights[night].struck;
        }
    }
    return NO_SEAT;
}

static bool testify(const Mind *mind, int victim, Talk *talk) {
    const Notes *notes = &mind->notes;
    int struck = struck_beside(notes, victim);
    *talk = (Talk){.seat = talk->seat, .kind = TALK_TRUST, .target = (uint8_t)victim};
    if (LORE[mind_role(mind)].shields) {
        talk->text = TESTIMONY "shielded";
    } else if (struck && struck != victim) {
        talk->text = OWN_KILL;
        talk->reason_seats[0] = (uint8_t)struck;
    }
    return talk->text != NULL;
}

// A god who has come out tells whom he knows that the pack attacked, and whom he killed.
bool claims_testimony(Mind *mind, Talk *talk) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    if (!role_is_god((Role)own->claim) || mind_is_wolf(mind) || step_is_early(notes->view.step) ||
        mind->turn.lines[TALK_TRUST] >= MAX_TESTIMONY) {
        return false;
    }
    FOR_EACH_SEAT (victim, notes_secret_victims(notes) & ~own->vouches) {
        if (mind_suspicion(mind)[victim] < LIKELY && testify(mind, victim, talk)) {
            return true;
        }
    }
    uint8_t struck =
        (uint8_t)seats_first(notes->secrets.struck & notes->night_dead & ~mind->owned_kills);
    *talk = (Talk){.seat = talk->seat,
                   .kind = TALK_REMARK,
                   .target = struck,
                   .text = own->claim == ROLE_WITCH ? OWN_KILL "_by_poison" : OWN_KILL "_by_night"};
    return struck != NO_SEAT && struck != mind->seat;
}
