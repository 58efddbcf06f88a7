// The sheriff's election, his powers, and the exile vote.
#include "bots/play/bluff.h"
#include "bots/play/choices.h"

// How much the others' calls add to the case against a seat, and its own call.
static const float CASUAL_PULL = 0.2F;
static const float EXPERT_PULL = 1.5F;
static const float WOLF_PULL = 1;
static const float OWN_WORD = 1.2F;

static bool leads(const Mind *mind) {
    return LORE[mind_role(mind)].candour == CANDOUR_AT_ONCE || bluff_is_front_man(mind);
}

int choose_run(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    // A few others run too, so that signing up does not give the seer away. A candidate has no
    // ballot, so not one who has promised his.
    return leads(mind) || (!mind_backed(mind) && chance(rng, mind->notes.deck.leader ? 0.12 : 0.3));
}

// The badge belongs with a seer, so the others make way for him.
int choose_withdrawal(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    (void)rng;
    const Notes *notes = &mind->notes;
    Seats leaders = notes_leaders(notes);
    return notes->view.step == STEP_LAST_CALL && !seats_has(leaders, mind->seat) &&
           (leaders & notes->view.candidates);
}

int choose_sheriff(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats leaders = notes_leaders(notes) & targets;
    Seats backed = mind_backed(mind) & targets;
    Seats credible = backed ? backed : seats_below(suspicion, leaders, 0.7F);
    return pick_lowest(suspicion, credible ? credible : targets, rng);
}

int choose_heir(Mind *mind, Seats targets, Rng *rng) {
    const float *suspicion = mind_suspicion(mind);
    // The table will read last night's check from it.
    Seats checked = notes_badge_check(&mind->notes, mind->seat) & targets;
    Seats good = mind_is_wolf(mind) ? mind_friends(mind)
                                    : ~mind->notes.secrets.seen_wolf | mind_friends(mind);
    if (checked & good) {
        return seats_first(checked);
    }
    targets &= ~checked;
    // An unmasked wolf's badge would mark its heir.
    if (mind_is_wolf(mind) && mind->cunning && mind_looks(mind)[mind->seat] > 0.7F) {
        return DECLINE;
    }
    return pick_lowest(suspicion, seats_below(suspicion, targets, 0.5F), rng);
}

// His top suspect is to speak early, before he can fit his story to the others'.
int choose_order(Mind *mind, Seats directions, Rng *rng) {
    (void)directions;
    const View *view = &mind->notes.view;
    bool one_dead = view->night_dead && !seats_several(view->night_dead);
    int origin = one_dead ? seats_first(view->night_dead) : mind->seat;
    int suspect = pick_highest(mind_suspicion(mind), mind_others(mind), rng);
    int steps_up = (suspect - origin + view->seat_count) % view->seat_count;
    return 2 * steps_up <= view->seat_count ? UP : DOWN;
}

// Scattered votes let the pack decide, so a suspect whom others have named comes first.
static int pick_to_exile(Mind *mind, Seats targets, float pull, Rng *rng) {
    float guilt[SEAT_SLOTS];
    float merit[SEAT_SLOTS];
    mind_guilt(mind, targets, guilt);
    mind_pressure(mind, merit);
    float voters = (float)seats_count(mind->notes.view.alive);
    FOR_EACH_SEAT (seat, targets) {
        merit[seat] = guilt[seat] * (1 + pull * merit[seat] / voters);
        // It takes more than a whim to go back on its call.
        merit[seat] *= seats_has(mind_conduct(mind)->urges, seat) ? OWN_WORD : 1;
    }
    return pick_highest(merit, targets, rng);
}

int choose_accused(Mind *mind, Seats targets, Rng *rng) {
    const Conduct *own = mind_conduct(mind);
    const Notes *notes = &mind->notes;
    targets &= ~seat_bit(mind->seat) & ~notes->view.lovers;
    targets = (targets & ~mind_backed(mind)) ? targets & ~mind_backed(mind) : targets;
    Seats uncleared = targets & ~mind_cleared(mind);
    targets = uncleared ? uncleared : targets;
    if (!mind_is_wolf(mind)) {
        return pick_to_exile(mind, targets, mind->cunning ? EXPERT_PULL : CASUAL_PULL, rng);
    }
    // A wolf stands by his own story. An expert gives up a mate who is past saving, unless the
    // pack needs every vote.
    Seats foes = targets & ~mind_friends(mind) & ~own->reported_good;
    Seats condemned = targets & (own->reported_wolf | notes_rivals(notes, mind->seat));
    bool may_betray = mind->cunning && !mind_is_endgame(mind);
    Seats pool = condemned ? condemned : may_betray ? targets & ~own->reported_good : foes;
    return pick_to_exile(mind, pool ? pool : targets & ~mind_friends(mind), WOLF_PULL, rng);
}

// The foe whom the pack's votes could still exile, going by what the others have called for.
static int find_swing(Mind *mind, Seats foes, Rng *rng) {
    const Notes *notes = &mind->notes;
    Seats pack = mind_friends(mind) & notes->view.alive;
    const float *looks = mind_looks(mind);
    int favourite = pick_highest(looks, notes->view.alive, rng);
    float votes[SEAT_SLOTS] = {0};
    float bloc = 0;
    FOR_EACH_SEAT (seat, notes->view.alive & ~notes->view.flipped) {
        float weight = seat == notes->view.sheriff ? 1.5F : 1;
        Seats urges = notes->conduct[seat].urges;
        if (seats_has(pack, seat)) {
            bloc += weight;
        } else {
            votes[urges ? seats_first(urges) : favourite] += weight;
        }
    }
    // Every wolf must come to the same seat, so nothing here is drawn.
    int swing = NO_SEAT;
    FOR_EACH_SEAT (seat, foes) {
        if (!swing || votes[seat] + looks[seat] > votes[swing] + looks[swing]) {
            swing = seat;
        }
    }
    Seats ahead = seats_above(votes, pack, votes[swing] + bloc);
    return ahead ? NO_SEAT : swing;
}

int choose_exile(Mind *mind, Seats targets, Rng *rng) {
    Seats foes = targets & ~mind_friends(mind);
    int seat = NO_SEAT;
    if (mind_is_wolf(mind) && mind->cunning && foes) {
        seat = find_swing(mind, foes, rng);
    }
    seat = seat ? seat : choose_accused(mind, targets, rng);
    const Promise *promise = &mind->promise;
    bool is_bound = seats_has(targets, promise->called) && promise->called != NO_SEAT;
    return is_bound && !promise_excuse(promise, &mind->notes, seat).key ? promise->called : seat;
}
