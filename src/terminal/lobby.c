#include "terminal/lobby.h"

#include "base/memory.h"
#include "narration/narrator.h"
#include "narration/setup.h"
#include "terminal/announcer.h"
#include "terminal/dialog.h"
#include "terminal/pickers.h"

enum {
    FEW_PEOPLE = 5,   // these or fewer are offered bots,
    FILLED_TABLE = 9, // up to this many seats
};

// Keeps the board if it already has that many seats.
static bool set_seat_count(Screen *screen, Plan *plan, int seats) {
    if (plan->has_board && plan_seat_count(plan) == seats) {
        return true;
    }
    Board board;
    Error error;
    if (!board_usual(seats, &board, &error)) {
        return pickers_deck(screen, plan, seats);
    }
    plan->board = board;
    plan->has_board = true;
    plan->has_deal = false;
    return true;
}

static bool ask_count(Screen *screen, const char *question, int least, int *number) {
    Page page = dialog_page(screen, "lobby.title");
    const Arg *args = ARGS(NUMBER_ARG("usual", *number), NUMBER_ARG("least", least),
                           NUMBER_ARG("most", MAX_SEATS));
    page_tell(&page, &page.body, INK_PLAIN, key_of("lobby", question, "about").text, args);
    page_tell(&page, &page.foot, INK_STRONG, key_of("lobby", question, NULL).text, args);
    bool answered = dialog_number(screen, &page, least, MAX_SEATS, number);
    page_free(&page);
    return answered;
}

static bool ask_seat_count(Screen *screen, Plan *plan, int people) {
    int seats = people <= FEW_PEOPLE ? FILLED_TABLE : people;
    seats = plan->has_board && plan_seat_count(plan) >= people ? plan_seat_count(plan) : seats;
    if (!ask_count(screen, people == 1 ? "seats_alone" : "seats",
                   people < MIN_SEATS ? MIN_SEATS : people, &seats) ||
        !set_seat_count(screen, plan, seats)) {
        return false;
    }
    plan->people = people;
    plan->given_up = 0;
    return true;
}

bool lobby_seat_players(Screen *screen, Plan *plan) {
    while (plan->people > 0 || ask_count(screen, "people", 1, &plan->people)) {
        if (plan->people <= FEW_PEOPLE ? ask_seat_count(screen, plan, plan->people)
                                       : set_seat_count(screen, plan, plan->people)) {
            return true;
        }
        plan->people = 0;
    }
    return false;
}

static void change_players(Screen *screen, Plan *plan) {
    int people = plan->people;
    if (ask_count(screen, "people", 1, &people)) {
        ask_seat_count(screen, plan, people);
    }
}

bool lobby_take_names(Screen *screen, Plan *plan) {
    Page page = dialog_page(screen, "lobby.title");
    page_tell(&page, &page.body, INK_PLAIN, "lobby.names.about", NULL);
    page_tell(&page, &page.foot, INK_STRONG, "lobby.names",
              ARGS(NUMBER_ARG("count", plan->people)));
    while (dialog_ask(screen, &page) && screen->words.length > 0) {
        Plan named = *plan;
        Error error;
        const char *list = screen_heard(screen, "word.none") ? "" : screen->answer.data;
        int count = plan_name_seats(&named, list, &error);
        if (count < 0) {
            screen_complain_of(screen, &error);
        } else if (count > 0 && (count < plan->people || count > plan_seat_count(plan))) {
            screen_complain(screen, "lobby.names.count",
                            ARGS(NUMBER_ARG("count", count), NUMBER_ARG("people", plan->people)));
        } else {
            *plan = named;
            break;
        }
    }
    page_free(&page);
    return !screen->closed;
}

static void change_names(Screen *screen, Plan *plan) {
    Buffer list = {0};
    for (int seat = 1; seat <= plan_seat_count(plan) && *plan->names[seat]; seat++) {
        buffer_printf(&list, "%s%s", seat > 1 ? ", " : "", plan->names[seat]);
    }
    screen_offer(screen, buffer_text(&list));
    buffer_free(&list);
    lobby_take_names(screen, plan);
}

static void change_pace(Screen *screen, Plan *plan) {
    (void)screen;
    plan->pace = (plan->pace + 1) % PACE_PRESET_COUNT;
}

// Round, then called, then a judge. Calls are tried aloud first, while everyone's eyes are open.
static void change_nights(Screen *screen, Plan *plan) {
    bool wants_calls = !plan->calls_nights && !plan->judge;
    plan->judge = plan->calls_nights && !plan->judge;
    plan->calls_nights = false;
    if (wants_calls) {
        Announcer announcer = {.lang = screen->lang, .on = true};
        announcer_say(&announcer, catalog_text(screen->lang, "lobby.voice_test"));
        announcer_finish(&announcer);
        announcer_hush(&announcer);
        plan->calls_nights = !announcer.failed;
        plan->judge = announcer.failed;
        if (announcer.failed) {
            screen_complain(screen, "play.no_voice", NULL);
        }
    }
}

static void change_voice(Screen *screen, Plan *plan) {
    (void)screen;
    plan->mute = !plan->mute;
}

typedef struct {
    const char *key;
    void (*change)(Screen *screen, Plan *plan);
    bool applies;
} Row;

static const char *nights_word(const Plan *plan) {
    if (plan->judge) {
        return "judge";
    }
    return plan->calls_nights ? "called" : "round";
}

static void add_names(Buffer *out, Lang lang, const Plan *plan) {
    for (int seat = 1; seat <= plan_seat_count(plan); seat++) {
        if (*plan->names[seat]) {
            buffer_printf(out, "%s%d %s", out->length > 0 ? catalog_text(lang, "list.next") : "",
                          seat, plan->names[seat]);
        }
    }
    buffer_add(out, out->length > 0 ? "" : catalog_text(lang, "lobby.no_names"));
}

// Returns how many rows apply. They are moved to the front.
static int add_rows(Page *page, const Plan *plan, Row *rows, size_t count) {
    Lang lang = page->lang;
    Buffer board = {0};
    Buffer rules = {0};
    Buffer names = {0};
    pickers_describe_board(&board, lang, &plan->board);
    narrate_rules(&rules, lang, &plan->board.setup);
    add_names(&names, lang, plan);
    int people = seats_count(plan_people(plan));
    Key pace = key_of("pace", PACE_KEYS[plan->pace], NULL);
    Key about = key_of("pace", PACE_KEYS[plan->pace], "about");
    Key nights = key_of("lobby", "nights", nights_word(plan));
    Key wish = plan->wish ? key_of("role", ROLES[plan->wish].key, NULL)
                          : key_of("lobby", "any_role", NULL);
    const Arg *args = ARGS(
        TEXT_ARG("board", board.data), TEXT_ARG("rules", rules.data), TEXT_ARG("names", names.data),
        NUMBER_ARG("people", people), NUMBER_ARG("bots", plan_seat_count(plan) - people),
        KEY_ARG("pace", pace.text), KEY_ARG("about", about.text), KEY_ARG("nights", nights.text),
        KEY_ARG("role", wish.text), KEY_ARG("voice", plan->mute ? "rule.off" : "rule.on"));
    int shown = 0;
    for (size_t i = 0; i < count; i++) {
        if (rows[i].applies) {
            rows[shown++] = rows[i];
            page_choice(page, shown, rows[i].key, args);
        }
    }
    buffer_free(&board);
    buffer_free(&rules);
    buffer_free(&names);
    return shown;
}

bool lobby_review(Screen *screen, Plan *plan) {
    for (bool dealing = false; !dealing && !screen->closed;) {
        bool company = plan->people > 1;
        bool bots = seats_count(plan_people(plan)) < plan_seat_count(plan);
        plan->wish = plan->board.setup.deck[plan->wish] ? plan->wish : ROLE_NONE;
        Row rows[] = {
            {"lobby.row.board", pickers_board, !plan->has_deal},
            {"lobby.row.fixed_board", pickers_board, plan->has_deal},
            {"lobby.row.rules", pickers_rules, true},
            {bots ? "lobby.row.mixed" : "lobby.row.people", change_players, true},
            {"lobby.row.names", change_names, company},
            {"lobby.row.pace", change_pace, company},
            {"lobby.row.nights", change_nights, company},
            {"lobby.row.voice", change_voice,
             company && bots && !plan->calls_nights && voice_available()},
            {"lobby.row.wish", pickers_wish, !company && !plan->has_deal},
        };
        Page page = dialog_page(screen, "lobby.title");
        int count = add_rows(&page, plan, rows, COUNT_OF(rows));
        page_tell(&page, &page.foot, INK_STRONG, "lobby.deal", NULL);
        dealing = dialog_ask(screen, &page) && screen->words.length == 0;
        int choice = 0;
        if (!dealing && !screen->closed && dialog_read_number(screen, 1, count, &choice)) {
            rows[choice - 1].change(screen, plan);
        }
        page_free(&page);
    }
    return !screen->closed;
}
