#include "bots/notes_cards.h"

void note_lie(Notes *notes, int seat, Lie lie) {
    Conduct *conduct = &notes->conduct[seat];
    conduct->lie = conduct->lie ? conduct->lie : (uint8_t)lie;
    notes->liars |= seat_bit(seat);
    notes->claimants[conduct->claim] &= ~seat_bit(seat);
}

static bool has_too_many_checks(const Notes *notes, const Conduct *conduct) {
    Seats told = conduct_reported(conduct) & ~conduct->signalled;
    const Lore *lore = &LORE[conduct->claim];
    int readings = lore->reads_graves ? seats_count(notes->exiled) : notes->view.day;
    return lore->reports && seats_count(told) > readings;
}

static bool heal_is_impossible(const Notes *notes) {
    bool may_have_healed = !notes->deck.only_knife || step_is_early(notes->view.step);
    for (int night = 1; night <= notes_night_count(notes); night++) {
        may_have_healed |= !notes->nights[night].dead;
    }
    return !may_have_healed;
}

// Where no card can mislead a check.
static bool has_wrong_check(const Notes *notes, const Conduct *conduct) {
    Seats wrong = (notes->deck.false_wolf > 0 ? 0 : conduct->reported_wolf & notes->shown_good) |
                  (notes->deck.false_good > 0 ? 0 : conduct->reported_good & notes->shown_wolf);
    return wrong & ~conduct->signalled;
}

void note_story(Notes *notes, int seat) {
    const Conduct *conduct = &notes->conduct[seat];
    Role claim = (Role)conduct->claim;
    bool may_think_so =
        claim == role_card(ROLE_MIRROR_SEER) && roles_has(conduct->cards, ROLE_MIRROR_SEER);
    if ((role_is_contestable(claim) && !roles_has(conduct->cards, claim) && !may_think_so) ||
        has_wrong_check(notes, conduct)) {
        note_lie(notes, seat, LIE_CARD);
    } else if (has_too_many_checks(notes, conduct)) {
        note_lie(notes, seat, LIE_CHECKS);
    } else if (conduct->told_of_heal && heal_is_impossible(notes)) {
        note_lie(notes, seat, LIE_HEAL);
    }
}

// Whoever speaks first is believed for want of a rival, and is to gain nothing by that.
static void reopen_claim(Notes *notes, Role role) {
    Seats earlier = notes->claimants[role];
    FOR_EACH_SEAT (seat, earlier && role_is_contestable(role) ? notes->spoke : 0) {
        Conduct *conduct = &notes->conduct[seat];
        conduct->trusts &= ~earlier;
        conduct->side = seats_has(earlier, conduct->side) ? NO_SEAT : conduct->side;
    }
}

static bool is_cornered(const Notes *notes, int seat) {
    return !seats_has(notes->view.alive & ~notes_condemned(notes), seat) ||
           notes->view.step == STEP_PK || seats_several(notes_callers(notes, seat));
}

void note_vouching(Notes *notes, Seats vouched) {
    FOR_EACH_SEAT (seat, vouched ? notes->spoke : 0) {
        Conduct *conduct = &notes->conduct[seat];
        conduct->wronged_unawares |= (conduct->suspects | conduct->voted) & vouched;
    }
}

void note_claim(Notes *notes, int seat, Role role) {
    Conduct *conduct = &notes->conduct[seat];
    Seats bit = seat_bit(seat);
    if (conduct->claim == role) {
        return;
    }
    notes->changed_claim |= conduct->claim != ROLE_NONE ? bit : 0;
    notes->claimed_late |= role_is_god(role) && is_cornered(notes, seat) ? bit : 0;
    note_vouching(notes, role_is_god(role) ? bit : 0);
    notes->claimants[conduct->claim] &= ~bit;
    conduct->claim = (uint8_t)role;
    note_story(notes, seat);
    if (seats_has(notes->liars, seat)) {
        return;
    }
    reopen_claim(notes, role);
    notes->claimants[role] |= bit;
    if (!roles_has(notes->claimed_roles, role)) {
        // The village's leader would have come forward unprompted, and run for sheriff.
        notes->unanswered[role] =
            role == notes->deck.leader ? ~notes->had_floor & ~notes->stayed_out : EVERYONE;
        roles_add(&notes->claimed_roles, role);
    }
    notes->unanswered[role] &= ~bit;
}

static RoleSet cards_of_side(const Notes *notes, Side side) {
    RoleSet cards = {0};
    FOR_EACH_ROLE_IN (role, notes->deck.cards) {
        if (role_side(role) == side) {
            roles_add(&cards, role);
        }
    }
    return cards;
}

static RoleSet cards_with(const Notes *notes, Trait trait) {
    RoleSet cards = {0};
    FOR_EACH_ROLE_IN (role, notes->deck.cards) {
        if (role_has(role, trait)) {
            roles_add(&cards, role);
        }
    }
    return cards;
}

static void keep_only(Notes *notes, int seat, RoleSet kept) {
    RoleSet *cards = &notes->conduct[seat].cards;
    cards->bits &= kept.bits;
    note_story(notes, seat);
}

static void rule_out(Notes *notes, int seat, RoleSet gone) {
    keep_only(notes, seat, (RoleSet){~gone.bits});
}

static void show_side(Notes *notes, int seat, Side side) {
    *(side == SIDE_WOLF ? &notes->shown_wolf : &notes->shown_good) |= seat_bit(seat);
    keep_only(notes, seat, cards_of_side(notes, side));
    FOR_EACH_SEAT (seer, notes_seers(notes)) {
        note_story(notes, seer);
    }
}

// A role that is shown outranks whatever its holder claimed.
static void show_role(Notes *notes, int seat, Role role) {
    RoleSet card = {0};
    roles_add(&card, role);
    show_side(notes, seat, role_side(role));
    keep_only(notes, seat, card);
    if (role_is_contestable(role)) {
        notes->liars &= ~seat_bit(seat);
        notes->conduct[seat].lie = LIE_NONE;
        note_claim(notes, seat, role);
        FOR_EACH_SEAT (other, notes_table(notes) & ~seat_bit(seat)) {
            rule_out(notes, other, card);
        }
    }
}

// A shot that shows no role is a claim to the good card that shoots, unless he has claimed another.
static void note_shot(Notes *notes, int shooter) {
    RoleSet shooters = cards_with(notes, TRAIT_SHOOTS);
    keep_only(notes, shooter, shooters);
    Role good = roles_next((RoleSet){shooters.bits & cards_of_side(notes, SIDE_GOOD).bits}, 0);
    if (good == ROLE_NONE) {
        show_side(notes, shooter, SIDE_WOLF);
    } else if (!seats_has(notes->liars | notes->shown_wolf, shooter)) {
        note_claim(notes, shooter, good);
    }
}

static void note_exile(Notes *notes, int seat) {
    const Setup *setup = &notes->view.setup;
    bool may_be_cursed = setup->deck[ROLE_ELDER] && setup->rules.elder_curse;
    if (seat != NO_SEAT && !may_be_cursed && !setup->rules.idiot_leaves) {
        rule_out(notes, seat, cards_with(notes, TRAIT_FLIPS));
    }
}

// A second death in the night shows that the witch was at work, and so is none of `others`.
static void note_poison(Notes *notes, Seats others) {
    RoleSet witch = {0};
    roles_add(&witch, ROLE_WITCH);
    bool is_poison = notes->deck.only_poison && seats_several(notes_tonight(notes)->dead);
    FOR_EACH_SEAT (seat, is_poison ? others : 0) {
        rule_out(notes, seat, witch);
    }
}

void note_cards(Notes *notes, const Event *event) {
    if (EVENTS[event->kind].unmasks) {
        show_role(notes, event->seat, EVENTS[event->kind].unmasks);
    }
    switch (event->kind) {
    case EVENT_NIGHT_DEAD:
        note_poison(notes, notes_table(notes) & ~notes_tonight(notes)->ring);
        FOR_EACH_SEAT (seat, notes->claimants[ROLE_WITCH]) {
            note_story(notes, seat);
        }
        break;
    case EVENT_EXILED:
        note_exile(notes, event->seat);
        break;
    case EVENT_DUEL:
    case EVENT_ACCUSED:
        // A good player may yet turn.
        if (event->value || !notes->deck.wolves_grow) {
            show_side(notes, event->target, event->value ? SIDE_WOLF : SIDE_GOOD);
        }
        break;
    case EVENT_SHOT:
        // He could not have shot if the poison had been his.
        if (seats_has(notes_tonight(notes)->dead, event->seat) &&
            !notes->view.setup.rules.hunter_poison_shot) {
            note_poison(notes, notes_tonight(notes)->dead & ~seat_bit(event->seat));
        }
        if (event->value == ROLE_NONE) {
            note_shot(notes, event->seat);
            break;
        }
        // fall through
    case EVENT_DEAD_ROLE:
    case EVENT_FINAL_ROLE:
        show_role(notes, event->seat, (Role)event->value);
        break;
    case EVENT_EXPLODED:
        show_side(notes, event->seat, SIDE_WOLF);
        break;
    case EVENT_DEAD_SIDE:
        show_side(notes, event->seat, (Side)event->value);
        break;
    case EVENT_FOLLOWED:
        if (notes->deck.wolves_link && notes->last_fallen) {
            show_side(notes, notes->last_fallen, SIDE_WOLF);
        }
        break;
    default:
        break;
    }
}

static void exchange(Seats *first, Seats *second) {
    Seats kept = *first;
    *first = *second;
    *second = kept;
}

static bool is_refuted(const Notes *notes, Seats wolves, Seats good) {
    return (wolves & notes->shown_good) || (good & notes->shown_wolf) ||
           seats_count(wolves | notes->shown_wolf) > notes->deck.wolves;
}

void note_refutations(Notes *notes) {
    Secrets *own = &notes->secrets;
    bool is_seer = view_own_role(&notes->view) == role_card(ROLE_MIRROR_SEER);
    if (is_seer && !own->is_mirrored && is_refuted(notes, own->seen_wolf, own->seen_good)) {
        own->is_mirrored = true;
        exchange(&own->seen_wolf, &own->seen_good);
    }
    FOR_EACH_SEAT (seat, notes_seers(notes) & ~notes->mirrored) {
        Conduct *conduct = &notes->conduct[seat];
        if (is_refuted(notes, conduct->reported_wolf, conduct->reported_good)) {
            notes->mirrored |= seat_bit(seat);
            exchange(&conduct->reported_wolf, &conduct->reported_good);
        }
    }
}
