// How wolves choose their prey, and when they blow themselves up.
#include "bots/play/choices.h"
#include "bots/play/outsiders.h"
#include "bots/play/stakes.h"

#include <math.h>

static const float LOST_CAUSE = 0.75F; // how a wolf looks whom nothing is likely to save
static const float DECISIVE = 0.7F;    // the harm of a death that outweighs all else
static const float WORTH_A_TRY = 0.3F; // a chance of winning outright
static const float WIN = 4;            // in such deaths, one that ends the game

static Role believed_role(const Notes *notes, int seat) {
    Role known = (Role)notes->view.role[seat];
    return known ? known : (Role)notes->conduct[seat].claim;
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

// Whoever the table doubts is better left for it to exile.
static float worth_to_table(Mind *mind, int seat) {
    const Notes *notes = &mind->notes;
    const PlayStyle *style = mind->style;
    const float *looks = mind_looks(mind);
    float worth = -style->looks_guilty * looks[seat] - style->distrusted * distrust(mind, seat);
    FOR_EACH_SEAT (rival, notes_rivals(notes, seat) & mind_friends(mind) & notes->view.alive) {
        worth -= style->exposes_mate * (1 - looks[rival]);
    }
    return worth;
}

static void weigh_prey(Mind *mind, Seats targets, float worth[static SEAT_SLOTS]) {
    const Notes *notes = &mind->notes;
    const PlayStyle *style = mind->style;
    NextBlow next = notes->view.night ? NEXT_EXILE : NEXT_KNIFE;
    Stakes stakes = stakes_before(mind, next);
    float fatal[SEAT_SLOTS];
    stakes_fatal(mind, fatal);
    float fear = stakes_shot_relief(mind, &stakes, next);
    float hidden_guns = notes_share_of_guns(notes, mind_friends(mind));
    FOR_EACH_SEAT (seat, targets) {
        Role role = believed_role(notes, seat);
        float god = stakes.census->god[seat];
        float shoots = role_is_god(role) ? (float)role_has(role, TRAIT_SHOOTS) : god * hidden_guns;
        float harm = fmaxf(0, stakes_harm(&stakes, seat) - shoots * fear);
        // A role matters only as far as its side does: not at all if the other is down to one.
        float role_worth =
            role_is_god(role) ? style->known_god + LORE[role].menace : style->hidden_god * god;
        role_worth += seats_has(notes_leaders(notes), seat)
                          ? style->believed_seer * (1 - mind_looks(mind)[seat])
                          : 0;
        worth[seat] = role_worth * (style->progress > 0 && harm < 0.5F ? 2 * harm : 1);
        worth[seat] +=
            notes->spoke ? worth_to_table(mind, seat) + style->progress * harm * harm : 0;
        worth[seat] += style->progress * (WIN * fatal[seat] + (harm > DECISIVE ? 1.0F : 0));
    }
}

// Without them all known, a seat that the table condemns may well be a fellow wolf.
static Seats foes_among(Mind *mind, Seats targets) {
    const Notes *notes = &mind->notes;
    Seats foes = targets & ~mind_friends(mind);
    Seats urgent =
        notes->deck.has_loner ? foes & (outsider_targets(mind) | outsider_baits(mind)) : 0;
    if (urgent && notes->view.night) {
        return urgent;
    }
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

// Those whose death is likelier than `limit` to win the game.
static Seats find_last_of_side(Mind *mind, Seats foes, float limit) {
    float fatal[SEAT_SLOTS];
    stakes_fatal(mind, fatal);
    return seats_above(fatal, foes, limit);
}

int choose_proposal(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    const View *view = &notes->view;
    int prey = choose_prey(mind, targets, rng);
    if (view->day == 1) {
        // A wolf whom the witch has saved has her trust, and has cost her the antidote.
        bool baits = view->setup.deck[ROLE_WITCH] && (targets & view->pack) &&
                     seats_count(view->pack) > 1 && chance(rng, mind->style->baits);
        return baits ? rng_seat(rng, targets & view->pack & ~view->lovers) : prey;
    }
    // The obvious target is likely to be shielded, unless he was last night.
    const NightNotes *last = &notes->nights[notes_night_count(notes) - 1];
    bool was_shielded = last->victim == prey && view->day > 2;
    bool dodges = shield_may_live(mind) && role_is_god(believed_role(notes, prey)) &&
                  !was_shielded && !find_last_of_side(mind, seat_bit(prey), WORTH_A_TRY) &&
                  chance(rng, mind->style->dodges / (float)(view->day - 1));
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

int choose_second_prey(Mind *mind, Seats targets, Rng *rng) {
    return choose_prey(mind, targets & ~seat_bit(notes_tonight(&mind->notes)->victim), rng);
}

int choose_inspection(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    Seats unknown = targets & ~mind_friends(mind) & ~notes->shown_good;
    Seats unclaimed = unknown & ~notes->claimants[ROLE_VILLAGER];
    return rng_seat(rng, unclaimed ? unclaimed : unknown);
}

// From the second night her look kills the one whose gaze threatens the pack.
int choose_scrying(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    FOR_EACH_SEAT (seat, targets & ~seat_bit(notes_tonight(notes)->victim)) {
        if (believed_role(notes, seat) == ROLE_PURE_WHITE) {
            return seat;
        }
    }
    return choose_inspection(mind, targets & ~notes->secrets.seen_good, rng);
}

// The packmate whom a check or the poison is likeliest to reach.
int choose_eclipse(Mind *mind, Seats targets, Rng *rng) {
    return pick_highest(mind_looks(mind), targets & mind_friends(mind), rng);
}

// He keeps it for a day on which he would be exiled, but must use it before he is left alone.
int choose_cloak(Mind *mind, Seats targets, Rng *rng) {
    (void)targets, (void)rng;
    const Notes *notes = &mind->notes;
    bool is_last_chance = !seats_several(notes->view.pack & mind_others(mind));
    return notes->view.day > 1 && (is_last_chance || mind_looks(mind)[mind->seat] > 0.5F);
}

int choose_peek(Mind *mind, Seats targets, Rng *rng) {
    bool is_suspected =
        seats_has(targets, mind->seat) && mind_looks(mind)[mind->seat] > mind_usual_suspicion(mind);
    return is_suspected ? mind->seat : pick_highest(mind_looks(mind), targets, rng);
}

// The dancer picks one suspect. Masked, a wolf is safe there, and a good player dies.
int choose_mask(Mind *mind, Seats targets, Rng *rng) {
    const Secrets *secrets = &mind->notes.secrets;
    return (targets & secrets->dancing)
               ? seats_first(secrets->dancing)
               : pick_highest(mind_looks(mind), targets & ~seat_bit(secrets->last_named[VERB_PEEK]),
                              rng);
}

// A candidate whom the seer has found out, or a false seer whom the table does not believe.
bool wolf_has_lost_election(Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats seers = notes_leaders(notes) & notes->view.candidates & ~mind_friends(mind);
    return notes->view.step == STEP_LAST_CALL && seers && mind_looks(mind)[mind->seat] > LIKELY;
}

// Exploding silences the rest of the day, and keeps the pack's ballots from being read. In the
// election it also keeps the badge from the seer.
int choose_explosion(Mind *mind, Seats targets, Rng *rng) {
    (void)targets;
    const View *view = &mind->notes.view;
    bool leaves_friends = (mind_friends(mind) & mind_others(mind)) && !view->lovers;
    if (!leaves_friends || mind_pack_has_badge(mind) || role_has(mind_role(mind), TRAIT_SHOOTS)) {
        return DECLINE;
    }
    if (step_is_early(view->step)) {
        return chance(rng, mind->style->explodes_early) && wolf_has_lost_election(mind);
    }
    // With the sides close, the pack's own ballots may yet save him.
    bool is_accused =
        mind_is_cornered(mind) ||
        (view->step == STEP_DISCUSSION && seats_has(notes_condemned(&mind->notes), mind->seat));
    return is_accused && chance(rng, mind->style->explodes) &&
           mind_looks(mind)[mind->seat] > LOST_CAUSE && !stakes_are_final(mind);
}

// Those of whom a blast and the knife that follows would wipe out a side.
static Seats find_last_two(Mind *mind, Seats foes) {
    const Notes *notes = &mind->notes;
    if (!lore_wins_by_side(&notes->view.setup.rules)) {
        return 0;
    }
    const Census *census = mind_census(mind);
    Seats gods = seats_above(census->god, foes, ALL_BUT_SURE);
    bool are_all_known = seats_count(gods) == 2 && census->living.gods < 1 + ONLY_ONE;
    return seats_count(foes) <= 3 ? foes : are_all_known ? gods : 0;
}

int choose_blast(Mind *mind, Seats targets, Rng *rng) {
    const Notes *notes = &mind->notes;
    if (!(mind_friends(mind) & mind_others(mind)) || notes->view.lovers) {
        return DECLINE;
    }
    Seats doomed = notes->night_dead ? find_last_two(mind, targets & ~mind_friends(mind)) : 0;
    if (doomed) {
        return choose_prey(mind, doomed, rng);
    }
    // It costs the day's vote, so it must win the game or take a known god, unless that vote would
    // fall on him.
    bool is_checked = notes->view.step == STEP_DISCUSSION &&
                      seats_has(notes_condemned(notes), mind->seat) &&
                      mind_looks(mind)[mind->seat] > LIKELY;
    if (mind_is_cornered(mind) ||
        ((is_checked || mind_is_doubted(mind)) && !mind_pack_has_badge(mind))) {
        return choose_prey(mind, targets, rng);
    }
    Seats fatal = notes->spoke ? find_last_of_side(mind, targets & ~mind_friends(mind), LIKELY) : 0;
    if (fatal || mind_pack_has_badge(mind)) {
        return choose_prey(mind, fatal, rng);
    }
    // He cannot count on a word after the last call, so he goes at the first sign.
    Seats watchers = notes_callers(notes, mind->seat) | notes_poolers(notes, mind->seat);
    const float *looks = mind_looks(mind);
    bool is_exposed = seats_has(notes_condemned(notes), mind->seat) || seats_several(watchers) ||
                      looks[mind->seat] > LIKELY;
    FOR_EACH_SEAT (seer, notes_seers(notes) & mind_others(mind) & ~mind_friends(mind)) {
        is_exposed |= notes->conduct[seer].due == mind->seat && looks[seer] < 0.5F;
    }
    bool is_likeliest = notes->view.day > 2 && !(notes_marked(notes) & mind_others(mind)) &&
                        !seats_several(seats_above(looks, mind_others(mind), looks[mind->seat]));
    if (is_likeliest) {
        return choose_prey(mind, targets, rng);
    }
    Seats gods = seats_above(mind_census(mind)->god, targets, ALL_BUT_SURE);
    FOR_EACH_SEAT (seat, gods) {
        gods &= seats_several(notes_callers(notes, seat)) ? ~seat_bit(seat) : EVERYONE;
    }
    return is_exposed ? choose_prey(mind, gods, rng) : DECLINE;
}
