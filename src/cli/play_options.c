#include "cli/play_options.h"

#include "agents/agent.h"
#include "bots/bot.h"
#include "cli/game_options.h"
#include "cli/output.h"
#include "narration/narrator.h"
#include "record/words.h"
#include "system/console.h"
#include "system/voice.h"
#include "text/fold.h"

#include <string.h>

enum {
    USUAL_PLAYERS = 9,
    MOST_CARDS = MAX_SEATS + SPARE_CARDS,
};

// What --names, --bots and --agent say of the seats.
typedef struct {
    int named;
    int bots;
    bool all_bots;
    Seats agents;
} Company;

// By seat, and then the thief's spares.
typedef struct {
    Role roles[MOST_CARDS];
    int count;
    Setup setup;
} Cards;

static const char *bot_kind_word(int index) {
    return BOT_KINDS[index];
}

const CommandOption PLAY_OPTIONS[] = {
    {.name = "names", .value = "A,B,…"},
    {.name = "bots", .value = "N|all"},
    {.name = "bot-kind", .value = "BOT", .words = bot_kind_word},
    {.name = "agent", .value = "SEAT=COMMAND", .repeats = true},
    {.name = "agent-timeout", .value = "SECONDS"},
    {.name = "role", .value = "ROLE", .words = game_options_role_word},
    {.name = "night", .value = "round|called"},
    {.name = "pace", .value = "beginner|quick|standard"},
    {.name = "mute"},
    {.name = "judge"},
    {.name = "deal", .value = "ROLE,…"},
    {.name = "seed", .value = "N"},
    {.name = "resume", .value = "[ID]"},
    {0},
};

static bool read_company(const Call *call, Plan *plan, Company *company) {
    if (!game_options_agents(call, plan->agents)) {
        return false;
    }
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        company->agents |= plan->agents[seat] ? seat_bit(seat) : 0;
    }
    Error error;
    long long bots = 0;
    company->all_bots = call_has(call, "bots") && fold_equal(call_value(call, "bots"), "all");
    if (!company->all_bots && !call_number(call, "bots", 0, MAX_SEATS, &bots)) {
        return false;
    }
    company->bots = (int)bots;
    if (call_has(call, "names")) {
        company->named = plan_name_seats(plan, call_value(call, "names"), &error);
    }
    return output_unless(call, NULL, company->named >= 0, &error);
}

static bool read_cards(const char *text, Cards *cards, Error *error) {
    Buffer folded = {0};
    fold_text(&folded, text, strlen(text));
    const char *separator = strchr(buffer_text(&folded), ',') ? "," : " ";
    bool fine = true;
    for (char *word = folded.data; fine && word && *word;) {
        char *end = word + strcspn(word, separator);
        size_t gap = strspn(end, ", ");
        *end = '\0';
        Role role = ROLE_NONE;
        fine = cards->count < MOST_CARDS ? role_parse(word, &role, error)
                                         : error_set(error, 0, "play.too_many_cards",
                                                     ARGS(NUMBER_ARG("most", MAX_SEATS)));
        if (fine) {
            cards->roles[cards->count++] = role;
            cards->setup.deck[role]++;
        }
        word = end + gap;
    }
    buffer_free(&folded);
    return fine;
}

static Deal deal_of(const Cards *cards) {
    int seats = setup_seat_count(&cards->setup);
    Deal deal = {.rules = cards->setup.rules, .seat_count = (uint8_t)seats};
    for (int seat = 1; seat <= seats; seat++) {
        deal.role[seat] = (uint8_t)cards->roles[seat - 1];
    }
    for (int i = seats; i < cards->count; i++) {
        deal.spare[i - seats] = (uint8_t)cards->roles[i];
    }
    return deal;
}

// With no board named, a deal is played under the rules of the usual board of its size.
static bool read_dealt_board(const Call *call, Plan *plan) {
    Cards cards = {0};
    Error error;
    if (!output_unless(call, NULL, read_cards(call_value(call, "deal"), &cards, &error), &error)) {
        return false;
    }
    int seats = setup_seat_count(&cards.setup);
    if (game_options_name_deck(call)) {
        if (!game_options_board(call, seats, &plan->board)) {
            return false;
        }
        if (plan_seat_count(plan) != seats) {
            return output_refuse(
                call, "play.deal_size",
                ARGS(NUMBER_ARG("cards", seats), NUMBER_ARG("seats", plan_seat_count(plan))));
        }
    } else if (!board_usual(seats, &plan->board, &error)) {
        plan->board = (Board){.setup.rules = house_defaults()};
    }
    cards.setup.rules = plan->board.setup.rules;
    if (!game_options_rules(call, &cards.setup.rules) ||
        !output_unless(call, NULL, setup_check(&cards.setup, &error), &error)) {
        return false;
    }
    if (memcmp(cards.setup.deck, plan->board.setup.deck, sizeof cards.setup.deck) != 0) {
        plan->board = (Board){0};
    }
    plan->board.setup = cards.setup;
    plan->deal = deal_of(&cards);
    plan->has_board = plan->has_deal = true;
    return output_unless(call, NULL, deal_check(&plan->deal, &error), &error);
}

// If no option names a board, the company says how large the table is, or else the lobby asks.
static bool read_board(const Call *call, const Company *company, Plan *plan) {
    if (call_has(call, "deal")) {
        return read_dealt_board(call, plan);
    }
    bool gives_size = company->bots > 0 || company->named >= MIN_SEATS;
    int people = company->named > 0 ? company->named : 1;
    int seats = gives_size ? people + company->bots + seats_count(company->agents) : USUAL_PLAYERS;
    plan->has_board = game_options_name_deck(call) || call_has(call, "rule") || gives_size ||
                      company->all_bots || company->agents;
    return !plan->has_board || game_options_board(call, seats, &plan->board);
}

static bool seat_company(const Call *call, const Company *company, Plan *plan) {
    plan->people = company->named;
    if (!plan->has_board) {
        return true;
    }
    int seats = plan_seat_count(plan);
    int programs = company->bots + seats_count(company->agents);
    const int needs[] = {programs, company->named, seats_last(company->agents)};
    for (size_t i = 0; i < sizeof needs / sizeof needs[0]; i++) {
        if (needs[i] > seats) {
            return output_refuse(call, "play.too_few_seats",
                                 ARGS(NUMBER_ARG("seats", seats), NUMBER_ARG("needed", needs[i])));
        }
    }
    plan->people = company->all_bots ? 0 : seats - programs;
    return true;
}

static bool read_wish(const Call *call, Plan *plan) {
    if (!call_has(call, "role")) {
        return true;
    }
    if (call_has(call, "bots") && plan->people != 1) {
        return output_refuse(call, "play.role_alone", NULL);
    }
    Error error;
    plan->people = 1;
    if (!output_unless(call, NULL, role_parse(call_value(call, "role"), &plan->wish, &error),
                       &error)) {
        return false;
    }
    return !plan->has_board || plan->board.setup.deck[plan->wish] > 0 ||
           output_refuse(call, "table.wish",
                         ARGS(TEXT_ARG("role", narrate_role_name(call->lang, plan->wish))));
}

// Bots may have names, but whoever names only some seats probably means people.
static void remark_on_names(const Call *call, const Company *company, Evening *evening) {
    const Plan *plan = &evening->plan;
    if (!plan->has_board || company->all_bots || company->named == plan_seat_count(plan)) {
        return;
    }
    Buffer names = {0};
    FOR_EACH_SEAT (seat, seats_up_to(company->named) & ~plan_people(plan) & ~company->agents) {
        if (*plan->names[seat]) {
            buffer_printf(&names, "%s%s",
                          names.length ? catalog_text(call->lang, "games.separator") : "",
                          plan->names[seat]);
        }
    }
    if (names.length > 0) {
        const Arg *args = ARGS(TEXT_ARG("names", names.data), NUMBER_ARG("people", plan->people),
                               NUMBER_ARG("seats", plan_seat_count(plan)));
        error_set(&evening->remark, 0, "play.named_bots", args);
        output_note(call, "play.named_bots", args);
    }
    buffer_free(&names);
}

static bool read_manner(const Call *call, Plan *plan) {
    int pace = (int)plan->pace;
    int nights = 0;
    long long seconds = 0;
    if (!call_choice(call, "pace", &pace) || !call_choice(call, "night", &nights) ||
        !call_seed(call, &plan->seed) ||
        !call_number(call, "agent-timeout", 1, AGENT_MOST_SECONDS, &seconds) ||
        !call_excludes(call, "night", "judge") || !call_excludes(call, "role", "deal")) {
        return false;
    }
    plan->pace = (PacePreset)pace;
    plan->calls_nights = nights == 1;
    plan->agent_seconds = (int)seconds;
    plan->judge = call_has(call, "judge");
    plan->mute = call_has(call, "mute");
    plan->has_seed = call_has(call, "seed");
    plan->bot_kind = call_value(call, "bot-kind");
    return !plan->calls_nights || !console_is_terminal(stdin) || voice_available() ||
           output_refuse(call, "play.no_voice", NULL);
}

static bool read_resume(const Call *call, Evening *evening) {
    static const char *const FIXED_AT_DEAL[] = {"board", "players", "deck", "rule", "names", "bots",
                                                "agent", "deal",    "seed", "role", "pace",  NULL};
    for (const char *const *option = FIXED_AT_DEAL; *option; option++) {
        if (!call_excludes(call, "resume", *option)) {
            return false;
        }
    }
    long long id = 0;
    bool fine = !*call_value(call, "resume") || call_number(call, "resume", 1, INT64_MAX, &id);
    evening->resumes = true;
    evening->resume_id = id;
    evening->changes_nights = call_has(call, "night");
    return fine;
}

bool play_options_read(const Call *call, Evening *evening) {
    *evening = (Evening){.plan = plan_new()};
    Plan *plan = &evening->plan;
    if (!read_manner(call, plan)) {
        return false;
    }
    if (call_has(call, "resume")) {
        return read_resume(call, evening);
    }
    Company company = {0};
    bool fine = read_company(call, plan, &company) && read_board(call, &company, plan) &&
                seat_company(call, &company, plan) && read_wish(call, plan);
    if (fine) {
        remark_on_names(call, &company, evening);
    }
    evening->asks_names = !plan->has_board && company.named == 0;
    return fine;
}
