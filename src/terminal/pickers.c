#include "terminal/pickers.h"

#include "narration/narrator.h"
#include "narration/setup.h"
#include "record/words.h"
#include "terminal/dialog.h"
#include "text/fold.h"
#include "text/typed.h"

void pickers_describe_board(Buffer *out, Lang lang, const Board *board) {
    Buffer deck = {0};
    narrate_deck(&deck, lang, &board->setup);
    catalog_format(out, lang, *board->title[lang] ? "pick.titled_deck" : "pick.deck_alone",
                   ARGS(TEXT_ARG("title", board->title[lang]), TEXT_ARG("deck", deck.data)));
    buffer_free(&deck);
}

static void add_item(Page *list, int number, const char *text) {
    page_choice(list, number, "pick.item", ARGS(TEXT_ARG("text", text)));
}

// The answer as the number of one of `count` items, or 0.
static int picked_number(const Screen *screen, int count) {
    long long number = 0;
    return fold_number(screen->words.data, 1, count, &number) ? (int)number : 0;
}

// The built-in boards of one size, numbered from 1.
static bool board_of_size(int seats, int number, Board *board) {
    for (size_t i = 0; board_built_in(i, board); i++) {
        if (setup_seat_count(&board->setup) == seats && --number == 0) {
            return true;
        }
    }
    return false;
}

// A board's id, or cards to be played under the present rules.
static bool read_board(const Plan *plan, const char *words, Board *board, Error *error) {
    if (board_by_id(words, board, error)) {
        return true;
    }
    *board = (Board){.setup.rules = plan->has_board ? plan->board.setup.rules : house_defaults()};
    return deck_parse(words, &board->setup, error) && setup_check(&board->setup, error);
}

static bool take_board(Screen *screen, Plan *plan, const Board *board) {
    int seats = setup_seat_count(&board->setup);
    if (seats < plan->people) {
        return screen_complain(
            screen, "pick.too_small",
            ARGS(NUMBER_ARG("seats", seats), NUMBER_ARG("people", plan->people)));
    }
    plan->board = *board;
    plan->has_board = true;
    plan->has_deal = false;
    return true;
}

bool pickers_deck(Screen *screen, Plan *plan, int seats) {
    Page list = dialog_page(screen, "pick.board");
    Board board;
    Buffer text = {0};
    int count = 0;
    while (board_of_size(seats, count + 1, &board)) {
        buffer_truncate(&text, 0);
        pickers_describe_board(&text, screen->lang, &board);
        add_item(&list, ++count, text.data);
    }
    if (count == 0) {
        page_tell(&list, &list.body, INK_PLAIN, "pick.no_boards", ARGS(NUMBER_ARG("seats", seats)));
    }
    bool taken = false;
    while (!taken && dialog_pick(screen, &list, "pick.board.ask")) {
        Error error;
        bool found = board_of_size(seats, picked_number(screen, count), &board) ||
                     read_board(plan, screen->words.data, &board, &error) ||
                     (typed_looks_like_number(screen->words.data)
                          ? screen_complain(screen, "typed.a_choice", NULL)
                          : screen_complain_of(screen, &error));
        taken = found && take_board(screen, plan, &board);
    }
    buffer_free(&text);
    page_free(&list);
    return taken;
}

void pickers_board(Screen *screen, Plan *plan) {
    pickers_deck(screen, plan, plan_seat_count(plan));
}

static void change_rule(Screen *screen, Setup *setup, const HouseRule *rule) {
    Page page = dialog_page(screen, key_of("rule", rule->key, NULL).text);
    page_tell(&page, &page.body, INK_PLAIN, key_of("rule", rule->key, "about").text, NULL);
    buffer_add_char(&page.body, '\n');
    Setup changed = *setup;
    Buffer text = {0};
    int count = 0;
    for (; rule->values[count]; count++) {
        house_set(&changed.rules, rule, rule->values[count]);
        buffer_truncate(&text, 0);
        narrate_rule(&text, screen->lang, &changed.rules, rule);
        add_item(&page, count + 1, text.data);
    }
    page_tell(&page, &page.foot, INK_STRONG, "pick.value", NULL);
    int choice = 0;
    if (dialog_number(screen, &page, 0, count > 0 ? count : MAX_DAYS, &choice) && choice > 0) {
        Error error;
        buffer_truncate(&text, 0);
        buffer_printf(&text, "%d", choice);
        house_set(&changed.rules, rule, count > 0 ? rule->values[choice - 1] : text.data);
        if (setup_check(&changed, &error) || screen_complain_of(screen, &error)) {
            *setup = changed;
        }
    }
    buffer_free(&text);
    page_free(&page);
}

void pickers_rules(Screen *screen, Plan *plan) {
    Setup *setup = &plan->board.setup;
    for (bool picked = true; picked;) {
        Page list = dialog_page(screen, "pick.rules");
        const HouseRule *rules[HOUSE_RULE_COUNT];
        int count = 0;
        for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
            if (setup_uses_rule(setup, rule)) {
                Buffer text = {0};
                narrate_rule(&text, screen->lang, &setup->rules, rule);
                rules[count++] = rule;
                add_item(&list, count, text.data);
                buffer_free(&text);
            }
        }
        add_item(&list, count + 1, catalog_text(screen->lang, "pick.rules.league"));
        picked = dialog_pick(screen, &list, "pick.rules.ask");
        int number = picked ? picked_number(screen, count + 1) : 0;
        if (number > count) {
            board_take_league_rules(&setup->rules);
        } else if (number > 0) {
            change_rule(screen, setup, rules[number - 1]);
        } else if (picked) {
            screen_complain(screen, "typed.a_choice", NULL);
        }
        page_free(&list);
    }
    plan->deal.rules = setup->rules;
}

void pickers_wish(Screen *screen, Plan *plan) {
    Page page = dialog_page(screen, "pick.wish");
    RoleSet roles = setup_roles(&plan->board.setup);
    int count = 0;
    FOR_EACH_ROLE_IN (role, roles) {
        add_item(&page, ++count, narrate_role_name(screen->lang, role));
    }
    page_choice(&page, 0, "lobby.any_role", NULL);
    page_tell(&page, &page.foot, INK_STRONG, "pick.wish.ask", NULL);
    int choice = 0;
    if (dialog_number(screen, &page, 0, count, &choice)) {
        plan->wish = choice > 0 ? (Role)bits_nth(roles.bits, choice - 1) : ROLE_NONE;
    }
    page_free(&page);
}
