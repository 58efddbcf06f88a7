#include "bots/notes.h"

#include <string.h>

enum {
    CROWD = 3 // so many accusers make the next one a follower
};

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

Seats notes_condemned(const Notes *notes) {
    Seats condemned = 0;
    FOR_EACH_SEAT (seat, notes->claimants[ROLE_SEER]) {
        condemned |= notes->conduct[seat].reported_wolf;
    }
    return condemned;
}

static void note_claim(Notes *notes, int seat, Role role) {
    Conduct *conduct = &notes->conduct[seat];
    Seats bit = seat_bit(seat);
    if (conduct->claim == role) {
        return;
    }
    notes->changed_claim |= conduct->claim != ROLE_NONE ? bit : 0;
    notes->claimants[conduct->claim] &= ~bit;
    notes->claimed_first = (notes->claimed_first & ~bit) | (notes->claimants[role] ? 0 : bit);
    notes->claimants[role] |= bit;
    if (!seats_has(notes->claimed_roles, role)) {
        // The village's leader would have come forward unprompted.
        notes->unanswered[role] = role == notes->deck.leader ? ~notes->had_floor : EVERYONE;
        notes->claimed_roles |= seat_bit(role);
    }
    notes->unanswered[role] &= ~bit;
    conduct->claim = (uint8_t)role;
}

static void note_report(Notes *notes, int seat, Seats target, Side side) {
    Conduct *conduct = &notes->conduct[seat];
    if (conduct->claim == ROLE_NONE || conduct->claim == ROLE_VILLAGER) {
        note_claim(notes, seat, ROLE_SEER); // "I checked 4" says as much
    }
    conduct->reported_wolf = (conduct->reported_wolf & ~target) | (side == SIDE_WOLF ? target : 0);
    conduct->reported_good = (conduct->reported_good & ~target) | (side == SIDE_WOLF ? 0 : target);
}

static void note_suspicion(Notes *notes, Conduct *conduct, Seats target) {
    if (!(conduct->suspects & target)) {
        int accusers = 0;
        for (int seat = 1; seat <= notes->view.seat_count; seat++) {
            accusers += (notes->conduct[seat].suspects & target) != 0;
        }
        conduct->piled_on |= accusers >= CROWD ? target : 0;
    }
    conduct->suspects |= target;
    conduct->trusts &= ~target;
    conduct->judged_today |= target;
}

static void note_floor(Notes *notes, int seat) {
    notes->had_floor |= seat_bit(seat);
    FOR_EACH_SEAT (role, notes->claimed_roles) {
        notes->unanswered[role] &= ~seat_bit(seat);
    }
}

static void note_day_talk(Notes *notes, const Talk *talk) {
    Conduct *conduct = &notes->conduct[talk->seat];
    Seats target = seat_or_nobody(talk->target) & ~seat_bit(talk->seat);
    if (notes->view.speaker != talk->seat) {
        note_floor(notes, talk->seat); // a record's talk need not wait for the floor
    }
    notes->spoke |= seat_bit(talk->seat);
    notes->spoke_today |= seat_bit(talk->seat);
    switch (talk->kind) {
    case TALK_CLAIM:
        note_claim(notes, talk->seat, (Role)talk->value);
        break;
    case TALK_REPORT:
        note_report(notes, talk->seat, target, (Side)talk->value);
        break;
    case TALK_URGE:
        conduct->urges |= target;
        // fall through
    case TALK_SUSPECT:
        note_suspicion(notes, conduct, target);
        break;
    case TALK_TRUST:
        conduct->trusts |= target;
        conduct->suspects &= ~target;
        conduct->urges &= ~target;
        conduct->judged_today |= target;
        break;
    default:
        break;
    }
}

static void note_talk(Notes *notes, const Talk *talk) {
    if (!notes->view.night) {
        note_day_talk(notes, talk);
    } else if (talk->kind == TALK_POINT || talk->kind == TALK_URGE) {
        notes->secrets.proposal = talk->target;
    }
}

static void note_nightfall(Notes *notes) {
    *tonight(notes) = (NightNotes){.ring = notes->view.alive};
    notes->spoke_today = 0;
    notes->secrets.proposal = NO_SEAT;
    for (int seat = 1; seat <= notes->view.seat_count; seat++) {
        Conduct *conduct = &notes->conduct[seat];
        conduct->urged_before |= conduct->urges;
        conduct->urges = conduct->judged_today = 0;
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
    case EVENT_DEAD_ROLE:
    case EVENT_FINAL_ROLE:
        if (event->value != ROLE_NONE) {
            show_role(notes, event->seat, (Role)event->value);
        }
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
        notes->secrets.first_knife =
            notes->view.day == 1 ? event->target : notes->secrets.first_knife;
        // fall through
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
        notes->conduct[event->seat].supported |= seat_or_nobody(event->target);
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
    if (event->kind > EVENT_TALK) {
        note_secret(notes, event);
        return;
    }
    note_course(notes, event);
    notes->last_fallen = event->kind == EVENT_EXILED ? event->seat
                         : event->kind == EVENT_SHOT ? event->target
                                                     : NO_SEAT;
}
