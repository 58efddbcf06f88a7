#include "bots/play/convention.h"

#include "base/rng.h"

#include <limits.h>

enum {
    IMPRESSIONS = 64
};

static const float CONDEMNED = 0.95F;
static const float IMPOSTOR = 0.85F;
static const float DISPUTED = 0.55F;
static const float VOUCHED_FOR = 0.1F;
static const float CLEARED = 0.03F;
static const float SIDING = 0.08F; // for each view or ballot on the wrong side

typedef struct {
    const Notes *notes;
    int self; // or NO_SEAT
    Role own_role;
    Seats good; // for certain, or among friends
    Seats wolves;
} Standpoint;

static int credibility(const Standpoint *standpoint, int seat) {
    const Notes *notes = standpoint->notes;
    const Conduct *conduct = &notes->conduct[seat];
    if (seats_has(standpoint->good, seat)) {
        return INT_MAX;
    }
    if (seats_has(standpoint->wolves, seat) || (conduct->reported_wolf & standpoint->good) ||
        (conduct->reported_good & standpoint->wolves)) {
        return 0;
    }
    // The table's first impression, which all share so that their votes do not scatter.
    int impression =
        (int)(rng_mix(conduct_reported(conduct) ^ notes->ran ^ (Seats)seat) % IMPRESSIONS);
    int merit = (seat == notes->view.sheriff) +
                2 * seats_has(conduct->reported_good, standpoint->self) +
                4 * seats_has(notes->night_dead, seat);
    return 1 + impression + IMPRESSIONS * merit;
}

static int believed_leader(const Standpoint *standpoint) {
    Role role = standpoint->notes->deck.leader;
    if (role == ROLE_NONE || role == standpoint->own_role) {
        return role == ROLE_NONE ? NO_SEAT : standpoint->self;
    }
    int leader = NO_SEAT;
    int best = 0;
    FOR_EACH_SEAT (seat, standpoint->notes->claimants[role]) {
        int credit = credibility(standpoint, seat);
        leader = credit > best ? seat : leader;
        best = credit > best ? credit : best;
    }
    return leader;
}

static void set_each(float *wolf, Seats seats, float value) {
    FOR_EACH_SEAT (seat, seats) {
        wolf[seat] = value;
    }
}

static float judge_claim(const Standpoint *standpoint, int seat, float usual) {
    const Notes *notes = standpoint->notes;
    Role claim = (Role)notes->conduct[seat].claim;
    if (role_is_wolf(claim) || seats_has(notes->liars, seat)) {
        return CONDEMNED;
    }
    if (!role_is_contestable(claim)) {
        return usual;
    }
    if (claim == standpoint->own_role) {
        return CONDEMNED;
    }
    if (claim == notes->deck.leader) {
        return IMPOSTOR; // unless he turns out to be the believed one
    }
    return notes_rivals(notes, seat) ? DISPUTED : VOUCHED_FOR;
}

static void judge_sides(const Standpoint *standpoint, int leader, float *wolf) {
    const Notes *notes = standpoint->notes;
    Seats impostors = notes_leaders(notes) & ~seat_bit(leader);
    float usual = (float)notes->deck.wolves / (float)notes->view.seat_count;
    FOR_EACH_SEAT (seat, notes_table(notes)) {
        const Conduct *conduct = &notes->conduct[seat];
        int wrongs = seats_count((conduct->trusts | conduct->supported) & impostors) +
                     seats_has(conduct->suspects, leader) + seats_has(conduct->voted, leader);
        wolf[seat] = judge_claim(standpoint, seat, usual + (leader ? SIDING * (float)wrongs : 0));
    }
}

static void follow_bear(const Notes *notes, int tamer, float *wolf) {
    for (int night = 1; night <= notes_night_count(notes) - notes->view.night; night++) {
        const NightNotes *noted = &notes->nights[night];
        if (seats_has(noted->ring & ~noted->dead, tamer)) {
            set_each(wolf, notes_neighbours(notes, night, tamer),
                     noted->growled ? DISPUTED : VOUCHED_FOR);
        }
    }
}

void convention_read(const Notes *notes, Sight sight, Seats friends,
                     float wolf[static SEAT_SLOTS]) {
    int self = sight == SIGHT_PUBLIC ? NO_SEAT : notes->view.viewer;
    bool own = sight == SIGHT_OWN;
    Standpoint standpoint = {
        .notes = notes,
        .self = self,
        .own_role = own ? view_own_role(&notes->view) : (Role)notes->conduct[self].claim,
        .good = notes->shown_good | seat_or_nobody(self) | friends |
                (own ? notes->secrets.seen_good : 0),
        .wolves = notes->shown_wolf | (own ? notes->secrets.seen_wolf : 0),
    };
    int leader = believed_leader(&standpoint);
    wolf[NO_SEAT] = 0;
    judge_sides(&standpoint, leader, wolf);
    set_each(wolf, own ? notes->secrets.healed : 0, VOUCHED_FOR);
    if (leader && notes->deck.leader == ROLE_BEAR_TAMER) {
        follow_bear(notes, leader, wolf);
    }
    set_each(wolf, notes->conduct[leader].reported_good | seat_or_nobody(leader), CLEARED);
    set_each(wolf, notes->conduct[leader].reported_wolf, CONDEMNED);
    set_each(wolf, standpoint.good, 0);
    set_each(wolf, standpoint.wolves, 1);
}
