// How those who are no wolves use their other abilities.
#include "bots/play/choices.h"
#include "bots/play/stakes.h"

// How sure it must be that the target is a wolf, where nobody dies of it at once.
static const float SURE_TO_SWAP = 0.4F;
static const float SURE_TO_DREAM_TWICE = 0.65F;
static const float SURE_TO_SILENCE = 0.55F;
static const float GAME = 5; // the appeal to the pack of a death that wins it

int suspect_above(Mind *mind, Seats targets, float limit, Rng *rng) {
    const float *suspicion = mind_suspicion(mind);
    return pick_highest(suspicion, seats_above(suspicion, targets & ~mind_friends(mind), limit),
                        rng);
}

// The good player whom the pack most wants dead.
static int likeliest_prey(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats cleared = mind_cleared(mind);
    Stakes stakes = stakes_before(mind, NEXT_EXILE);
    float fatal[SEAT_SLOTS];
    stakes_fatal(mind, fatal);
    float risk[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, targets) {
        Role claim = (Role)notes->conduct[seat].claim;
        float appeal = 1 + (role_is_god(claim) ? 2 + 2 * LORE[claim].menace : 0) +
                       (seats_has(cleared, seat) ? 1.0F : 0) +
                       (seat == notes->view.sheriff ? 0.5F : 0) +
                       (seats_has(notes->view.lovers, seat) ? 2.0F : 0);
        // Squared, so that it decides only when one side is all but wiped out.
        float harm = stakes_harm(&stakes, seat);
        appeal = appeal * harm * harm + GAME * fatal[seat];
        float whim = 1 + 0.3F * (float)rng_unit(rng);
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
    if (mind_is_wolf(mind)) {
        return DECLINE; // a borrowed shield could only stop his own side's knife
    }
    bool antidote_clashes =
        view->setup.deck[ROLE_WITCH] && view->setup.rules.guard_heal == GUARD_HEAL_DIE;
    if (view->day == 1) {
        bool guards = !antidote_clashes && chance(rng, mind->style->guards_first);
        return guards ? rng_seat(rng, targets) : DECLINE;
    }
    Seats friendly = ~mind_conduct(mind)->suspects & ~mind_opposed(mind);
    return likeliest_prey(
        mind, seats_narrow(seats_below(mind_suspicion(mind), targets, 0.5F), friendly), rng);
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
    bool heals = (targets & mind_friends(mind)) || mind->notes.view.day == 1 ||
                 mind_suspicion(mind)[victim] < LIKELY;
    return heals ? victim : DECLINE;
}

int choose_check(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const Conduct *own = mind_conduct(mind);
    Seats due = notes->view.night ? seat_or_nobody(own->due) & targets : 0;
    if (due &&
        (notes->view.sheriff == mind->seat || !role_is_god(notes->conduct[own->due].claim))) {
        return own->due;
    }
    Seats unknown =
        targets &
        ~(notes->secrets.seen_good | notes->secrets.seen_wolf | conduct_reported(own) |
          notes->shown_good | notes_rivals(notes, mind->seat) | notes->claimants[mind_role(mind)]);
    if (!unknown || !notes->spoke) {
        return rng_seat(rng, unknown ? unknown : targets);
    }
    // The answer is worth most where it is least sure, and more if it is a wolf.
    const float *suspicion = mind_suspicion(mind);
    Seats unproven = unknown & ~mind_unchallenged(mind) & ~mind_cleared(mind);
    unknown = unproven ? unproven : unknown;
    float doubt[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, unknown) {
        doubt[seat] = mind->style->curiosity * suspicion[seat] * (1.3F - suspicion[seat]);
    }
    return pick_highest(doubt, unknown, rng);
}

// From the second night, a second look kills the wolf whom she has found.
int choose_gaze(Mind *mind, Seats targets, Rng *rng) {
    Seats known =
        targets & (mind->notes.secrets.seen_wolf | notes_rivals(&mind->notes, mind->seat));
    known &= ~mind_friends(mind) & ~mind->notes.secrets.seen_good;
    return known ? rng_seat(rng, known) : choose_check(mind, targets, rng);
}

// One suspect among two who are trusted: a wolf dies, and otherwise nobody does.
int choose_dance(Mind *mind, Seats targets, Rng *rng) {
    return pick_highest(mind_suspicion(mind), targets, rng);
}

int choose_dance_partner(Mind *mind, Seats targets, Rng *rng) {
    return pick_lowest(mind_suspicion(mind), targets, rng);
}

// It gives away a god's card, so he waits for a wolf whom the table might let off, or for danger.
int choose_reveal(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    bool has_quarry =
        suspect_above(mind, mind_others(mind), mind->notes.view.day > 1 ? 0 : ALL_BUT_SURE, rng);
    return has_quarry || mind_is_cornered(mind) || notes_rivals(&mind->notes, mind->seat);
}

int choose_accusation(Mind *mind, Seats targets, Rng *rng) {
    Seats named = targets & mind_conduct(mind)->suspects & mind_conduct(mind)->judged_today;
    Seats open = named & ~mind_unchallenged(mind) & ~mind_cleared(mind);
    return choose_accused(mind, open ? open : targets, EVERYONE, rng);
}

int choose_silence(Mind *mind, Seats targets, Rng *rng) {
    return mind->notes.view.day == 1 ? DECLINE : suspect_above(mind, targets, SURE_TO_SILENCE, rng);
}

// Those who will live longest: neither the suspects nor the gods whom the pack knows of.
int choose_tune(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    float danger[SEAT_SLOTS] = {0};
    targets &= ~notes->view.enchanted;
    FOR_EACH_SEAT (seat, notes->spoke ? targets : 0) {
        danger[seat] =
            mind_looks(mind)[seat] + (role_is_god(notes->conduct[seat].claim) ? 0.5F : 0);
    }
    return pick_lowest(danger, targets, rng);
}
