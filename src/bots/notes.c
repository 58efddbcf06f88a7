#include "bots/notes.h"

#include "bots/notes_talk.h"

#include <string.h>

void notes_start(Notes *notes, const Setup *setup, int viewer) {
    memset(notes, 0, sizeof *notes);
    view_start(&notes->view, setup, viewer);
    notes->deck = lore_of_deck(setup);
}

static NightNotes *tonight(Notes *notes) {
    return &notes->nights[notes_night_count(notes)];
}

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
    FOR_EACH_SEAT (seat, notes->claimants[ROLE_SEER]) {
        condemned |= notes->conduct[seat].reported_wolf;
    }
    return condemned;
}

static void note_nightfall(Notes *notes) {
    *tonight(notes) = (NightNotes){.ring = notes->view.alive};
    notes->spoke_today = 0;
    notes->secrets.proposal = notes->planner = NO_SEAT;
    for (int seat = 1; seat <= notes->view.seat_count; seat++) {
        Conduct *conduct = &notes->conduct[seat];
        conduct->urged_before |= conduct->urges;
        conduct->urges = conduct->judged_today = 0;
        note_due_check(notes, seat);
    }
}

static void note_ballots(Notes *notes, Seats voters, int target) {
    bool for_sheriff = notes->view.step == STEP_ELECTION || notes->view.step == STEP_REELECTION;
    FOR_EACH_SEAT (voter, voters) {
        Conduct *conduct = &notes->conduct[voter];
        Seats named = seat_or_nobody(target) & ~seat_bit(voter);
        if (for_sheriff) {
            conduct->supported |= named;
        } else {
            conduct->voted |= named;
            conduct->ballot = (uint8_t)target;
        }
    }
}

static void note_exile(Notes *notes, int exiled) {
    FOR_EACH_SEAT (seat, notes->view.alive) {
        Conduct *conduct = &notes->conduct[seat];
        conduct->voted_out |= conduct->ballot == exiled ? seat_or_nobody(exiled) : 0;
    }
}

static void show_side(Notes *notes, int seat, bool is_wolf) {
    *(is_wolf ? &notes->shown_wolf : &notes->shown_good) |= seat_bit(seat);
}

// A role that is shown outranks whatever its holder claimed.
static void show_role(Notes *notes, int seat, Role role) {
    show_side(notes, seat, role_is_wolf(role));
    if (role_is_contestable(role)) {
        note_claim(notes, seat, role);
    }
}

// A shot that shows no role is a claim to be the hunter, and gives the lie to any other god's
// claim.
static void note_shot(Notes *notes, int shooter, Role shown) {
    Role claim = (Role)notes->conduct[shooter].claim;
    if (shown != ROLE_NONE) {
        show_role(notes, shooter, shown);
    } else if (!seats_has(notes->shown_wolf | notes->shown_good, shooter)) {
        bool lied = role_is_god(claim) && claim != ROLE_HUNTER;
        note_claim(notes, shooter, lied ? ROLE_WOLF_KING : ROLE_HUNTER);
    }
}

static void note_disclosure(Notes *notes, const Event *event) {
    switch (event->kind) {
    case EVENT_FLIPPED:
        show_role(notes, event->seat, (Role)notes->view.role[event->seat]);
        break;
    case EVENT_DUEL:
        show_role(notes, event->seat, (Role)notes->view.role[event->seat]);
        // A good player may yet turn.
        if (event->value || !notes->deck.wolves_grow) {
            show_side(notes, event->target, event->value);
        }
        break;
    case EVENT_SHOT:
        note_shot(notes, event->seat, (Role)event->value);
        break;
    case EVENT_DEAD_ROLE:
    case EVENT_FINAL_ROLE:
        show_role(notes, event->seat, (Role)event->value);
        break;
    case EVENT_EXPLODED:
        show_side(notes, event->seat, true);
        break;
    case EVENT_DEAD_SIDE:
        show_side(notes, event->seat, event->value == SIDE_WOLF);
        break;
    case EVENT_FOLLOWED:
        if (notes->deck.wolves_link && notes->last_fallen) {
            show_side(notes, notes->last_fallen, true);
        }
        break;
    default:
        break;
    }
}

static void note_night_move(Notes *notes, Move move) {
    Secrets *secrets = &notes->secrets;
    secrets->last_named[move.verb] = move.choice;
    if (move.choice == DECLINE) {
        return;
    }
    switch (move.verb) {
    case VERB_KILL:
        secrets->proposal = move.choice;
        break;
    case VERB_HEAL:
        secrets->healed |= seat_bit(move.choice);
        break;
    case VERB_POISON:
    case VERB_HUNT:
        tonight(notes)->struck = move.choice;
        break;
    case VERB_GUARD:
    case VERB_DREAM:
        tonight(notes)->shielded = move.choice;
        break;
    default:
        break;
    }
}

static void note_sighting(Secrets *secrets, int target, bool is_wolf) {
    Seats bit = seat_bit(target);
    secrets->seen_wolf |= is_wolf ? bit : 0;
    secrets->seen_good = (secrets->seen_good | bit) & ~secrets->seen_wolf;
}

static void note_secret(Notes *notes, const Event *event) {
    switch (event->kind) {
    case EVENT_MOVE:
        if (event->move.verb < NIGHT_VERB_COUNT) {
            note_night_move(notes, event->move);
        }
        break;
    case EVENT_KNIFE:
    case EVENT_VICTIM:
        tonight(notes)->victim = event->target;
        break;
    case EVENT_SIDE_SEEN:
        note_sighting(&notes->secrets, event->target, event->value == SIDE_WOLF);
        break;
    case EVENT_ROLE_SEEN:
        note_sighting(&notes->secrets, event->target, role_is_wolf((Role)event->value));
        break;
    default:
        break;
    }
}

static void note_course(Notes *notes, const Event *event) {
    switch (event->kind) {
    case EVENT_NIGHT:
        note_nightfall(notes);
        break;
    case EVENT_FLOOR:
        note_floor(notes, event->seat);
        notes->planner = NO_SEAT;
        break;
    case EVENT_GROWL:
        tonight(notes)->growled = event->value;
        break;
    case EVENT_NIGHT_DEAD:
        tonight(notes)->dead = event->seats;
        notes->night_dead |= event->seats;
        break;
    case EVENT_BALLOTS:
        note_ballots(notes, event->seats, event->target);
        break;
    case EVENT_BADGE:
        note_badge(notes, event->seat, event->target);
        break;
    case EVENT_EXILED:
        note_exile(notes, event->seat);
        break;
    default:
        note_disclosure(notes, event);
        break;
    }
}

void notes_hear(Notes *notes, const Event *event) {
    if (event->kind == EVENT_TALK) {
        note_talk(notes, &event->talk);
        return;
    }
    view_hear(&notes->view, event);
    if (event_is_private(event)) {
        note_secret(notes, event);
        return;
    }
    note_course(notes, event);
    notes->last_fallen = event->kind == EVENT_EXILED ? event->seat
                         : event->kind == EVENT_SHOT ? event->target
                                                     : NO_SEAT;
}
