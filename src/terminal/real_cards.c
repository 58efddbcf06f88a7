#include "terminal/real_cards.h"

#include "narration/narrator.h"
#include "terminal/dialog.h"
#include "text/typed.h"

// Fewer seats than cards leave the others as spares, if the deck has room for that.
static bool ask_holders(Screen *screen, const Plan *plan, Role role, Seats free, int spares,
                        Seats *holders) {
    const char *names[SEAT_SLOTS] = {0};
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        names[seat] = plan->names[seat];
    }
    Roll roll = {plan_seat_count(plan), names};
    int cards = plan->board.setup.deck[role];
    const Arg *args =
        ARGS(TEXT_ARG("role", narrate_role_name(screen->lang, role)), NUMBER_ARG("count", cards));
    Page page = dialog_page(screen, "pick.cards");
    page_tell(&page, &page.body, INK_PLAIN, spares ? "pick.cards.with_spares" : "pick.cards.how",
              NULL);
    page_tell(&page, &page.foot, INK_STRONG, "pick.cards.who", args);
    bool known = false;
    while (!known && dialog_ask(screen, &page) && !screen_heard(screen, "word.undo")) {
        Error error;
        if (!typed_seats(screen->words.data, &roll, holders, &error)) {
            screen_complain_of(screen, &error);
        } else if (*holders & ~free) {
            screen_complain(screen, "pick.cards.taken",
                            ARGS(NUMBER_ARG("seat", seats_first(*holders & ~free))));
        } else {
            int count = seats_count(*holders);
            known = (count <= cards && count >= cards - spares) ||
                    screen_complain(screen, "pick.cards.count", args);
        }
    }
    page_free(&page);
    return known;
}

// The role that nobody need be asked about: whoever is left holds it.
static Role last_role(const Setup *setup) {
    Role last = ROLE_NONE;
    FOR_EACH_ROLE (role) {
        bool is_plain = role == role_plain(SIDE_GOOD);
        last = setup->deck[role] > 0 && (is_plain || last == ROLE_NONE) ? role : last;
    }
    return last;
}

static bool ask_deal(Screen *screen, const Plan *plan, Deal *deal) {
    const Setup *setup = &plan->board.setup;
    *deal = (Deal){.rules = setup->rules, .seat_count = (uint8_t)plan_seat_count(plan)};
    Seats free = seats_up_to(deal->seat_count);
    int spares = setup_spare_count(setup);
    Role last = last_role(setup);
    for (int next = ROLE_NONE + 1; next <= ROLE_COUNT; next++) {
        Role role = next == ROLE_COUNT ? last : (Role)next;
        Seats holders = free;
        if (next == (int)last || setup->deck[role] == 0) {
            continue;
        }
        if (role != last && !ask_holders(screen, plan, role, free, spares, &holders)) {
            return false;
        }
        FOR_EACH_SEAT (seat, holders) {
            deal->role[seat] = (uint8_t)role;
        }
        for (int left = setup->deck[role] - seats_count(holders); left > 0 && spares > 0; left--) {
            deal->spare[--spares] = (uint8_t)role;
        }
        free &= ~holders;
    }
    Error error;
    return deal_check(deal, &error) || screen_complain_of(screen, &error);
}

// A script, or a table with bots, needs every card before the game.
bool real_cards_ask(Screen *screen, Plan *plan) {
    bool can_learn = screen->full && seats_count(plan_people(plan)) == plan_seat_count(plan);
    plan->notes_cards = false;
    for (int choice = 1; !plan->has_deal && !screen->closed; choice = 1) {
        Page page = dialog_page(screen, "pick.cards");
        page_choice(&page, 1, "pick.cards.by_gavel", NULL);
        page_choice(&page, 2, "pick.cards.by_hand", NULL);
        page_tell(&page, &page.foot, INK_STRONG, "pick.cards.ask", NULL);
        bool by_hand = dialog_number(screen, &page, 1, 2, &choice) && choice == 2;
        page_free(&page);
        plan->notes_cards = by_hand && can_learn;
        if (!by_hand || can_learn) {
            break;
        }
        plan->has_deal = ask_deal(screen, plan, &plan->deal);
    }
    return !screen->closed;
}
