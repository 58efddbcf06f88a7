// gavel play: a game on this terminal.
#include "cli/play.h"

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
    LONGEST_AGENT_SECONDS = 3600,
};

static bool report(const Call *call, bool succeeded, const Error *error) {
    if (!succeeded) {
        output_error(call, NULL, error);
    }
    return succeeded;
}

static bool read_agent(const char *text, Plan *plan, Error *error) {
    Buffer number = {0};
    size_t length = strcspn(text, "=");
    buffer_add_bytes(&number, text, length);
    long long seat = 0;
    bool fine =
        fold_number(buffer_text(&number), 1, MAX_SEATS, &seat) && text[length] && text[length + 1];
    buffer_free(&number);
    if (!fine) {
        return error_set(error, 0, "play.agent_form", ARGS(TEXT_ARG("text", text)));
    }
    if (plan->agents[seat]) {
        return error_set(error, 0, "play.agent_twice", ARGS(NUMBER_ARG("seat", seat)));
    }
    plan->agents[seat] = text + length + 1;
    return true;
}

// The cards by seat, and after them the thief's spares.
static bool read_cards(const char *text, Plan *plan, Error *error) {
    Role cards[MAX_SEATS + SPARE_CARDS];
    int count = 0;
    Setup setup = {.rules = plan->board.setup.rules};
    Buffer folded = {0};
    fold_text(&folded, text, strlen(text));
    const char *separators = strchr(buffer_text(&folded), ',') ? "," : " ";
    bool fine = true;
    for (char *rest = folded.data; fine && rest && *rest; count++) {
        char *word = rest;
        rest += strcspn(rest, separators);
        size_t gap = strspn(rest, ", ");
        *rest = '\0';
        rest += gap;
        fine = count < MAX_SEATS + SPARE_CARDS ? role_parse(word, &cards[count], error)
                                               : error_set(error, 0, "play.too_many_cards",
                                                           ARGS(NUMBER_ARG("most", MAX_SEATS)));
        setup.deck[fine ? cards[count] : ROLE_NONE]++;
    }
    buffer_free(&folded);
    if (!fine || !setup_check(&setup, error)) {
        return false;
    }
    Deal *deal = &plan->deal;
    *deal = (Deal){.rules = setup.rules, .seat_count = (uint8_t)setup_seat_count(&setup)};
    for (int i = 0; i < count; i++) {
        *(i < deal->seat_count ? &deal->role[i + 1] : &deal->spare[i - deal->seat_count]) =
            (uint8_t)cards[i];
    }
    if (memcmp(setup.deck, plan->board.setup.deck, sizeof setup.deck) != 0) {
        plan->board = (Board){.setup = setup};
    }
    plan->has_board = plan->has_deal = true;
    return deal_check(deal, error);
}

// With no board named, a deal is played under the rules of the usual board of its size.
static bool read_deal(const Call *call, Plan *plan) {
    const char *text = call_value(call, "deal");
    Error error;
    if (!plan->has_board) {
        Plan sized = {.board.setup.rules = house_defaults()};
        sized.board.setup.rules.win_rule = WIN_CITY;
        if (!report(call, read_cards(text, &sized, &error), &error)) {
            return false;
        }
        if (!board_usual(plan_seat_count(&sized), &plan->board, &error)) {
            plan->board = (Board){.setup.rules = house_defaults()};
        }
        if (!game_options_rules(call, &plan->board.setup.rules)) {
            return false;
        }
    }
    int seats = plan->has_board ? plan_seat_count(plan) : 0;
    if (!report(call, read_cards(text, plan, &error), &error)) {
        return false;
    }
    return seats == 0 || seats == plan_seat_count(plan) ||
           !output_fail(
               call, "play.deal_size",
               ARGS(NUMBER_ARG("cards", plan_seat_count(plan)), NUMBER_ARG("seats", seats)));
}

// Names, bots and agents say how large the table is, if nothing else does.
static bool read_board(const Call *call, Plan *plan, int named, int bots, Seats agents) {
    int seats = (named > 0 || bots < 0 ? named : 1) + (bots > 0 ? bots : 0) + seats_count(agents);
    bool sized = bots > 0 || named >= MIN_SEATS;
    plan->has_board =
        game_options_name_deck(call) ||
        (!call_has(call, "deal") && (sized || bots < 0 || agents || call_has(call, "rule")));
    if (plan->has_board && !game_options_board(call, sized ? seats : USUAL_PLAYERS, &plan->board)) {
        return false;
    }
    return !call_has(call, "deal") || read_deal(call, plan);
}

static bool read_players(const Call *call, Plan *plan) {
    Error error;
    const char *text = NULL;
    Seats agents = 0;
    for (int i = 0; (text = call_value_at(call, "agent", i)); i++) {
        if (!report(call, read_agent(text, plan, &error), &error)) {
            return false;
        }
    }
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        agents |= plan->agents[seat] ? seat_bit(seat) : 0;
    }
    int named =
        call_has(call, "names") ? plan_name_seats(plan, call_value(call, "names"), &error) : 0;
    bool all_bots = call_has(call, "bots") && fold_equal(call_value(call, "bots"), "all");
    long long bots = all_bots ? -1 : 0;
    if (!report(call, named >= 0, &error) ||
        (!all_bots && !call_number(call, "bots", 0, MAX_SEATS, &bots)) ||
        !read_board(call, plan, named, (int)bots, agents)) {
        return false;
    }
    plan->people = named;
    if (!plan->has_board) {
        return true;
    }
    int seats = plan_seat_count(plan);
    int programs = (int)bots + seats_count(agents);
    int most = named > seats_last(agents) ? named : seats_last(agents);
    plan->people = all_bots ? 0 : seats - programs;
    most = programs > most ? programs : most;
    return most <= seats ||
           !output_fail(call, "play.too_few_seats",
                        ARGS(NUMBER_ARG("seats", seats), NUMBER_ARG("needed", most)));
}

static bool read_wish(const Call *call, Plan *plan) {
    Error error;
    if (!call_has(call, "role")) {
        return true;
    }
    plan->people = plan->has_board && call_has(call, "bots") ? plan->people : 1;
    if (plan->people != 1) {
        return !output_fail(call, "play.role_alone", NULL);
    }
    return report(call, role_parse(call_value(call, "role"), &plan->wish, &error), &error) &&
           (!plan->has_board || plan->board.setup.deck[plan->wish] ||
            !output_fail(call, "table.wish",
                         ARGS(TEXT_ARG("role", narrate_role_name(call->lang, plan->wish)))));
}

static bool read_manner(const Call *call, Plan *plan) {
    int pace = (int)plan->pace;
    int nights = 0;
    long long seconds = 0;
    plan->judge = call_has(call, "judge");
    plan->mute = call_has(call, "mute");
    plan->has_seed = call_has(call, "seed");
    plan->bot_kind = call_value(call, "bot-kind");
    if (!call_choice(call, "pace", &pace) || !call_choice(call, "night", &nights) ||
        !call_seed(call, &plan->seed) ||
        !call_number(call, "agent-timeout", 1, LONGEST_AGENT_SECONDS, &seconds) ||
        !call_excludes(call, "night", "judge") || !call_excludes(call, "role", "deal")) {
        return false;
    }
    plan->pace = (PacePreset)pace;
    plan->calls_nights = nights == 1;
    plan->agent_seconds = (int)seconds;
    return !plan->calls_nights || !console_is_terminal(stdin) || voice_available() ||
           !output_fail(call, "play.no_voice", NULL);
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
    evening->resumes = true;
    evening->changes_nights = call_has(call, "night");
    bool fine = !*call_value(call, "resume") || call_number(call, "resume", 1, INT64_MAX, &id);
    evening->resume_id = id;
    return fine;
}

static bool find_game(Evening *evening, Error *error) {
    return !evening->resumes || evening->resume_id != 0 ||
           (evening_find_unfinished(evening->store, evening->lang, &evening->resume_id, NULL,
                                    error) &&
            (evening->resume_id != 0 || error_set(error, 0, "play.nothing_to_resume", NULL)));
}

Status play_evening(const Call *call, Evening *evening, bool saves) {
    Error error;
    Buffer folder = {0};
    if (saves && !call_data_folder(call, &folder)) {
        return STATUS_FAILED;
    }
    evening->lang = call->lang;
    evening->store = saves ? store_open(folder.data, &error) : NULL;
    buffer_free(&folder);
    Farewell farewell = {0};
    bool fine = (!saves || evening->store) && find_game(evening, &error) &&
                evening_play(evening, &farewell, &error);
    store_close(evening->store);
    fflush(stdout);
    if (farewell.id != 0) {
        output_note(call, farewell.finished ? "play.saved" : "play.left",
                    ARGS(NUMBER_ARG("id", farewell.id)));
    }
    return fine ? STATUS_DONE : output_error(call, NULL, &error);
}

static Status run(const Call *call) {
    Evening evening = {.plan = plan_new()};
    Plan *plan = &evening.plan;
    bool fine = read_manner(call, plan) &&
                (call_has(call, "resume") ? read_resume(call, &evening)
                                          : read_players(call, plan) && read_wish(call, plan));
    evening.asks_names = !plan->has_board && !call_has(call, "names") && !evening.resumes;
    return fine ? play_evening(call, &evening, true) : STATUS_FAILED;
}

static const char *bot_kind_word(int index) {
    return BOT_KINDS[index];
}

static const CommandOption OPTIONS[] = {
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

const Command PLAY_COMMAND = {
    .name = "play",
    .options = OPTIONS,
    .shared = &GAME_OPTIONS,
    .run = run,
};
