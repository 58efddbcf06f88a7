// What follows at once from the notes.
#include "bots/notes.h"

Seats notes_neighbours(const Notes *notes, int night, int tamer) {
    const NightNotes *noted = &notes->nights[night];
    bool at_dusk = notes->view.setup.rules.bear_timing == BEAR_AT_DUSK;
    Seats ring = (at_dusk ? noted->ring : noted->ring & ~noted->dead) & ~seat_bit(tamer);
    return seat_or_nobody(seats_next_up(ring, tamer)) |
           seat_or_nobody(seats_next_down(ring, tamer));
}

Seats notes_victims(const Notes *notes, int night) {
    const NightNotes *noted = &notes->nights[night];
    if (noted->victim) {
        return seat_bit(noted->victim);
    }
    bool is_over = night < notes->view.day || !step_is_early(notes->view.step);
    if (!noted->dead && night > 1 && is_over) {
        return seat_or_nobody(noted->shielded);
    }
    // With nothing to stop the knife, it fell where the poison did.
    bool is_both = noted->dead == seat_or_nobody(noted->struck) && notes->deck.only_knife;
    return is_both ? noted->dead : noted->dead & ~seat_bit(noted->struck);
}

Seats notes_secret_victims(const Notes *notes) {
    Seats victims = 0;
    for (int night = 1; night <= notes_night_count(notes); night++) {
        Seats seats = notes_victims(notes, night);
        bool is_secret = seats != notes->nights[night].dead || notes->nights[night].struck;
        victims |= is_secret && !seats_several(seats) ? seats : 0;
    }
    return victims & ~seat_bit(notes->view.viewer);
}

Seats notes_condemned(const Notes *notes) {
    Seats condemned = 0;
    FOR_EACH_SEAT (seat, notes_seers(notes)) {
        condemned |= notes->conduct[seat].reported_wolf;
    }
    return condemned;
}

// Those of `among` who claim a card that another of them claims.
static Seats rivals_among(const Notes *notes, Seats among) {
    Seats seats = 0;
    FOR_EACH_ROLE_IN (role, notes->claimed_roles) {
        Seats claimants = notes->claimants[role] & among;
        seats |= seats_several(claimants) && role_is_contestable(role) ? claimants : 0;
    }
    return seats;
}

Seats notes_marked(const Notes *notes) {
    return notes_condemned(notes) | notes->liars | notes->shown_wolf |
           rivals_among(notes, EVERYONE);
}

Seats notes_in_dispute(const Notes *notes) {
    return rivals_among(notes, notes->view.alive);
}

Seats notes_vouched(const Notes *notes) {
    Seats seats = notes->shown_good;
    FOR_EACH_ROLE_IN (role, notes->claimed_roles) {
        FOR_EACH_SEAT (seat, role_is_god(role) ? notes->claimants[role] : 0) {
            seats |=
                seat_bit(seat) | notes->conduct[seat].reported_good | notes->conduct[seat].vouches;
        }
    }
    return seats;
}

Seats notes_sole_claimants(const Notes *notes) {
    Seats seats = 0;
    FOR_EACH_ROLE_IN (role, notes->claimed_roles) {
        Seats claimants = notes->claimants[role];
        bool is_alone = !role_is_contestable(role) || !seats_several(claimants);
        seats |= role_is_god(role) && is_alone ? claimants : 0;
    }
    return seats;
}

Seats notes_may_contest(const Notes *notes, int seat) {
    Role claim = (Role)notes->conduct[seat].claim;
    Seats seats = notes->unanswered[claim] & notes_table(notes) & ~notes->shown_wolf &
                  ~seat_bit(notes->view.viewer);
    // A hunter who could shoot would have.
    for (int night = 1; role_has(claim, TRAIT_SHOOTS) && night <= notes_night_count(notes);
         night++) {
        Seats dead = notes->nights[night].dead;
        seats &= ~notes->exiled & ~(seats_several(dead) ? 0 : dead);
    }
    // If every other god has died, this one lives.
    Seats fallen = notes_sole_claimants(notes) & ~notes->view.alive;
    if (lore_wins_by_side(&notes->view.setup.rules) &&
        seats_count(fallen) >= notes->deck.gods - 1) {
        seats &= notes->view.alive;
    }
    FOR_EACH_SEAT (other, seats) {
        const Conduct *conduct = &notes->conduct[other];
        bool is_else = role_is_god((Role)conduct->claim) || !roles_has(conduct->cards, claim);
        seats &= is_else ? ~seat_bit(other) : EVERYONE;
    }
    return seats;
}

Seats notes_beyond_contest(const Notes *notes) {
    Seats seats = 0;
    FOR_EACH_SEAT (seat, notes_sole_claimants(notes) & notes->view.alive) {
        seats |= notes_may_contest(notes, seat) ? 0 : seat_bit(seat);
    }
    return seats;
}

float notes_share_of_guns(const Notes *notes, Seats ignored) {
    int hidden = 0;
    int guns = 0;
    FOR_EACH_ROLE_IN (role, notes->deck.cards) {
        bool is_hidden = role_is_god(role) && !(notes->claimants[role] & ~ignored);
        hidden += is_hidden;
        guns += is_hidden && role_has(role, TRAIT_SHOOTS);
    }
    return hidden ? (float)guns / (float)hidden : 0;
}

Seats notes_fallen_rivals(const Notes *notes, int seat) {
    Role claim = (Role)notes->conduct[seat].claim;
    if (!role_is_contestable(claim)) {
        return 0;
    }
    Seats fallen = claim == notes->deck.leader ? notes->backed_down : 0;
    FOR_EACH_SEAT (liar, notes->liars) {
        fallen |= notes->conduct[liar].claim == claim ? seat_bit(liar) : 0;
    }
    return fallen & ~seat_bit(seat);
}

Seats notes_accused_today(const Notes *notes, Seats speakers) {
    Seats accused = 0;
    FOR_EACH_SEAT (seat, speakers & notes->spoke_today) {
        accused |= notes->conduct[seat].suspects & notes->conduct[seat].judged_today;
    }
    return accused;
}

Seats notes_callers(const Notes *notes, int target) {
    Seats callers = 0;
    FOR_EACH_SEAT (seat, notes->spoke_today & notes->view.alive) {
        callers |= seats_has(notes->conduct[seat].urges, target) ? seat_bit(seat) : 0;
    }
    return callers;
}

Seats notes_poolers(const Notes *notes, int target) {
    Seats poolers = 0;
    FOR_EACH_SEAT (seat, notes->pooled_today) {
        poolers |= seats_has(notes->conduct[seat].pool, target) ? seat_bit(seat) : 0;
    }
    return poolers;
}
