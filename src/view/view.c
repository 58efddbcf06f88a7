#include "view/view.h"

void view_start(View *view, const Setup *setup, int viewer) {
    int seat_count = setup_seat_count(setup);
    *view = (View){
        .setup = *setup,
        .viewer = viewer,
        .seat_count = seat_count,
        .night = true,
        .step = STEP_NIGHTFALL,
        .alive = seats_up_to(seat_count),
    };
}

static void learn_role(View *view, int seat, Role role) {
    view->role[seat] = (uint8_t)role;
    view->side[seat] = (uint8_t)role_side(role);
}

static void enter_step(View *view, Step step, Seats called) {
    view->step = step;
    view->called = called;
    view->speaker = NO_SEAT;
    view->night = step_is_night(step);
}

static void lose(View *view, Seats dead) {
    view->alive &= ~dead;
    view->candidates &= ~dead;
    view->electors &= ~dead;
}

static void hear_course(View *view, const Event *event) {
    switch (event->kind) {
    case EVENT_NIGHT:
        view->day = event->value;
        view->night_dead = 0;
        view->silenced = view->banned = view->accuser = NO_SEAT;
        enter_step(view, STEP_NIGHTFALL, 0);
        break;
    case EVENT_DAY:
    case EVENT_NIGHT_DEAD:
        enter_step(view, STEP_DAWN, 0);
        break;
    case EVENT_STEP:
        enter_step(view, (Step)event->value, event->seats);
        break;
    case EVENT_TIE:
        view->candidates &= event->seats;
        break;
    case EVENT_FLOOR:
        view->speaker = event->seat;
        break;
    case EVENT_CANDIDATES:
        view->candidates = event->seats;
        view->electors = view->alive & ~event->seats;
        break;
    case EVENT_WITHDREW:
        view->candidates &= ~seat_bit(event->seat);
        break;
    case EVENT_ELECTED:
        view->sheriff = event->seat;
        view->candidates = view->electors = 0;
        break;
    case EVENT_BADGE:
        view->sheriff = event->target;
        break;
    case EVENT_DECLARED:
        view->speaker = NO_SEAT;
        break;
    case EVENT_BADGE_LOST:
        view->sheriff = NO_SEAT;
        break;
    case EVENT_REVEALED:
        view->accuser = event->seat;
        view->sheriff = event->value ? event->seat : NO_SEAT;
        break;
    case EVENT_BANNED:
        view->banned = event->seat;
        break;
    case EVENT_SILENCED:
        view->silenced = event->seat;
        break;
    case EVENT_GAME_OVER:
        view->result = (Result)event->value;
        view->winners = event->seats;
        view->sheriff =
            seats_has(view->alive & ~view->flipped, view->sheriff) ? view->sheriff : NO_SEAT;
        enter_step(view, STEP_OVER, 0);
        break;
    default:
        break;
    }
}

static void hear_deaths(View *view, const Event *event) {
    switch (event->kind) {
    case EVENT_NIGHT_DEAD:
        view->night_dead = event->seats;
        lose(view, event->seats);
        break;
    case EVENT_FOLLOWED:
        lose(view, event->seats);
        break;
    case EVENT_ACCUSED:
        view->side[event->target] = event->value ? SIDE_WOLF : SIDE_GOOD;
        break;
    case EVENT_EXILED:
    case EVENT_REMOVED:
        lose(view, seat_bit(event->seat));
        break;
    case EVENT_FLIPPED:
        view->flipped |= seat_bit(event->seat);
        break;
    case EVENT_SHOT:
        view->fired |= seat_bit(event->seat);
        lose(view, seat_bit(event->target) & ~event->seats);
        if (event->value != ROLE_NONE) {
            learn_role(view, event->seat, (Role)event->value);
        }
        break;
    case EVENT_EXPLODED:
        lose(view, seat_bit(event->seat) | (seat_bit(event->target) & ~event->seats));
        view->side[event->seat] = SIDE_WOLF;
        break;
    case EVENT_DUEL:
        lose(view, seat_bit(event->value ? event->target : event->seat) & ~event->seats);
        view->side[event->target] = event->value ? SIDE_WOLF : SIDE_GOOD;
        break;
    default:
        break;
    }
}

static void hear_identities(View *view, const Event *event) {
    if (EVENTS[event->kind].unmasks) {
        learn_role(view, event->seat, EVENTS[event->kind].unmasks);
    }
    // The judge knows every card, and is not misled by what a seer is shown.
    bool is_own = event->seat == view->viewer && event->target != view->viewer;
    switch (event->kind) {
    case EVENT_PACKMATE:
        view->pack |= seat_bit(event->seat);
        // fall through
    case EVENT_CARD:
    case EVENT_TRUE_CARD:
    case EVENT_NEW_ROLE:
    case EVENT_DEAD_ROLE:
    case EVENT_FINAL_ROLE:
        learn_role(view, event->seat, (Role)event->value);
        break;
    case EVENT_DEAD_SIDE:
        view->side[event->seat] = event->value;
        break;
    case EVENT_PACK_SEEN:
        view->pack |= event->seats;
        FOR_EACH_SEAT (seat, event->seats) {
            view->side[seat] = SIDE_WOLF;
        }
        break;
    case EVENT_MASONS:
        FOR_EACH_SEAT (seat, event->seats) {
            learn_role(view, seat, view->role[event->seat]);
        }
        break;
    case EVENT_ENCHANTED:
        view->enchanted |= event->seats;
        break;
    case EVENT_LOVER:
        view->lovers = seat_bit(event->seat) | seat_bit(event->target);
        break;
    case EVENT_MOVE:
        if (event->move.verb == VERB_LINK) {
            view->lovers = move_seats(event->move);
        } else if (event->move.verb == VERB_PIPE && is_own) {
            view->enchanted |= move_seats(event->move);
        }
        break;
    case EVENT_SIDE_SEEN:
        // A card that was shown on death says more than a reading.
        if (is_own && (seats_has(view->alive, event->target) || !view->side[event->target])) {
            view->side[event->target] = event->value;
        }
        break;
    case EVENT_ROLE_SEEN:
        if (is_own) {
            learn_role(view, event->target, (Role)event->value);
        }
        break;
    case EVENT_CURSED:
        view->cursed = is_own;
        break;
    default:
        break;
    }
}

void view_hear(View *view, const Event *event) {
    hear_course(view, event);
    hear_deaths(view, event);
    hear_identities(view, event);
}

static Seats possible_holders(const View *view, Role role) {
    Side other_side = role_is_wolf(role) ? SIDE_GOOD : SIDE_WOLF;
    Seats known = 0;
    Seats unknown = 0;
    FOR_EACH_SEAT (seat, seats_up_to(view->seat_count)) {
        known |= view->role[seat] == role ? seat_bit(seat) : 0;
        unknown |= !view->role[seat] && view->side[seat] != other_side ? seat_bit(seat) : 0;
    }
    return seats_count(known) == view->setup.deck[role] ? known : known | unknown;
}

Seats view_possible_shooters(const View *view, Seats seats) {
    int shots = 0;
    Seats holders = 0;
    FOR_EACH_ROLE (role) {
        if (view->setup.deck[role] && role_has(role, TRAIT_SHOOTS)) {
            shots += view->setup.deck[role];
            holders |= possible_holders(view, role);
        }
    }
    return shots > seats_count(view->fired) ? seats & holders & ~view->fired : 0;
}
