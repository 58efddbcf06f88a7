// How wolves choose their prey, and when they blow themselves up.
#include "bots/play/choices.h"

#include <math.h>

// What makes a death worth having, in like units.
static const float KNOWN_GOD = 0.6F; // plus the role's menace
static const float HIDDEN_GOD = 0.8F;
static const float PROGRESS = 12;
// And what speaks against it. Whoever the table doubts is better left for it to exile, and a
// night death would show which of two rival claims was the false one.
static const float LOOKS_GUILTY = 1.5F;
static const float DISTRUSTED = 2;
static const float EXPOSES_MATE = 1;

// What the pack can tell of the good players' cards.
typedef struct {
    float god[SEAT_SLOTS]; // each one's chance of being a god
    float gods;            // among the living
    float villagers;
} Census;

static Role believed_role(const Notes *notes, int seat) {
    Role known = (Role)notes->view.role[seat];
    return known ? known : (Role)notes->conduct[seat].claim;
}

static Census take_census(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats good = notes_table(notes) & ~mind_friends(mind) & ~notes->shown_wolf;
    Census census = {0};
    int hidden_gods = notes->deck.gods;
    float cover = 0;
    FOR_EACH_SEAT (seat, good) {
        Role role = believed_role(notes, seat);
        hidden_gods -= role_is_god(role);
        // A god in hiding seldom says that he is a villager.
        census.god[seat] = (role == ROLE_VILLAGER ? 0.25F : 1) * (role_is_god(role) ? 0.0F : 1);
        cover += census.god[seat];
    }
    FOR_EACH_SEAT (seat, good) {
        float share = hidden_gods > 0 ? census.god[seat] * (float)hidden_gods / cover : 0;
        census.god[seat] = census.god[seat] > 0 ? fminf(share, 1) : 1;
        if (seats_has(notes->view.alive, seat)) {
            census.gods += census.god[seat];
            census.villagers += 1 - census.god[seat];
        }
    }
    return census;
}

// How far a death takes the wolves toward wiping out the gods, or the villagers.
static float progress(const Mind *mind, const Census *census, int seat) {
    const HouseRules *rules = &mind->notes.view.setup.rules;
    bool gods_will_do = lore_wins_by_side(rules);
    bool villagers_will_do = gods_will_do || rules->win_rule == WIN_PLAIN;
    float gods = fmaxf(census->gods, 1);
    float villagers = fmaxf(census->villagers, 1);
    return (gods_will_do ? census->god[seat] / (gods * gods) : 0) +
           (villagers_will_do ? (1 - census->god[seat]) / (villagers * villagers) : 0);
}

// The share of the good who have spoken or voted against the seat.
static float distrust(const Mind *mind, int seat) {
    const Notes *notes = &mind->notes;
    Seats judges = notes->view.alive & ~mind_friends(mind) & ~seat_bit(seat);
    int against = 0;
    FOR_EACH_SEAT (judge, judges) {
        const Conduct *conduct = &notes->conduct[judge];
        against += seats_has(conduct->suspects, seat) || conduct->ballot == seat;
    }
    return judges ? (float)against / (float)seats_count(judges) : 0;
}

static float cunning_worth(Mind *mind, const Census *census, int seat) {
    const Notes *notes = &mind->notes;
    const float *looks = mind_looks(mind);
    float worth = PROGRESS * progress(mind, census, seat) - LOOKS_GUILTY * looks[seat] -
                  DISTRUSTED * distrust(mind, seat);
    worth += role_is_god(believed_role(notes, seat)) ? 0 : HIDDEN_GOD * census->god[seat];
    FOR_EACH_SEAT (rival, notes_rivals(notes, seat) & mind_friends(mind) & notes->view.alive) {
        worth -= EXPOSES_MATE * (1 - looks[rival]);
    }
    return worth;
}

static void weigh_prey(Mind *mind, Seats targets, float worth[static SEAT_SLOTS]) {
    const Notes *notes = &mind->notes;
    Census census = take_census(mind);
    FOR_EACH_SEAT (seat, targets) {
        Role role = believed_role(notes, seat);
        worth[seat] = role_is_god(role) ? KNOWN_GOD + LORE[role].menace : 0;
        worth[seat] += mind->cunning && notes->spoke ? cunning_worth(mind, &census, seat) : 0;
    }
}

// Without them all known, a seat that the table condemns may well be a fellow wolf.
static Seats foes_among(Mind *mind, Seats targets) {
    const Notes *notes = &mind->notes;
    Seats foes = targets & ~mind_friends(mind);
    if (notes->view.pack || !foes) {
        return foes;
    }
    Seats unsuspected =
        seats_below(mind_looks(mind), foes, LIKELY) | (foes & notes->secrets.seen_good);
    return unsuspected ? unsuspected : foes;
}

int choose_prey(Mind *mind, Seats targets, Rng *rng) {
    float worth[SEAT_SLOTS] = {0};
    Seats foes = foes_among(mind, targets);
    weigh_prey(mind, foes, worth);
    return pick_highest(worth, foes, rng);
}

// Whether somebody who protects at night may still be alive.
static bool shield_may_live(const Mind *mind) {
    const Notes *notes = &mind->notes;
    FOR_EACH_SEAT (seat, notes_table(notes) & ~notes->view.alive & ~mind_friends(mind)) {
        if (LORE[believed_role(notes, seat)].shields) {
            return false;
        }
    }
    return notes->deck.has_shield;
}

int choose_proposal(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const View *view = &notes->view;
    int prey = choose_prey(mind, targets, rng);
    if (!mind->cunning) {
        return prey;
    }
    if (view->day == 1) {
        // A wolf whom the witch has saved has her trust, and has cost her the antidote.
        bool baits = view->setup.deck[ROLE_WITCH] && (targets & view->pack) &&
                     seats_count(view->pack) > 1 && chance(rng, 0.1);
        return baits ? rng_seat(rng, targets & view->pack & ~view->lovers) : prey;
    }
    // The obvious target is likely to be shielded, unless he was last night.
    const NightNotes *last = &notes->nights[notes_night_count(notes) - 1];
    bool was_shielded = last->victim == prey && view->day > 2;
    bool dodges = shield_may_live(mind) && role_is_god(believed_role(notes, prey)) &&
                  !was_shielded && chance(rng, view->day == 2 ? 0.6 : 0.2);
    int second = dodges ? choose_prey(mind, targets & ~seat_bit(prey), rng) : NO_SEAT;
    return second ? second : prey;
}

// A split pack kills nobody, so each wolf follows the latest proposal. His lover is the exception.
int choose_knife(Mind *mind, Seats targets, Rng *rng) {
    Seats proposal = seat_or_nobody(mind->notes.secrets.proposal) & ~mind->notes.view.lovers;
    return (proposal & targets) ? seats_first(proposal) : choose_proposal(mind, targets, rng);
}

// Fear on the first night might land on the pack, and stop the knife.
int choose_fear(Mind *mind, Seats targets, Rng *rng) {
    return mind->notes.view.pack ? choose_prey(mind, targets, rng) : DECLINE;
}

int choose_charm(Mind *mind, Seats targets, Rng *rng) {
    return choose_prey(mind, targets & ~seat_bit(notes_tonight(&mind->notes)->victim), rng);
}

int choose_inspection(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    Seats unknown = targets & ~mind_friends(mind) & ~notes->shown_good;
    Seats unclaimed = unknown & ~notes->claimants[ROLE_VILLAGER];
    return rng_seat(rng, unclaimed ? unclaimed : unknown);
}

// Today's vote is lost for him.
static bool is_doomed(Mind *mind) {
    const View *view = &mind->notes.view;
    if (view->step != STEP_DISCUSSION && view->step != STEP_PK) {
        return false;
    }
    float pressure[SEAT_SLOTS];
    mind_pressure(mind, pressure);
    float voters = (float)seats_count(view->alive);
    return pressure[mind->seat] > voters / 2 ||
           (mind->cunning && pressure[mind->seat] >= 2 && mind_looks(mind)[mind->seat] > 0.95F &&
            mind_margin(mind) > 0);
}

// Exploding silences the rest of the day, and keeps the pack's ballots from being read.
int choose_explosion(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    const View *view = &mind->notes.view;
    bool leaves_friends = (mind_friends(mind) & mind_others(mind)) && !view->lovers;
    bool wastes_shot = role_has(mind_role(mind), TRAIT_SHOOTS);
    return leaves_friends && !wastes_shot && is_doomed(mind) && chance(rng, 0.25);
}

int choose_blast(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    if (!(mind_friends(mind) & mind_others(mind)) || notes->view.lovers) {
        return DECLINE;
    }
    bool pressed = seats_has(notes_condemned(notes), mind->seat) || is_doomed(mind) ||
                   mind_looks(mind)[mind->seat] > 0.7F;
    return pressed ? choose_prey(mind, targets, rng) : DECLINE;
}
