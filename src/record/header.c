#include "record/header.h"

#include "base/memory.h"
#include "record/words.h"
#include "text/suggest.h"
#include "text/typed.h"

#include <stdio.h>
#include <string.h>

Header header_new(bool is_board_file, BoardFinder find_board) {
    return (Header){.find_board = find_board,
                    .is_board_file = is_board_file,
                    .board.setup.rules = house_defaults()};
}

bool header_start(Header *header, Scanner *scanner, bool is_board_file, BoardFinder find_board,
                  Error *error) {
    *header = header_new(is_board_file, find_board);
    int version = 0;
    if (!scanner_take(scanner, "gavel")) {
        return error_set(error, 0, "record.no_start", ARGS(TEXT_ARG("word", scanner->word)));
    }
    if (!scanner_take_number(scanner, &version)) {
        return scanner_expected(scanner, "record.want.version", error);
    }
    if (version != RECORD_VERSION) {
        return error_set(error, 0, "record.version", ARGS(NUMBER_ARG("version", version)));
    }
    return scanner_finish(scanner, error);
}

static bool doubled(const char *what, Error *error) {
    return error_set(error, 0, "record.doubled", ARGS(TEXT_ARG("word", what)));
}

static bool read_board(Header *header, Scanner *scanner, Error *error) {
    Board board;
    scanner_next(scanner);
    if (header->board.id[0]) {
        return doubled("board", error);
    }
    if (scanner_at_end(scanner)) {
        return scanner_expected(scanner, "record.want.board", error);
    }
    if (!header->find_board(scanner->word, &board, error)) {
        return false;
    }
    memcpy(header->board.id, board.id, sizeof board.id);
    header->board.setup.rules = board.setup.rules;
    scanner_next(scanner);
    return scanner_finish(scanner, error);
}

static bool read_rule(Header *header, Scanner *scanner, Error *error) {
    const HouseRule *rule = NULL;
    scanner_next(scanner);
    if (scanner_at_end(scanner)) {
        return scanner_expected(scanner, "record.want.rule", error);
    }
    if (!rule_find(scanner->word, &rule, error)) {
        return false;
    }
    if (header->is_changed[rule - HOUSE_RULES]) {
        return doubled(rule->key, error);
    }
    header->is_changed[rule - HOUSE_RULES] = true;
    scanner_next(scanner);
    if (!rule_parse(rule->key, scanner->word, &header->changed, error)) {
        return false;
    }
    scanner_next(scanner);
    return scanner_finish(scanner, error);
}

// A name that would read as a comment is written behind one more backslash.
static bool needs_backslash(const char *name) {
    name += strspn(name, "\\");
    Scanner scanner = scanner_start(name);
    return *name && scanner_at_end(&scanner);
}

static bool add_seat(Header *header, long seat, Error *error) {
    if (seat < 1 || seat > MAX_SEATS) {
        return error_set(error, 0, "record.seat_limit", ARGS(NUMBER_ARG("most", MAX_SEATS)));
    }
    Deal *deal = &header->deal;
    deal->seat_count = seat > deal->seat_count ? (uint8_t)seat : deal->seat_count;
    return true;
}

static bool seat_doubled(long seat, Error *error) {
    return error_set(error, 0, "record.seat_doubled", ARGS(NUMBER_ARG("seat", seat)));
}

bool header_deal_seat(Header *header, long seat, Role role, Error *error) {
    if (!add_seat(header, seat, error)) {
        return false;
    }
    if (header->deal.role[seat] != ROLE_NONE) {
        return seat_doubled(seat, error);
    }
    header->deal.role[seat] = (uint8_t)role;
    return true;
}

bool header_name_seat(Header *header, long seat, const char *name, Error *error) {
    char clean[NAME_SIZE] = "";
    if (!add_seat(header, seat, error) || !name_clean(clean, name, error)) {
        return false;
    }
    if (*header->names[seat] && strcmp(header->names[seat], clean) != 0) {
        return seat_doubled(seat, error);
    }
    memcpy(header->names[seat], clean, sizeof clean);
    return true;
}

static bool read_name(Header *header, int seat, const Scanner *scanner, Error *error) {
    const char *text = scanner_text(scanner);
    Scanner words = scanner_start(text);
    if (scanner_at_end(&words)) {
        return true;
    }
    return header_name_seat(header, seat, text + (*text == '\\' && needs_backslash(text)), error);
}

void header_format_seat(Buffer *out, int seat, Role role, const char *name) {
    buffer_printf(out, "seat %d %s", seat, ROLES[role].key);
    if (name && *name) {
        buffer_printf(out, " %s%s", needs_backslash(name) ? "\\" : "", name);
    }
    buffer_add_char(out, '\n');
}

static bool is_number(const Scanner *scanner) {
    Scanner ahead = *scanner;
    return scanner_take_number(&ahead, &(int){0});
}

static bool read_seat(Header *header, Scanner *scanner, Error *error) {
    int seat = 0;
    uint8_t role = ROLE_NONE;
    if (!is_number(scanner)) {
        scanner_next(scanner);
    }
    return scanner_take_seat(scanner, &seat, error) && role_scan(scanner, &role, error) &&
           header_deal_seat(header, seat, role, error) && read_name(header, seat, scanner, error);
}

static bool read_spare(Header *header, Scanner *scanner, Error *error) {
    if (header->deal.spare[0] != ROLE_NONE) {
        return doubled("spare", error);
    }
    for (int i = 0; i < SPARE_CARDS; i++) {
        scanner_next(scanner);
        if (!role_scan(scanner, &header->deal.spare[i], error)) {
            return false;
        }
    }
    scanner_next(scanner);
    return scanner_finish(scanner, error);
}

static bool read_deck(Header *header, Scanner *scanner, Error *error) {
    if (header->has_deck) {
        return doubled("deck", error);
    }
    header->has_deck = true;
    return deck_parse(scanner_text(scanner), &header->board.setup, error);
}

static bool clean_title(char title[static NAME_SIZE], const Scanner *scanner, Error *error) {
    if (*title) {
        return doubled("title", error);
    }
    return name_clean(title, scanner_text(scanner), error) ||
           error_set(error, 0, "record.title", ARGS(NUMBER_ARG("most", NAME_MAX_CHARACTERS)));
}

// A board has one in each language.
static bool read_title(Header *header, Scanner *scanner, Error *error) {
    if (!header->is_board_file) {
        return clean_title(header->label.title, scanner, error);
    }
    Lang lang = LANG_EN;
    scanner_next(scanner);
    if (!lang_parse(scanner->word, &lang)) {
        return scanner_expected(scanner, "record.want.language", error);
    }
    return clean_title(header->board.title[lang], scanner, error);
}

// The length of a word less the weekday that ends it: "6日(周五)".
static int length_before_weekday(const char *word) {
    const char *next = word;
    for (; *next; next++) {
        const char *day = next + (*next == '(');
        size_t length = (*day & 0xC0) == 0x80 ? 0 : typed_starts_with(day, "word.note.weekday");
        if (length && !day[length + (day[length] == ')')]) {
            break;
        }
    }
    return (int)(next - word);
}

bool header_is_yearless_date(const char *words) {
    size_t digits = strspn(words, "0123456789");
    return digits && strncmp(words + digits, "月", strlen("月")) == 0 &&
           strspn(words + digits + strlen("月"), "0123456789");
}

bool header_read_date(Header *header, Scanner *scanner, const char **rest, Error *error) {
    if (header->label.date.day) {
        return doubled("date", error);
    }
    if (header_is_yearless_date(scanner->word)) {
        return error_set(error, 0, "record.no_year", ARGS(TEXT_ARG("word", scanner->word)));
    }
    Buffer words = {0};
    for (; !scanner_at_end(scanner); scanner_next(scanner)) {
        int length = length_before_weekday(scanner->word);
        if (rest && length && !strspn(scanner->word, "0123456789")) {
            break;
        }
        buffer_printf(&words, "%s%.*s", words.length && length ? " " : "", length, scanner->word);
        if (rest) {
            *rest = scanner_text(scanner);
        }
    }
    bool read = date_parse(&header->label.date, buffer_text(&words), error);
    buffer_free(&words);
    return read;
}

static bool read_date(Header *header, Scanner *scanner, Error *error) {
    scanner_next(scanner);
    return header_read_date(header, scanner, NULL, error);
}

static bool read_bots(Header *header, Scanner *scanner, Error *error) {
    scanner_next(scanner);
    do {
        int seat = 0;
        if (!scanner_take_seat(scanner, &seat, error)) {
            return false;
        }
        header->label.bots |= seat_bit(seat);
    } while (!scanner_at_end(scanner));
    return true;
}

void header_format_label(Buffer *out, const RecordLabel *label) {
    if (label->date.day) {
        buffer_printf(out, "date %s\n", date_text(label->date).text);
    }
    if (*label->title) {
        buffer_printf(out, "title %s\n", label->title);
    }
    if (label->bots) {
        buffer_add(out, "bots");
        FOR_EACH_SEAT (seat, label->bots) {
            buffer_printf(out, " %d", seat);
        }
        buffer_add_char(out, '\n');
    }
}

typedef struct {
    const char *word;
    bool (*read)(Header *header, Scanner *scanner, Error *error);
    bool in_game;
    bool in_board_file;
} HeaderLine;

static const HeaderLine LINES[] = {
    {"board", read_board, true, true}, {"rule", read_rule, true, true},
    {"seat", read_seat, true, false},  {"spare", read_spare, true, false},
    {"deck", read_deck, false, true},  {"title", read_title, true, true},
    {"date", read_date, true, false},  {"bots", read_bots, true, false},
};

static const HeaderLine *line_at(const Scanner *scanner) {
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        if (scanner_is(scanner, LINES[i].word)) {
            return &LINES[i];
        }
    }
    for (size_t i = 0; i < COUNT_OF(LINES) && (scanner->word[0] & 0x80); i++) {
        char key[32];
        snprintf(key, sizeof key, "word.header.%s", LINES[i].word);
        if (typed_is(scanner->word, key)) {
            return &LINES[i];
        }
    }
    return NULL;
}

Scanner header_scan(const char *line) {
    Scanner whole = scanner_start(line);
    Scanner head = whole;
    char *colon = strchr(head.word, ':');
    if (!colon) {
        return whole;
    }
    *colon = '\0';
    const char *narrow = strchr(line, ':');
    const char *wide = strstr(line, "：");
    head.rest = wide && (!narrow || wide < narrow) ? wide + strlen("：")
                : narrow                           ? narrow + 1
                                                   : NULL;
    return head.rest && line_at(&head) ? head : whole;
}

static bool is_bare_seat(const Header *header, const Scanner *scanner) {
    Scanner ahead = *scanner;
    int seat = 0;
    return !header->is_board_file && scanner_take_number(&ahead, &seat) &&
           (seat > MAX_SEATS || header->deal.role[seat] == ROLE_NONE);
}

bool header_takes_line(const Header *header, const Scanner *scanner) {
    return header_has_line(scanner) || is_bare_seat(header, scanner);
}

bool header_has_line(const Scanner *scanner) {
    return line_at(scanner) != NULL;
}

bool header_unknown_line(const Scanner *scanner, Error *error) {
    static const char *const OTHERS[] = {"gavel",   "night",      "day",    "wolves", "lot",
                                         "refuse",  "discussion", "dead",   "told",   "growl",
                                         "sheriff", "winner",     "winners"};
    Suggestion suggestion = {.typed = scanner->word};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        suggest_consider(&suggestion, LINES[i].word);
    }
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        suggest_consider(&suggestion, OTHERS[i]);
    }
    return unknown_word("record.kind.line", scanner->word, suggestion.best, error);
}

bool header_read_line(Header *header, Scanner *scanner, Error *error) {
    const HeaderLine *line = line_at(scanner);
    if (!line) {
        return is_bare_seat(header, scanner) ? read_seat(header, scanner, error)
                                             : header_unknown_line(scanner, error);
    }
    if (header->is_board_file ? !line->in_board_file : !line->in_game) {
        return error_set(error, 0,
                         header->is_board_file ? "record.not_in_board" : "record.not_in_game",
                         ARGS(TEXT_ARG("word", line->word)));
    }
    return line->read(header, scanner, error);
}

HouseRules header_rules(const Header *header) {
    HouseRules rules = header->board.setup.rules;
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        char word[HOUSE_WORD_SIZE];
        if (header->is_changed[i]) {
            house_set(&rules, &HOUSE_RULES[i], house_word(&header->changed, &HOUSE_RULES[i], word));
        }
    }
    return rules;
}
