#include "record/board.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "record/header.h"
#include "record/vocabulary.h"
#include "record/words.h"
#include "text/fold.h"
#include "text/simplified.h"
#include "text/suggest.h"
#include "text/typed.h"

#include <string.h>

// Each is boards/ID.ww. They go by size, and the first of a size is its usual board.
static const char *const BUILT_IN[] = {"mini4",         "demo4",
                                       "mini5",         "witch6",
                                       "open6",         "dark6",
                                       "std7",          "std8",
                                       "std9",          "std10",
                                       "plain10",       "std11",
                                       "std12",         "guard12",
                                       "white12",       "bear12",
                                       "cupid12",       "king12",
                                       "beauty12",      "hidden12",
                                       "grave12",       "dream12",
                                       "magic12",       "fear12",
                                       "evil12",        "demon12",
                                       "mute12",        "elder12",
                                       "wild12",        "thief12",
                                       "moon12",        "detective12",
                                       "robot12",       "pure12",
                                       "dance12",       "crow12",
                                       "ban12",         "eclipse12",
                                       "half12",        "piper12",
                                       "fox12",         "mirror12",
                                       "mason12",       "tanner12",
                                       "league_std",    "league_detective",
                                       "league_moon",   "league_fear",
                                       "league_beauty", "league_dream",
                                       "league_grave",  "std13",
                                       "std14",         "std15",
                                       "std16",         "big17",
                                       "big18"};

static bool read_lines(Source *source, Header *header, Error *error) {
    long first_line = 0;
    for (const char *line; (line = source_line(source));) {
        Scanner scanner = scanner_start(line);
        if (scanner_at_end(&scanner)) {
            continue;
        }
        bool understood = false;
        if (!first_line) {
            first_line = source_line_number(source);
            understood = header_start(header, &scanner, true, board_by_id, error);
        } else if (scanner_is(&scanner, "gavel") || scanner_is(&scanner, "night")) {
            error_set(error, 0, "record.not_in_board", ARGS(TEXT_ARG("word", scanner.word)));
        } else {
            understood = header_read_line(header, &scanner, error);
        }
        if (!understood) {
            error->line = source_line_number(source);
            return false;
        }
    }
    if (source_error(source)) {
        *error = *source_error(source);
        return false;
    }
    header->board.setup.rules = header_rules(header);
    bool playable = header->has_deck ? setup_check(&header->board.setup, error)
                                     : error_set(error, 0, "record.no_deck", NULL);
    if (!playable) {
        error->line = first_line ? first_line : 1;
    }
    return playable;
}

bool board_read(Source *source, Board *board, Error *error) {
    Header header = {0};
    if (!read_lines(source, &header, error)) {
        return false;
    }
    *board = header.board;
    board->id[0] = '\0';
    return true;
}

const char *board_built_in_id(size_t index) {
    return index < COUNT_OF(BUILT_IN) ? BUILT_IN[index] : NULL;
}

bool board_built_in(size_t index, Board *board) {
    if (index >= COUNT_OF(BUILT_IN)) {
        return false;
    }
    char path[sizeof "boards/.ww" + BOARD_ID_SIZE];
    snprintf(path, sizeof path, "boards/%s.ww", BUILT_IN[index]);
    const EmbeddedFile *file = embedded_find(path);
    Source *source = source_from_memory(file->data, file->size, ENCODING_UTF8);
    Error error;
    bool playable = board_read(source, board, &error);
    source_free(source);
    snprintf(board->id, sizeof board->id, "%s", BUILT_IN[index]);
    return playable;
}

// A Chinese title may be given without what it has in brackets.
static bool board_by_title(const char *word, Board *board, Suggestion *nearest,
                           char best[static NAME_SIZE]) {
    for (size_t i = 0; board_built_in(i, board); i++) {
        char title[NAME_SIZE];
        const char *whole = board->title[LANG_ZH];
        const char *bracket = strstr(whole, "（");
        snprintf(title, sizeof title, "%.*s",
                 (int)(bracket ? (size_t)(bracket - whole) : strlen(whole)), whole);
        if (fold_equal(word, title) || fold_equal(word, whole)) {
            return true;
        }
        suggest_consider(nearest, title);
        if (nearest->best == title) {
            nearest->best = memcpy(best, title, sizeof title);
        }
    }
    return false;
}

// Whether the words name each of the deck's special roles, and no other: "预女猎".
static bool spells_deck(const char *words, const Setup *setup) {
    bool is_named[ROLE_COUNT] = {0};
    for (TermMatch role; (role = vocabulary_match(words, TERM_SHORT_ROLE)).length;) {
        is_named[role.value] = true;
        words += role.length;
    }
    bool same = !*words;
    FOR_EACH_ROLE (role) {
        same &= is_named[role] == (setup->deck[role] > 0) || role == role_plain(SIDE_WOLF) ||
                role == role_plain(SIDE_GOOD);
    }
    return same;
}

// The words after the size in "9人预女猎" or "十二人预女猎白". Or NULL.
static const char *past_size(const char *words, long *size) {
    const char *people = strstr(words, "人");
    if (!people) {
        return NULL;
    }
    Buffer number = {0}; // a numeral is only read as a seat's
    buffer_printf(&number, "%.*s号", (int)(people - words), words);
    bool is_size = typed_number(number.data, size) == number.length;
    buffer_free(&number);
    return is_size ? people + strlen("人") : NULL;
}

// A size and then a title or the special roles. Only a board of that size is worth suggesting.
static bool board_by_size(const char *words, Board *board, Suggestion *nearest) {
    long size = 0;
    const char *rest = past_size(words, &size);
    if (!rest) {
        return false;
    }
    char unused[NAME_SIZE];
    if (board_by_title(rest, board, &(Suggestion){.typed = rest}, unused) &&
        setup_seat_count(&board->setup) == size) {
        return true;
    }
    nearest->best = NULL;
    for (size_t i = 0; board_built_in(i, board); i++) {
        if (setup_seat_count(&board->setup) != size) {
            continue;
        }
        const char *title = past_size(board->title[LANG_ZH], &(long){0});
        if (spells_deck(rest, &board->setup) || (title && strcmp(title, rest) == 0)) {
            return true;
        }
        nearest->best = nearest->best ? nearest->best : BUILT_IN[i];
    }
    return false;
}

bool board_by_id(const char *id, Board *board, Error *error) {
    Scanner scanner = scanner_start(id);
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (scanner_is(&scanner, BUILT_IN[i]) && !*scanner_text(&scanner)) {
            return board_built_in(i, board);
        }
    }
    Buffer word = {0};
    simplified_add(&word, id);
    char best[NAME_SIZE];
    Suggestion nearest = {.typed = buffer_text(&word)};
    bool found = board_by_title(nearest.typed, board, &nearest, best) ||
                 board_by_size(nearest.typed, board, &nearest);
    buffer_free(&word);
    return found ||
           unknown_word("record.kind.board", id,
                        nearest.best ? nearest.best
                                     : suggest_nearest(scanner.word, BUILT_IN, COUNT_OF(BUILT_IN)),
                        error);
}

bool board_usual(int players, Board *board, Error *error) {
    int seats = 0;
    for (size_t i = 0; board_built_in(i, board); i++) {
        seats = setup_seat_count(&board->setup);
        if (seats == players) {
            return true;
        }
    }
    return error_set(error, 0, "record.no_usual_board",
                     ARGS(NUMBER_ARG("players", players), NUMBER_ARG("least", MIN_SEATS),
                          NUMBER_ARG("usual", seats), NUMBER_ARG("most", MAX_SEATS)));
}

bool board_suits_beginners(const Board *board) {
    const Setup *setup = &board->setup;
    bool is_basic = true;
    FOR_EACH_ROLE (role) {
        is_basic &= !setup->deck[role] || role_is_basic(role);
    }
    HouseRules rules = setup->rules;
    HouseRules usual = house_defaults();
    rules.win_rule = usual.win_rule;
    rules.sheriff = usual.sheriff;
    int unusual = 0;
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        unusual += house_get(&rules, &HOUSE_RULES[i]) != HOUSE_RULES[i].usual;
    }
    return is_basic && unusual <= 1 &&
           2 * setup->deck[role_plain(SIDE_WOLF)] < setup_seat_count(setup);
}

void board_take_league_rules(HouseRules *rules) {
    Board league;
    Error never;
    board_by_id("league_std", &league, &never);
    for (const HouseRule *rule = HOUSE_RULES; rule < HOUSE_RULES + HOUSE_RULE_COUNT; rule++) {
        char word[HOUSE_WORD_SIZE];
        if (house_get(&league.setup.rules, rule) != rule->usual) {
            house_set(rules, rule, house_word(&league.setup.rules, rule, word));
        }
    }
}

void board_write(Buffer *out, const Board *board) {
    buffer_printf(out, "gavel %d\n", RECORD_VERSION);
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        if (board->title[lang][0]) {
            buffer_printf(out, "title %s %s\n", lang_code(lang), board->title[lang]);
        }
    }
    buffer_add(out, "deck ");
    deck_format(out, &board->setup);
    buffer_add_char(out, '\n');
    rules_format(out, &board->setup.rules);
}
