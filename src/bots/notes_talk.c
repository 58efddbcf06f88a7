#include "bots/notes_talk.h"

#include <string.h>

enum {
    CROWD = 3 // so many accusers make the next one a follower
};

void note_claim(Notes *notes, int seat, Role role) {
    Conduct *conduct = &notes->conduct[seat];
    Seats bit = seat_bit(seat);
    if (conduct->claim == role) {
        return;
    }
    notes->changed_claim |= conduct->claim != ROLE_NONE ? bit : 0;
    notes->claimants[conduct->claim] &= ~bit;
    notes->claimed_first = (notes->claimed_first & ~bit) | (notes->claimants[role] ? 0 : bit);
    notes->claimants[role] |= bit;
    if (!roles_has(notes->claimed_roles, role)) {
        // The village's leader would have come forward unprompted.
        notes->unanswered[role] = role == notes->deck.leader ? ~notes->had_floor : EVERYONE;
        roles_add(&notes->claimed_roles, role);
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

static void note_plan(Notes *notes, int seat, int target) {
    Conduct *conduct = &notes->conduct[seat];
    if (notes->planner != seat) {
        memset(conduct->plan, NO_SEAT, sizeof conduct->plan);
        notes->planner = (uint8_t)seat;
    }
    for (int i = 0; i < PLANNED_CHECKS && target != seat && conduct->plan[i] != target; i++) {
        if (conduct->plan[i] == NO_SEAT) {
            conduct->plan[i] = (uint8_t)target;
            break;
        }
    }
}

void note_due_check(Notes *notes, int seat) {
    Conduct *conduct = &notes->conduct[seat];
    conduct->due = NO_SEAT;
    if (seat != notes->view.sheriff || LORE[conduct->claim].aim != AIM_FIND_WOLF) {
        return;
    }
    Seats open = notes->view.alive & ~conduct_reported(conduct);
    for (int i = 0; i < PLANNED_CHECKS && !conduct->due; i++) {
        conduct->due = seats_has(open, conduct->plan[i]) ? conduct->plan[i] : NO_SEAT;
        conduct->plan[i] = NO_SEAT;
    }
}

void note_badge(Notes *notes, int seat, int heir) {
    Conduct *conduct = &notes->conduct[seat];
    conduct->supported |= seat_or_nobody(heir);
    Seats checked = notes_badge_check(notes, seat);
    if (checked) {
        note_report(notes, seat, checked, heir == conduct->due ? SIDE_GOOD : SIDE_WOLF);
        conduct->signalled |= checked;
    }
}

static void note_trust(Conduct *conduct, Seats target) {
    conduct->trusts |= target;
    conduct->suspects &= ~target;
    conduct->urges &= ~target;
    conduct->judged_today |= target;
}

static void note_saved(Notes *notes, int seat, Seats target) {
    Conduct *conduct = &notes->conduct[seat];
    if (conduct->claim == ROLE_NONE || conduct->claim == ROLE_VILLAGER) {
        note_claim(notes, seat, ROLE_WITCH); // "I saved 4" says as much
    }
    conduct->vouches |= target;
    conduct->told_of_heal = true;
    note_trust(conduct, target);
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

void note_floor(Notes *notes, int seat) {
    notes->had_floor |= seat_bit(seat);
    FOR_EACH_ROLE_IN (role, notes->claimed_roles) {
        notes->unanswered[role] &= ~seat_bit(seat);
    }
}

static bool is_testimony(const Talk *talk) {
    return talk->text && strncmp(talk->text, TESTIMONY, strlen(TESTIMONY)) == 0;
}

static void note_day_talk(Notes *notes, const Talk *talk) {
    Conduct *conduct = &notes->conduct[talk->seat];
    Seats target = seat_or_nobody(talk->target) & ~seat_bit(talk->seat);
    if (notes->view.speaker != talk->seat) {
        note_floor(notes, talk->seat); // a record's talk need not wait for the floor
    }
    notes->planner = notes->planner == talk->seat ? notes->planner : NO_SEAT;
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
    case TALK_SIDE:
        conduct->trusts &= ~notes_rivals(notes, talk->target);
        // fall through
    case TALK_ENDORSE:
    case TALK_TRUST:
        conduct->vouches |= is_testimony(talk) ? target : 0;
        note_trust(conduct, target);
        break;
    case TALK_SAVED:
        note_saved(notes, talk->seat, target);
        break;
    case TALK_PLAN:
        note_plan(notes, talk->seat, talk->target);
        break;
    default:
        break;
    }
}

void note_talk(Notes *notes, const Talk *talk) {
    if (!notes->view.night) {
        note_day_talk(notes, talk);
    } else if (talk->kind == TALK_POINT || talk->kind == TALK_URGE) {
        notes->secrets.proposal = talk->target;
    } else {
        pack_plan_hear(&notes->secrets.plan, notes->view.pack & notes->view.alive, talk);
    }
}
