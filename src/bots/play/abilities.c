// How those who are no wolves use their abilities.
#include "bots/play/choices.h"
#include "bots/play/stakes.h"

#include <math.h>

// How sure it must be that the target is a wolf, where nobody dies of it at once.
static const float SURE_TO_SWAP = 0.4F;
static const float SURE_TO_DREAM_TWICE = 0.65F;
static const float SURE_TO_SILENCE = 0.55F;

static const float SURE_TO_SPEND = 0.5F;    // a weapon that could be kept
static const float EXPOSED_PATIENCE = 0.5F; // what is left of it once the wolves know whom to knife
static const float SURE_FIRST_DUEL = 0.9F;  // before any ballot has been seen

// The top suspect who is no friend, if suspicion reaches `limit`.
static int suspect_above(Mind *mind, Seats targets, float limit, Rng *rng) {
    const float *suspicion = mind_suspicion(mind);
    return pick_highest(suspicion, seats_above(suspicion, targets & ~mind_friends(mind), limit),
                        rng);
}

typedef struct {
    NextBlow next;
    float patience; // as in PlayStyle
    bool backfires; // a miss kills the user instead
} Blow;

// Those whom it could strike without contradicting itself.
static Seats strikable(Mind *mind, Seats targets) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    int side = mind_side(mind);
    targets &=
        ~mind_friends(mind) & ~mind_cleared(mind) & ~mind_unchallenged(mind) & ~seat_bit(side);
    // However it has come to doubt the claimant whom it last sided with, it must say so first.
    targets &= ~(seat_or_nobody(mind_conduct(mind)->side) & notes_leaders(notes));
    // Nor one whom it has vouched for, or whom its seer is about to check.
    Seats due = notes->view.night ? seat_or_nobody(notes->conduct[side].due) : 0;
    return targets & ~seats_below(suspicion, mind_conduct(mind)->trusts | due, ALL_BUT_SURE);
}

// A weapon that could be kept is not spent on a guess, nor on one whom nobody has doubted.
static Seats worth_spending_on(Mind *mind, Seats targets) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats doubted = notes_marked(notes);
    FOR_EACH_SEAT (seat, notes->spoke) {
        doubted |= notes->conduct[seat].suspects;
    }
    return seats_above(suspicion, targets & doubted, SURE_TO_SPEND) |
           seats_above(suspicion, targets, ALL_BUT_SURE);
}

// The target whose death would do most for the village, if that beats keeping the weapon.
static int strike(Mind *mind, Seats targets, Blow weapon, Rng *rng) {
    const float *suspicion = mind_suspicion(mind);
    const Conduct *own = mind_conduct(mind);
    Stakes stakes = stakes_before(mind, weapon.next);
    float span = stakes.hit - stakes.as_is;
    targets = strikable(mind, targets);
    targets = weapon.patience > 0 ? worth_spending_on(mind, targets)
                                  : seats_above(suspicion, targets, mind_usual_suspicion(mind));
    // Only near certainty outweighs its own word.
    Seats accused = targets & (own->suspects | seat_or_nobody(own->ballot));
    targets = accused ? accused | seats_above(suspicion, targets, ALL_BUT_SURE) : targets;
    float gain[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, targets) {
        float miss = weapon.backfires ? stakes.god_lost : stakes_if_good(mind, &stakes, seat);
        // Where the race is too one-sided to tell, a miss costs what a hit gains.
        float cost = (stakes.as_is - miss + 0.01F) / (span + 0.01F);
        gain[seat] = suspicion[seat] - (1 - suspicion[seat]) * cost;
        gain[seat] += seats_has(own->suspects, seat) ? mind->style->own_word : 0;
    }
    return pick_highest(gain, seats_above(gain, targets, weapon.patience), rng);
}

// The good player whom the pack most wants dead.
static int likeliest_prey(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    Seats cleared = mind_cleared(mind);
    Stakes stakes = stakes_before(mind, NEXT_EXILE);
    float risk[SEAT_SLOTS] = {0};
    FOR_EACH_SEAT (seat, targets) {
        Role claim = (Role)notes->conduct[seat].claim;
        float appeal = 1 + (role_is_god(claim) ? 2 + 2 * LORE[claim].menace : 0) +
                       (seats_has(cleared, seat) ? 1.0F : 0) +
                       (seat == notes->view.sheriff ? 0.5F : 0) +
                       (seats_has(notes->view.lovers, seat) ? 2.0F : 0);
        // Squared, so that it decides only when one side is all but wiped out.
        float harm = stakes_harm(&stakes, seat);
        appeal *= harm * harm;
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
    bool heals = (targets & mind_friends(mind)) || mind->notes.view.day == 1 ||
                 mind_suspicion(mind)[victim] < LIKELY;
    return heals ? victim : DECLINE;
}

// A potion is no use to the dead, nor after the game.
int choose_poison(Mind *mind, Seats targets, Rng *rng) {
    if (mind_is_wolf(mind)) {
        return choose_second_prey(mind, targets, rng);
    }
    if (!mind->notes.spoke) {
        return DECLINE;
    }
    float patience = mind->style->patience;
    patience *= mind_conduct(mind)->claim == mind_role(mind) ? EXPOSED_PATIENCE : 1;
    bool is_last_chance =
        notes_tonight(&mind->notes)->victim == mind->seat || stakes_are_final(mind);
    return strike(mind, targets, (Blow){NEXT_KNIFE, is_last_chance ? 0 : patience, false}, rng);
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
    if (!unknown || !notes->spoke) {
        return rng_seat(rng, unknown ? unknown : targets);
    }
    // The answer is worth most where it is least sure, and more if it is a wolf.
    const float *suspicion = mind_suspicion(mind);
    Seats unproven = unknown & ~mind_unchallenged(mind);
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

int choose_bite(Mind *mind, Seats targets, Rng *rng) {
    return strike(mind, targets, (Blow){NEXT_KNIFE, 0, false}, rng);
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

int choose_hunt(Mind *mind, Seats targets, Rng *rng) {
    return strike(mind, targets, (Blow){NEXT_KNIFE, mind->style->patience, true}, rng);
}

int choose_silence(Mind *mind, Seats targets, Rng *rng) {
    return mind->notes.view.day == 1 ? DECLINE : suspect_above(mind, targets, SURE_TO_SILENCE, rng);
}

// A duel that is won takes the place of the day's exile, so it is wasted on one whom the table
// will exile anyway. A knight who is about to be exiled himself has nothing to lose.
int choose_duel(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    if (mind_is_cornered(mind)) {
        int sure = suspect_above(mind, targets, ALL_BUT_SURE, rng);
        return sure ? sure : suspect_above(mind, targets & ~notes_leaders(notes), 0.5F, rng);
    }
    // The seer's next check may settle it for nothing.
    targets &= mind_awaits_seer(mind) ? notes_marked(notes) : EVERYONE;
    float needed = notes->view.day == 1 ? SURE_FIRST_DUEL : ALL_BUT_SURE;
    int seat = suspect_above(mind, targets, needed, rng);
    if (!seat) {
        // Either way it settles a dispute that a day of talk and a vote have not.
        Seats rivals = notes_leaders(notes) & notes->view.alive;
        return notes->view.day > 1 && seats_several(rivals)
                   ? suspect_above(mind, targets & rivals & ~seat_bit(mind_side(mind)), LIKELY, rng)
                   : DECLINE;
    }
    float sure = mind_suspicion(mind)[seat];
    Stakes at_dusk = stakes_before(mind, NEXT_KNIFE);
    float duel = sure * at_dusk.hit + (1 - sure) * stakes_before(mind, NEXT_EXILE).god_lost;
    // The pack votes too, so the table is only so likely to follow even a plain case.
    Sides living = at_dusk.census->living;
    float seats = (float)seats_count(notes->view.alive);
    float carried = mind_looks(mind)[seat] * fminf(1, 1.5F * (1 - living.wolves / seats));
    float vote = carried * at_dusk.hit + (1 - carried) * at_dusk.villager_lost;
    bool keeps_for_later = notes->view.day == 1 && mind_looks(mind)[seat] > ALL_BUT_SURE;
    keeps_for_later |=
        2 * seats_count(notes_callers(notes, seat)) >= seats_count(notes->view.alive);
    return duel > vote && !keeps_for_later ? seat : DECLINE;
}

int choose_shot(Mind *mind, Seats targets, Rng *rng) {
    if (mind_is_wolf(mind)) {
        return choose_prey(mind, targets, rng);
    }
    bool by_night = seats_has(mind->notes.view.night_dead, mind->seat);
    return strike(mind, targets, (Blow){by_night ? NEXT_EXILE : NEXT_KNIFE, 0, false}, rng);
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
