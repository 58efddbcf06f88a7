#include "bots/notes_talk.h"

#include "bots/notes_cards.h"

#include <string.h>

enum {
    CROWD = 3,       // so many accusers make the next one a follower
    WILD_EXCESS = 1, // a fair pool of suspects holds no more than this beyond the wolves
};

void note_withdrawal(Notes *notes, int seat) {
    Conduct *conduct = &notes->conduct[seat];
    Seats leaders = notes_leaders(notes);
    if (seats_has(leaders, seat) && (leaders & notes->view.candidates)) {
        notes->claimants[conduct->claim] &= ~seat_bit(seat);
        notes->backed_down |= seat_bit(seat);
        // Whom he called a wolf still says something, should he turn out to be one.
        *conduct = (Conduct){.cards = conduct->cards, .once_framed = conduct->reported_wolf};
    }
}

static void note_report(Notes *notes, int seat, Seats target, Side side) {
    Conduct *conduct = &notes->conduct[seat];
    if (conduct->claim == ROLE_NONE || conduct->claim == ROLE_VILLAGER) {
        note_claim(notes, seat, notes->deck.seer); // "I checked 4" says as much
    }
    Seats opposite = side == SIDE_WOLF ? conduct->reported_good : conduct->reported_wolf;
    bool can_change = notes->deck.false_good > 0 || notes->deck.false_wolf > 0;
    if ((opposite & conduct->on_record & ~conduct->signalled & target) && !can_change) {
        note_lie(notes, seat, LIE_REVISED);
    }
    conduct->reported_wolf = (conduct->reported_wolf & ~target) | (side == SIDE_WOLF ? target : 0);
    conduct->reported_good = (conduct->reported_good & ~target) | (side == SIDE_WOLF ? 0 : target);
    note_vouching(notes, side == SIDE_WOLF ? 0 : target);
    note_story(notes, seat);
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
    if (!lore_checks_nightly(conduct->claim)) {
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
    conduct->heir = (uint8_t)heir;
    notes->tore_badge |= heir ? 0 : seat_bit(seat);
    Seats checked = notes_badge_check(notes, seat);
    if (checked) {
        conduct->signalled |= checked;
        note_report(notes, seat, checked, heir == conduct->due ? SIDE_GOOD : SIDE_WOLF);
    }
}

static void note_trust(Conduct *conduct, Seats target) {
    conduct->trusts |= target;
    conduct->ever_trusted |= target;
    conduct->suspects &= ~target;
    conduct->urges &= ~target;
    conduct->pool &= ~target;
    conduct->judged_today |= target;
}

static void note_saved(Notes *notes, int seat, Seats target) {
    Conduct *conduct = &notes->conduct[seat];
    if (conduct->claim == ROLE_NONE || conduct->claim == ROLE_VILLAGER) {
        note_claim(notes, seat, ROLE_WITCH); // "I saved 4" says as much
    }
    conduct->vouches |= target;
    conduct->told_of_heal = true;
    note_vouching(notes, target);
    note_story(notes, seat);
    note_trust(conduct, target);
}

void note_opposition(Notes *notes, int seat, int target) {
    Conduct *conduct = &notes->conduct[seat];
    Seats leaders = notes_leaders(notes);
    if (seats_has(leaders, target)) {
        Seats others = leaders & ~seat_bit(target);
        bool has_one_rival = !seats_several(others) && others != seat_bit(seat);
        int kept = conduct->side == target ? NO_SEAT : conduct->side;
        conduct->side = (uint8_t)(has_one_rival ? seats_first(others) : kept);
        conduct->trusts &= ~seat_bit(target);
    }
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
    conduct->ever_suspected |= target;
    conduct->trusts &= ~target;
    conduct->judged_today |= target;
}

static void note_remark(Notes *notes, const Talk *talk) {
    Conduct *conduct = &notes->conduct[talk->seat];
    if (reason_starts(talk, EXCUSE)) {
        conduct->broken_call = NO_SEAT;
    } else if (reason_starts(talk, POOL)) {
        conduct->pool = seat_or_nobody(talk->target);
        for (int i = 0; i < MAX_REASON_SEATS; i++) {
            conduct->pool |= seat_or_nobody(talk->reason_seats[i]);
        }
        notes->pooled_today |= seat_bit(talk->seat);
    }
}

void note_floor(Notes *notes, int seat) {
    notes->had_floor |= seat_bit(seat);
    notes->discussed |= notes->view.step == STEP_DISCUSSION ? seat_bit(seat) : 0;
    FOR_EACH_ROLE_IN (role, notes->claimed_roles) {
        notes->unanswered[role] &= ~seat_bit(seat);
    }
}

static void note_day_talk(Notes *notes, const Talk *talk) {
    Conduct *conduct = &notes->conduct[talk->seat];
    Seats target = seat_or_nobody(talk->target) & ~seat_bit(talk->seat);
    if (notes->last_talker != talk->seat) {
        conduct->on_record = conduct_reported(conduct);
        notes->last_talker = talk->seat;
    }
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
        if (reason_starts(talk, CONFESSION)) {
            note_claim(notes, talk->seat, role_plain(SIDE_WOLF));
        }
        conduct->late_calls |=
            seats_count(notes_callers(notes, talk->target)) >= CROWD ? target : 0;
        conduct->urges |= target;
        // fall through
    case TALK_SUSPECT:
        note_suspicion(notes, conduct, target);
        note_opposition(notes, talk->seat, talk->target);
        if (seats_count(conduct->suspects & conduct->judged_today & notes->view.alive) >
            notes->deck.wolves + WILD_EXCESS) {
            notes->wild |= seat_bit(talk->seat);
        }
        break;
    case TALK_SIDE:
        conduct->left |= conduct->trusts & notes_rivals(notes, talk->target);
        conduct->trusts &= ~notes_rivals(notes, talk->target);
        conduct->side = target ? talk->target : conduct->side;
        // fall through
    case TALK_ENDORSE:
    case TALK_TRUST:
        conduct->vouches |= reason_starts(talk, TESTIMONY) ? target : 0;
        note_trust(conduct, target);
        break;
    case TALK_SAVED:
        note_saved(notes, talk->seat, target);
        if (!target && notes->view.setup.rules.witch_self_save == SELF_SAVE_NEVER) {
            note_lie(notes, talk->seat, LIE_SELF_HEAL);
        }
        break;
    case TALK_REMARK:
        note_remark(notes, talk);
        break;
    case TALK_PLAN:
        note_plan(notes, talk->seat, talk->target);
        break;
    default:
        break;
    }
    bool has_view = conduct->suspects | conduct->trusts | conduct->pool | conduct_reported(conduct);
    notes->took_view |= has_view ? seat_bit(talk->seat) : 0;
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
