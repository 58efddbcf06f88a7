#include "cli/deck_options.h"

#include "cli/game_options.h"
#include "cli/output.h"
#include "record/words.h"

static const char USUAL_ROLES[] = "seer,witch,hunter,guard,idiot";
static const char EXPECTED_ROLES[] = "seer"; // a table that has the card plays with it

// Those of the usual board of that size; beyond the largest board, the defaults.
static HouseRules usual_rules(int players) {
    Board board;
    Error error;
    return board_usual(players, &board, &error) ? board.setup.rules : house_defaults();
}

static bool read_cards(const Call *call, const char *text, Setup *cards) {
    Error error;
    if (text && !deck_parse(text, cards, &error)) {
        output_error(call, NULL, &error);
        return false;
    }
    return true;
}

static bool read_roles(const Call *call, DeckChoice *choice) {
    const char *roles = call_value(call, "roles");
    Setup optional = {0};
    Setup expected = {0};
    if (!read_cards(call, roles ? roles : USUAL_ROLES, &optional) ||
        !read_cards(call, EXPECTED_ROLES, &expected) ||
        !read_cards(call, call_value(call, "with"), &choice->core)) {
        return false;
    }
    choice->optional = setup_roles(&optional);
    choice->expected.bits = setup_roles(&expected).bits & choice->optional.bits;
    return true;
}

static bool makes_a_deck(const Call *call, const DeckChoice *choice) {
    Error error;
    if (decks_check(choice, &error)) {
        return true;
    }
    Buffer cause = {0};
    catalog_format_error(&cause, call->lang, &error);
    output_fail(
        call, "balance.no_decks",
        ARGS(NUMBER_ARG("players", choice->players), TEXT_ARG("cause", buffer_text(&cause))));
    buffer_free(&cause);
    return false;
}

bool deck_options_read(const Call *call, DeckChoice *choice) {
    long long players = 0;
    long long wolves = 0;
    if (!call_number(call, "players", MIN_SEATS, MAX_SEATS, &players)) {
        return false;
    }
    if (players == 0) {
        return output_refuse(call, "balance.no_players", NULL);
    }
    if (!call_number(call, "wolf-count", 1, players - 1, &wolves)) {
        return false;
    }
    *choice = (DeckChoice){
        .core.rules = usual_rules((int)players), .players = (int)players, .wolves = (int)wolves};
    return read_roles(call, choice) && game_options_rules(call, &choice->core.rules) &&
           makes_a_deck(call, choice);
}
