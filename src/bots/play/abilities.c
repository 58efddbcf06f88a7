// How the village's roles use their abilities.
#include "bots/play/choices.h"

// How sure it must be that the target is a wolf.
static const float SURE_BEYOND_DOUBT = 0.8F;
static const float SURE_TO_SHOOT = 0.35F;
static const float SURE_TO_SWAP = 0.4F;
static const float SURE_TO_HUNT = 0.62F;
static const float SURE_TO_DUEL = 0.5F;
static const float SURE_TO_DREAM_TWICE = 0.65F;
static const float SURE_TO_SILENCE = 0.55F;

// The top suspect who is no friend, if suspicion reaches `limit`.
static int suspect_above(Mind *mind, Seats targets, float limit, Rng *rng) {
    if (!(targets & ~mind_friends(mind))) {
        return DECLINE;
    }
    float guilt[SEAT_SLOTS] = {0};
    mind_guilt(mind, targets, guilt);
    return pick_highest(guilt, seats_above(guilt, targets & ~mind_friends(mind), limit), rng);
}

// The good player whom the pack most wants dead.
static int likeliest_prey(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats cleared = mind_cleared(mind);
    float risk[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, targets) {
        Role claim = (Role)notes->conduct[seat].claim;
        float appeal = 1 + (role_is_god(claim) ? 2 + 2 * LORE[claim].menace : 0) +
                       (seats_has(cleared, seat) ? 1.0F : 0) +
                       (seat == notes->view.sheriff ? 0.5F : 0) +
                       (seats_has(notes->view.lovers, seat) ? 2.0F : 0);
        float whim = mind->cunning ? 1 + 0.3F * (float)rng_unit(rng) : 1;
        risk[seat] = appeal * whim * (1 - suspicion[seat]);
    }
    return pick_highest(risk, targets, rng);
}

static float appeal_of(Role role) {
    return role_is_god(role) ? 1 + LORE[role].menace : 0;
}

Role choose_card(RoleSet roles, Rng *rng) {
    RoleSet best = {0};
    float highest = 0;
    FOR_EACH_ROLE_IN (role, roles) {
        highest = appeal_of(role) > highest ? appeal_of(role) : highest;
    }
    FOR_EACH_ROLE_IN (role, roles) {
        if (appeal_of(role) >= highest) {
            roles_add(&best, role);
        }
    }
    return (Role)rng_member(rng, best.bits);
}

int choose_guard(Mind *mind, Seats targets, Rng *rng) {
    const View *view = &mind->notes.view;
    bool antidote_clashes =
        view->setup.deck[ROLE_WITCH] && view->setup.rules.guard_heal == GUARD_HEAL_DIE;
    if (view->day == 1) {
        return antidote_clashes ? DECLINE : rng_seat(rng, targets);
    }
    return likeliest_prey(mind, targets, rng);
}

// The first dream protects, and a second in a row kills.
int choose_dream(Mind *mind, Seats targets, Rng *rng) {
    Seats dreamer = seat_or_nobody(mind->notes.secrets.last_named[VERB_DREAM]) & targets;
    int seat = suspect_above(mind, dreamer, SURE_TO_DREAM_TWICE, rng);
    if (seat) {
        return seat;
    }
    Seats fresh = targets & ~dreamer;
    int prey = likeliest_prey(mind, fresh, rng);
    // If the dreamweaver is knifed his dreamer dies too, so once he is known he picks a suspect.
    bool worth_it = role_is_god((Role)mind->notes.conduct[prey].claim) &&
                    mind_conduct(mind)->claim != mind_role(mind);
    seat = worth_it ? prey : suspect_above(mind, fresh, 0, rng);
    return seat ? seat : prey;
}

// Turns the knife from its likeliest target onto a suspect.
int choose_swap(Mind *mind, Seats targets, Rng *rng) {
    if (mind->notes.view.day == 1 || !seats_several(targets)) {
        return DECLINE;
    }
    int prey = likeliest_prey(mind, targets, rng);
    return suspect_above(mind, targets & ~seat_bit(prey), SURE_TO_SWAP, rng) ? prey : DECLINE;
}

int choose_swap_partner(Mind *mind, Seats targets, Rng *rng) {
    return suspect_above(mind, targets, 0, rng);
}

int choose_heal(Mind *mind, Seats targets, Rng *rng) {
    (void)rng;
    int victim = seats_first(targets);
    if (mind->notes.view.day == 1 || (targets & mind_friends(mind))) {
        return victim;
    }
    return mind_suspicion(mind)[victim] < LIKELY ? victim : DECLINE;
}

// A potion is no use to the dead, and near the end one good throw wins the game.
static float sure_to_poison(Mind *mind) {
    if (!mind->cunning || mind->notes.view.day == 1) {
        return SURE_BEYOND_DOUBT;
    }
    bool dying = notes_tonight(&mind->notes)->victim == mind->seat;
    bool exposed = mind_conduct(mind)->claim == mind_role(mind);
    float limit = exposed ? 0.5F : LIKELY;
    if (dying || mind_is_endgame(mind)) {
        limit = 0.35F;
    }
    return mind_living_wolves(mind) < 1.9F ? limit - 0.3F : limit;
}

int choose_poison(Mind *mind, Seats targets, Rng *rng) {
    return suspect_above(mind, targets, sure_to_poison(mind), rng);
}

int choose_check(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    if (notes->view.night && (seat_or_nobody(own->due) & targets)) {
        return own->due;
    }
    Seats unknown =
        targets &
        ~(notes->secrets.seen_good | notes->secrets.seen_wolf | conduct_reported(own) |
          notes->shown_good | notes_rivals(notes, mind->seat) | notes->claimants[mind_role(mind)]);
    if (!unknown || !mind->cunning || !notes->spoke) {
        return rng_seat(rng, unknown ? unknown : targets);
    }
    // The answer is worth most where it is least sure, and more if it is a wolf.
    const float *suspicion = mind_suspicion(mind);
    float doubt[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, unknown) {
        doubt[seat] = suspicion[seat] * (1.3F - suspicion[seat]);
    }
    return pick_highest(doubt, unknown, rng);
}

int choose_hunt(Mind *mind, Seats targets, Rng *rng) {
    return suspect_above(mind, targets, SURE_TO_HUNT, rng);
}

int choose_silence(Mind *mind, Seats targets, Rng *rng) {
    return mind->notes.view.day == 1 ? DECLINE : suspect_above(mind, targets, SURE_TO_SILENCE, rng);
}

// A duel settles rival claims whichever way it goes, so it needs less certainty there.
int choose_duel(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    Seats leaders = notes_leaders(notes);
    int seat = suspect_above(mind, targets, SURE_BEYOND_DOUBT, rng);
    if (!seat && seats_several(leaders)) {
        seat = suspect_above(mind, targets & leaders, SURE_TO_DUEL, rng);
    }
    return seat;
}

int choose_shot(Mind *mind, Seats targets, Rng *rng) {
    if (mind_is_wolf(mind)) {
        return choose_prey(mind, targets, rng);
    }
    return suspect_above(mind, targets, SURE_TO_SHOOT, rng);
}
