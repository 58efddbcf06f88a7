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
    return noted->dead & ~seat_bit(noted->struck);
}

Seats notes_secret_victims(const Notes *notes) {
    Seats victims = 0;
    for (int night = 1; night <= notes_night_count(notes); night++) {
        Seats seats = notes_victims(notes, night);
        victims |= seats != notes->nights[night].dead && !seats_several(seats) ? seats : 0;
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

Seats notes_marked(const Notes *notes) {
    Seats marked = notes_condemned(notes) | notes->liars | notes->shown_wolf;
    FOR_EACH_SEAT (seat, notes->spoke) {
        marked |= notes_rivals(notes, seat) ? seat_bit(seat) : 0;
    }
    return marked;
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
