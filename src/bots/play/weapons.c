// When and on whom the good use what kills.
#include "bots/play/choices.h"
#include "bots/play/stakes.h"

#include <math.h>

static const float SURE_TO_SPEND = 0.5F;    // a weapon that could be kept
static const float EXPOSED_PATIENCE = 0.5F; // what is left of it once the wolves know whom to knife
static const float SURE_FIRST_DUEL = 0.9F;  // before any ballot has been seen

typedef struct {
    NextBlow next;
    float patience; // as in PlayStyle
    bool backfires; // a miss kills the user instead
} Blow;

// The claimant whom it last sided with. However it has come to doubt him it must say so first,
// unless it will have no chance to, or he has been found out.
static Seats owed_a_word(const Mind *mind) {
    const Notes *notes = &mind->notes;
    int side = mind_conduct(mind)->side;
    bool is_found_out = notes->conduct[side].reported_good & (notes->liars | mind_belied(mind));
    return seats_has(notes->view.alive, mind->seat) && !is_found_out
               ? seat_or_nobody(side) & notes_leaders(notes) & ~mind_belied(mind)
               : 0;
}

// Those whom it could strike without contradicting itself.
static Seats strikable(Mind *mind, Seats targets) {
    const Notes *notes = &mind->notes;
    const float *suspicion = mind_suspicion(mind);
    int side = mind_side(mind);
    targets &=
        ~mind_friends(mind) & ~mind_cleared(mind) & ~mind_unchallenged(mind) & ~seat_bit(side);
    targets &= ~owed_a_word(mind);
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
        doubted |= notes->conduct[seat].suspects | notes->conduct[seat].pool;
    }
    return seats_above(suspicion, targets & doubted, SURE_TO_SPEND) |
           seats_above(suspicion, targets, ALL_BUT_SURE);
}

// It goes by its own word, or by a case that the table can share. With neither,
// the target must be a likely wolf, unless there is no time or room left to be choosy.
static Seats in_sights(Mind *mind, Seats targets) {
    const float *suspicion = mind_suspicion(mind);
    const Conduct *own = mind_conduct(mind);
    Seats named = targets & (own->suspects | own->pool | seat_or_nobody(own->ballot));
    Seats marked = seats_above(suspicion, targets & notes_marked(&mind->notes), LIKELY);
    if (named | marked) {
        return named | marked;
    }
    return seats_count(targets) <= SMALL_POOL || stakes_are_final(mind)
               ? targets
               : seats_above(suspicion, targets, SURE_TO_SPEND);
}

// The target whose death would do most for the village, if that beats keeping the weapon.
static int strike(Mind *mind, Seats targets, Blow weapon, Rng *rng) {
    const float *suspicion = mind_suspicion(mind);
    const Conduct *own = mind_conduct(mind);
    Stakes stakes = stakes_before(mind, weapon.next);
    float span = stakes.hit - stakes.as_is;
    targets = strikable(mind, targets);
    targets = seats_narrow(targets, mind_belied(mind));
    targets = in_sights(mind, weapon.patience > 0 ? worth_spending_on(mind, targets) : targets);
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

// A potion is no use to the dead, nor after the game.
int choose_poison(Mind *mind, Seats targets, Rng *rng) {
    if (mind_is_wolf(mind)) {
        return choose_second_prey(mind, targets, rng);
    }
    if (!mind->notes.spoke) {
        return DECLINE;
    }
    float patience = mind->style->patience;
    bool is_exposed = mind_conduct(mind)->claim == mind_role(mind);
    bool is_next = is_exposed && !(notes_leaders(&mind->notes) & mind_others(mind));
    patience *= is_exposed ? EXPOSED_PATIENCE : 1;
    bool is_last_chance = is_next || seats_count(strikable(mind, targets)) < SMALL_POOL ||
                          notes_tonight(&mind->notes)->victim == mind->seat ||
                          stakes_are_final(mind);
    if (!is_last_chance && !(targets & mind_belied(mind)) && (targets & owed_a_word(mind)) &&
        !mind_side(mind)) {
        return DECLINE; // it would rather keep it for him
    }
    return strike(mind, targets, (Blow){NEXT_KNIFE, is_last_chance ? 0 : patience, false}, rng);
}

int choose_bite(Mind *mind, Seats targets, Rng *rng) {
    return strike(mind, targets, (Blow){NEXT_KNIFE, 0, false}, rng);
}

int choose_hunt(Mind *mind, Seats targets, Rng *rng) {
    return strike(mind, targets, (Blow){NEXT_KNIFE, mind->style->patience, true}, rng);
}

// Between two claims it finds the liar either way. And where the next mistake loses, it is a
// second try, unless the knight is the last god.
static int choose_testing_duel(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    if (mind_census(mind)->living.gods < ONLY_ONE && lore_wins_by_side(&notes->view.setup.rules)) {
        return DECLINE;
    }
    int seat = suspect_above(mind, targets & notes_in_dispute(notes) & ~mind_better_claimants(mind),
                             mind_usual_suspicion(mind), rng);
    return seat || !stakes_are_final(mind) ? seat : suspect_above(mind, targets, 0.5F, rng);
}

// A duel that is won takes the place of the day's exile, so it is wasted on one whom the table
// will exile anyway. A knight who is about to be exiled himself has nothing to lose.
int choose_duel(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    if (targets & notes_confessed(notes)) {
        return suspect_above(mind, targets & notes_confessed(notes), 0, rng);
    }
    if (mind_is_cornered(mind)) {
        int sure = suspect_above(mind, targets, ALL_BUT_SURE, rng);
        return sure ? sure : suspect_above(mind, targets & ~notes_leaders(notes), 0.5F, rng);
    }
    if (stakes_hang_on_self(mind)) {
        return DECLINE; // even a hit would show the pack whom to knife
    }
    // With one wolf left among few, a miss only narrows the vote that follows.
    Sides left = mind_census(mind)->living;
    Seats open = strikable(mind, targets);
    if (left.wolves < ONLY_ONE && left.gods > ONLY_ONE && seats_count(open) <= SMALL_POOL &&
        !mind_awaits_seer(mind)) {
        return suspect_above(mind, open, 0, rng);
    }
    // The seer's next check may settle it for nothing.
    targets &= mind_awaits_seer(mind) ? notes_marked(notes) : EVERYONE;
    int side = mind_side(mind);
    if (side && 3 * seats_count(notes_callers(notes, side)) >= seats_count(notes->view.alive)) {
        // It is that, or lose the seer whom he believes.
        return suspect_above(mind, targets & notes_rivals(notes, side), ALL_BUT_SURE, rng);
    }
    float needed = notes->view.day == 1 ? SURE_FIRST_DUEL : ALL_BUT_SURE;
    int seat = suspect_above(mind, targets, needed, rng);
    if (!seat) {
        return notes->view.day > 1 ? choose_testing_duel(mind, open, rng) : DECLINE;
    }
    float sure = mind_suspicion(mind)[seat];
    Stakes at_dusk = stakes_before(mind, NEXT_KNIFE);
    float duel = sure * at_dusk.hit + (1 - sure) * stakes_before(mind, NEXT_EXILE).god_lost;
    // The pack votes too, so the table is only so likely to follow even a plain case.
    float seats = (float)seats_count(notes->view.alive);
    float carried = mind_looks(mind)[seat] * fminf(1, 1.5F * (1 - left.wolves / seats));
    float vote = carried * at_dusk.hit + (1 - carried) * at_dusk.villager_lost;
    bool keeps_for_later = notes->view.day == 1 && mind_looks(mind)[seat] > ALL_BUT_SURE;
    keeps_for_later |=
        2 * seats_count(notes_callers(notes, seat)) >= seats_count(notes->view.alive);
    bool is_overdue = notes->view.day > 1 && seats_has(notes_marked(notes), seat);
    bool is_last_chance = notes->view.day > 1 && stakes_are_final(mind);
    return ((duel > vote || is_overdue) && !keeps_for_later) || is_last_chance ? seat : DECLINE;
}

int choose_shot(Mind *mind, Seats targets, Rng *rng) {
    if (mind_is_wolf(mind)) {
        return choose_prey(mind, targets, rng);
    }
    bool by_night = seats_has(mind->notes.view.night_dead, mind->seat);
    return strike(mind, targets, (Blow){by_night ? NEXT_EXILE : NEXT_KNIFE, 0, false}, rng);
}
