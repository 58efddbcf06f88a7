#include "bots/notes.h"

#include "bots/notes_cards.h"
#include "bots/notes_talk.h"

#include <string.h>

void notes_start(Notes *notes, const Setup *setup, int viewer) {
    memset(notes, 0, sizeof *notes);
    view_start(&notes->view, setup, viewer);
    notes->deck = lore_of_deck(setup);
    FOR_EACH_SEAT (seat, notes_table(notes)) {
        notes->conduct[seat].cards = notes->deck.cards;
    }
}

static NightNotes *tonight(Notes *notes) {
    return &notes->nights[notes_night_count(notes)];
}

static void note_nightfall(Notes *notes) {
    *tonight(notes) = (NightNotes){.ring = notes->view.alive,
                                   .witches = notes->claimants[ROLE_WITCH] & notes->view.alive};
    notes->spoke_today = notes->discussed = notes->pooled_today = 0;
    notes->secrets.dancing = 0;
    notes->secrets.proposal = notes->planner = NO_SEAT;
    for (int seat = 1; seat <= notes->view.seat_count; seat++) {
        Conduct *conduct = &notes->conduct[seat];
        conduct->urged_before |= conduct->broken_call ? 0 : conduct->urges;
        conduct->urges = conduct->late_calls = conduct->judged_today = 0;
        note_due_check(notes, seat);
    }
}

static void note_night_dead(Notes *notes, Seats dead) {
    Seats witches = tonight(notes)->witches;
    if (!notes->poison_seen && seats_several(witches) && (witches & ~dead)) {
        notes->poisoned_rivals |= dead & witches;
    }
    notes->poison_seen |= seats_several(dead);
    tonight(notes)->dead = dead;
    notes->night_dead |= dead;
}

static void note_exile_ballot(Notes *notes, int voter, int target) {
    const View *view = &notes->view;
    Conduct *conduct = &notes->conduct[voter];
    conduct->voted |= seat_or_nobody(target) & ~seat_bit(voter);
    conduct->ballot = (uint8_t)target;
    note_opposition(notes, voter, target);
    if (view->step == STEP_VOTE) {
        Seats called = conduct->urges & view->alive & ~view->flipped;
        bool breaks = called && target && !seats_has(called, target);
        conduct->broken_call = (uint8_t)(breaks ? seats_first(called) : NO_SEAT);
        notes->broke_word |= breaks ? seat_bit(voter) : 0;
    }
}

static void note_ballots(Notes *notes, Seats voters, int target) {
    bool for_sheriff = STEPS[notes->view.step]->election;
    if (3 * seats_count(voters) >=
        2 * seats_count(for_sheriff ? notes->stayed_out : notes->view.alive)) {
        *(for_sheriff ? &notes->landslides_for_badge : &notes->landslides) |=
            seat_or_nobody(target);
    }
    FOR_EACH_SEAT (voter, voters) {
        if (for_sheriff) {
            Conduct *conduct = &notes->conduct[voter];
            conduct->supported |= seat_or_nobody(target);
            conduct->side =
                seats_has(notes_leaders(notes), target) ? (uint8_t)target : conduct->side;
        } else {
            note_exile_ballot(notes, voter, target);
        }
    }
}

static void note_exile(Notes *notes, int exiled) {
    notes->exiled |= seat_or_nobody(exiled);
    FOR_EACH_SEAT (seat, notes->view.alive) {
        Conduct *conduct = &notes->conduct[seat];
        if (conduct->ballot && seat != exiled) {
            *(conduct->ballot == exiled ? &conduct->voted_out : &conduct->spared) |=
                seat_or_nobody(exiled);
        }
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
    case VERB_PIPE:
        secrets->tune_goes_on = true;
        break;
    case VERB_HEAL:
        secrets->healed |= seat_bit(move.choice);
        break;
    case VERB_POISON:
    case VERB_HUNT:
    case VERB_BITE:
        tonight(notes)->struck = move.choice;
        secrets->struck |= seat_bit(move.choice);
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
    secrets->seen_wolf |= is_wolf != secrets->is_mirrored ? bit : 0;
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
    case EVENT_MASONS:
        notes->secrets.fellows = event->seats;
        break;
    case EVENT_DANCE_SEEN:
        notes->secrets.dancing = event->value ? seat_bit(event->target) : 0;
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
        note_night_dead(notes, event->seats);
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
    case EVENT_SHOT:
        notes->shooters |= seat_bit(event->seat);
        break;
    case EVENT_CANDIDATES:
        notes->ran = event->seats;
        notes->stayed_out = notes->view.alive & ~event->seats;
        break;
    case EVENT_WITHDREW:
        note_withdrawal(notes, event->seat);
        break;
    default:
        break;
    }
}

static void note_public(Notes *notes, const Event *event) {
    note_course(notes, event);
    note_cards(notes, event);
    if ((event->kind == EVENT_EXPLODED || event->kind == EVENT_SHOT) && !event_spares(event)) {
        notes->slain |=
            seats_has(notes->shown_wolf, event->seat) ? seat_or_nobody(event->target) : 0;
    }
    notes->last_fallen = event->kind == EVENT_EXILED ? event->seat
                         : event->kind == EVENT_SHOT ? event->target
                                                     : NO_SEAT;
}

void notes_hear(Notes *notes, const Event *event) {
    if (event->kind == EVENT_TALK) {
        note_talk(notes, &event->talk);
        return;
    }
    if (event->kind == EVENT_ENCHANTED) {
        notes->secrets.tune_goes_on = event->seats & ~notes->view.enchanted;
    }
    view_hear(&notes->view, event);
    if (event_is_private(event)) {
        note_secret(notes, event);
    } else {
        note_public(notes, event);
    }
    if (notes->deck.has_mirror) {
        note_refutations(notes);
    }
}
