#include "cli/game_options.h"

#include "cli/input.h"
#include "cli/output.h"
#include "record/words.h"
#include "text/fold.h"
#include "view/log.h"

#include <string.h>

const char *game_options_board_word(int index) {
    return board_built_in_id((size_t)index);
}

const char *game_options_role_word(int index) {
    return index + 1 < ROLE_COUNT ? ROLES[index + 1].key : NULL;
}

const char *game_options_rule_word(int index) {
    return index < HOUSE_RULE_COUNT ? HOUSE_RULES[index].key : NULL;
}

static const CommandOption OPTIONS[] = {
    {.name = "board", .value = "ID|FILE", .words = game_options_board_word},
    {.name = "players", .value = "N"},
    {.name = "deck", .value = "CARDS"},
    {.name = "rule", .value = "KEY=VALUE", .repeats = true, .words = game_options_rule_word},
    {0},
};

const OptionGroup GAME_OPTIONS = {"game", OPTIONS};

bool game_options_name_deck(const Call *call) {
    return call_has(call, "board") || call_has(call, "players") || call_has(call, "deck");
}

static bool apply_rule(const char *text, HouseRules *rules, Error *error) {
    Buffer folded = {0};
    fold_text(&folded, text, strlen(text));
    char *equals = folded.data ? strchr(folded.data, '=') : NULL;
    bool applied = false;
    if (equals) {
        *equals = '\0';
        applied = rule_parse(folded.data, equals + 1, rules, error);
    } else {
        error_set(error, 0, "game_options.rule_form", ARGS(TEXT_ARG("text", text)));
    }
    buffer_free(&folded);
    return applied;
}

bool game_options_rules(const Call *call, HouseRules *rules) {
    Error error;
    const char *text = NULL;
    for (int i = 0; (text = call_value_at(call, "rule", i)); i++) {
        if (fold_equal(text, "league")) {
            board_take_league_rules(rules);
        } else if (!output_unless(call, NULL, apply_rule(text, rules, &error), &error)) {
            return false;
        }
    }
    return true;
}

static bool names_file(const char *name) {
    FILE *file = fopen(name, "rb");
    if (file) {
        fclose(file);
    }
    return file || strpbrk(name, "./\\") || strcmp(name, "-") == 0;
}

static bool load_board(const Call *call, const char *name, Board *board) {
    Error error;
    bool built_in = board_by_id(name, board, &error);
    if (built_in || !names_file(name)) {
        return output_unless(call, NULL, built_in, &error);
    }
    Input input;
    if (!input_open(call, name, &input)) {
        return false;
    }
    bool loaded = output_unless(call, input.name, board_read(input.source, board, &error), &error);
    input_close(&input);
    return loaded;
}

bool game_options_board(const Call *call, int default_players, Board *board) {
    long long players = default_players;
    if (!call_excludes(call, "board", "deck") ||
        !call_number(call, "players", MIN_SEATS, MAX_SEATS, &players)) {
        return false;
    }
    Error error;
    bool found = false;
    if (call_has(call, "board")) {
        found = load_board(call, call_value(call, "board"), board);
    } else if (call_has(call, "deck")) {
        *board = (Board){.setup.rules = house_defaults()};
        found = output_unless(call, NULL,
                              deck_parse(call_value(call, "deck"), &board->setup, &error), &error);
    } else {
        found = output_unless(call, NULL, board_usual((int)players, board, &error), &error);
    }
    if (!found || !game_options_rules(call, &board->setup.rules) ||
        !output_unless(call, NULL, setup_check(&board->setup, &error), &error)) {
        return false;
    }
    int seats = setup_seat_count(&board->setup);
    if (call_has(call, "players") && players != seats) {
        return output_refuse(call, "game_options.players_differ",
                             ARGS(NUMBER_ARG("players", players), NUMBER_ARG("seats", seats)));
    }
    return true;
}

bool game_options_viewer(const Call *call, int *viewer) {
    const char *text = call_value(call, "seat");
    if (!text) {
        return true;
    }
    Scanner scanner = scanner_start(text);
    int seat = VIEWER_PUBLIC;
    bool known = scanner_take(&scanner, "public") ||
                 (scanner_take_number(&scanner, &seat) && seat >= 1 && seat <= MAX_SEATS);
    if (!known || !scanner_at_end(&scanner)) {
        return output_refuse(call, "replay.bad_seat",
                             ARGS(NUMBER_ARG("most", MAX_SEATS), TEXT_ARG("text", text)));
    }
    *viewer = seat;
    return true;
}

static bool read_agent(const Call *call, const char *text, const char *agents[static SEAT_SLOTS]) {
    Buffer number = {0};
    size_t length = strcspn(text, "=");
    buffer_add_bytes(&number, text, length);
    long long seat = 0;
    bool has_seat = fold_number(buffer_text(&number), 1, MAX_SEATS, &seat);
    buffer_free(&number);
    if (!has_seat || !text[length] || !text[length + 1]) {
        return output_refuse(call, "play.agent_form", ARGS(TEXT_ARG("text", text)));
    }
    if (agents[seat]) {
        return output_refuse(call, "play.agent_twice", ARGS(NUMBER_ARG("seat", seat)));
    }
    agents[seat] = text + length + 1;
    return true;
}

bool game_options_agents(const Call *call, const char *agents[static SEAT_SLOTS]) {
    const char *text = NULL;
    for (int i = 0; (text = call_value_at(call, "agent", i)); i++) {
        if (!read_agent(call, text, agents)) {
            return false;
        }
    }
    return true;
}
