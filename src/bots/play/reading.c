// How a mind weighs the table: the evidence, and its own leanings.
#include "bots/belief/teams.h"
#include "bots/play/convention.h"
#include "bots/play/mind.h"
#include "bots/play/outsiders.h"

static const float LOVE = 0.6F;        // the log odds by which it favours a lover
static const float SILVER = 0.8F;      // one whom it has healed
static const float KNIFED = 2;         // one whom it knows that the pack killed
static const float BADGE = 1.5F;       // a packmate who is sheriff
static const float DEVOTION = 6;       // and the claimant whom it backs
static const float UNCONTESTED = 2.5F; // a god whom nobody is left to contest
static const float IMPOSTOR = 8;       // those against one who claims its card

// It prefers the stories in which those whom it has some cause to favour are good.
static void add_leanings(const Mind *mind, Evidence *evidence) {
    Seats others = mind_others(mind);
    evidence_add_each(evidence, others & mind->notes.view.lovers, -LOVE);
    evidence_add_each(evidence, mind->notes.secrets.healed, -SILVER);
    evidence_add_each(evidence, notes_secret_victims(&mind->notes) & mind->notes.night_dead,
                      -KNIFED);
    Seats impostors = mind_impostors(mind);
    evidence_add_each(evidence, impostors, IMPOSTOR);
    evidence_add_each(
        evidence, notes_beyond_contest(&mind->notes) & ~impostors & ~notes_leaders(&mind->notes),
        -UNCONTESTED);
    if (mind_is_wolf(mind)) {
        evidence_add_each(evidence, others & mind_friends(mind), -mind->style->loyalty);
        evidence_add_each(evidence,
                          others & mind_friends(mind) & seat_or_nobody(mind->notes.view.sheriff),
                          -BADGE);
        evidence_add_each(evidence, mind_backed(mind), -DEVOTION);
    }
    // It does not lightly go back on what it has said and done.
    const Conduct *own = mind_conduct(mind);
    Seats leaders = notes_leaders(&mind->notes);
    Seats backed = seat_or_nobody(mind->held_side);
    Seats opposed = (own->voted_out | mind->notes.secrets.struck) & leaders & ~backed;
    evidence_add_each(evidence, backed, -mind->style->constancy);
    evidence_add_each(evidence, opposed, mind->style->constancy);
}

static void read_table(const Mind *mind, Sight sight, float wolf[static SEAT_SLOTS]) {
    bool is_own = sight != SIGHT_PUBLIC;
    if (!mind->style->weights) {
        Seats friends = is_own ? mind_backed(mind) | mind->notes.view.lovers : 0;
        convention_read(&mind->notes, sight, friends, wolf);
        return;
    }
    Evidence evidence;
    evidence_gather(&evidence, &mind->notes, sight, mind->style->weights);
    if (is_own) {
        add_leanings(mind, &evidence);
    }
    teams_chances(&evidence, wolf);
}

const float *mind_suspicion(Mind *mind) {
    if (!mind->suspicion_fresh) {
        read_table(mind, mind_is_wolf(mind) ? SIGHT_COVER : SIGHT_OWN, mind->suspicion);
        outsider_slant(mind, mind->suspicion);
        mind->suspicion_fresh = true;
    }
    return mind->suspicion;
}

const float *mind_looks(Mind *mind) {
    if (!mind->looks_fresh) {
        read_table(mind, SIGHT_PUBLIC, mind->looks);
        mind->looks_fresh = true;
    }
    return mind->looks;
}

Seats mind_known_wolves(const Mind *mind) {
    const Notes *notes = &mind->notes;
    Seats own_side = mind_is_wolf(mind) ? seat_bit(mind->seat) | notes->view.pack : 0;
    return own_side | notes->secrets.seen_wolf | notes->shown_wolf;
}

static void find_known_wolves(const Mind *mind, float wolf[static SEAT_SLOTS]) {
    const Notes *notes = &mind->notes;
    Seats known = mind_known_wolves(mind);
    Seats rest = notes_table(notes) & ~known;
    int unknown = notes->deck.wolves - seats_count(known);
    float share = unknown > 0 ? (float)unknown / (float)seats_count(rest) : 0;
    FOR_EACH_SEAT (seat, notes_table(notes)) {
        wolf[seat] = seats_has(known, seat) ? 1 : share;
    }
}

const Census *mind_census(Mind *mind) {
    if (!mind->census_fresh) {
        float known[SEAT_SLOTS];
        if (mind_is_wolf(mind)) {
            find_known_wolves(mind, known);
        }
        census_take(&mind->census, &mind->notes, mind_is_wolf(mind) ? known : mind_suspicion(mind));
        mind->census_fresh = true;
    }
    return &mind->census;
}
