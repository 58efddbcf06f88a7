// The rule book: gavel boards, gavel roles and gavel rules.
#include "cli/game_options.h"
#include "cli/output.h"
#include "narration/card.h"
#include "narration/narrator.h"
#include "narration/setup.h"
#include "record/words.h"
#include "system/console.h"
#include "text/fold.h"
#include "text/width.h"

enum {
    MIN_COLUMNS = 40,
    MAX_COLUMNS = 100,
    ID_COLUMNS = 17,
    VALUE_COLUMNS = 15,
};

typedef struct {
    Lang lang;
    Buffer text;
    Buffer line; // the paragraph being put together
} BookPage;

static int page_columns(void) {
    int columns = console_size(stdout).columns;
    columns = columns < MIN_COLUMNS ? MIN_COLUMNS : columns;
    return columns < MAX_COLUMNS ? columns : MAX_COLUMNS;
}

static void end_paragraph(BookPage *page, Style style, int indent) {
    buffer_printf(&page->text, "%*s%s", indent, "", output_style(stdout, style));
    width_wrap(&page->text, buffer_text(&page->line), page_columns(), indent);
    buffer_printf(&page->text, "%s\n",
                  style == STYLE_PLAIN ? "" : output_style(stdout, STYLE_PLAIN));
    buffer_truncate(&page->line, 0);
}

static void add_paragraph(BookPage *page, Style style, int indent, const char *key,
                          const Arg *args) {
    catalog_format(&page->line, page->lang, key, args);
    end_paragraph(page, style, indent);
}

static Status print_page(BookPage *page) {
    output_flush(&page->text);
    buffer_free(&page->text);
    buffer_free(&page->line);
    return STATUS_DONE;
}

static void add_board(BookPage *page, const Board *board, bool is_usual) {
    int seats = setup_seat_count(&board->setup);
    width_pad(&page->line, board->id, ID_COLUMNS);
    buffer_printf(&page->line, "%2d%c %s", seats, is_usual ? '*' : ' ', board->title[page->lang]);
    buffer_add(&page->line, board_suits_beginners(board)
                                ? catalog_text(page->lang, "boards.for_beginners")
                                : "");
    end_paragraph(page, is_usual ? STYLE_BOLD : STYLE_PLAIN, 0);
    narrate_deck(&page->line, page->lang, &board->setup);
    end_paragraph(page, STYLE_DIM, ID_COLUMNS + 4);
}

static Status run_boards(const Call *call) {
    BookPage page = {.lang = call->lang};
    Board board;
    const char *sought = call->operand_count > 0 ? call->operands[0] : NULL;
    long long players = 0;
    Role role = ROLE_NONE;
    Error error;
    if (sought && board_by_id(sought, &board, &error)) {
        board_write(&page.text, &board);
        return print_page(&page);
    }
    if (sought && !fold_number(sought, MIN_SEATS, MAX_SEATS, &players) &&
        !role_parse(sought, &role, &(Error){0})) {
        return output_error(call, NULL, &error);
    }
    int last_size = 0;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        int size = setup_seat_count(&board.setup);
        if (!sought || size == players || board.setup.deck[role]) {
            add_board(&page, &board, size != last_size);
        }
        last_size = size;
    }
    if (page.text.length == 0) {
        add_paragraph(&page, STYLE_PLAIN, 0, "boards.none", NULL);
    }
    buffer_add_char(&page.text, '\n');
    add_paragraph(&page, STYLE_PLAIN, 0, "boards.legend", NULL);
    return print_page(&page);
}

static void add_rule(BookPage *page, const HouseRule *rule) {
    buffer_printf(&page->line, "%s: %s", rule->key,
                  catalog_text(page->lang, key_of("rule", rule->key, NULL).text));
    end_paragraph(page, STYLE_BOLD, 0);
    add_paragraph(page, STYLE_PLAIN, 2, key_of("rule", rule->key, "about").text, NULL);
    const char *const *values = rule->values;
    for (int value = 0; values[value]; value++) {
        const char *meaning =
            catalog_find(page->lang, key_of("rule", rule->key, values[value]).text);
        buffer_printf(&page->text, "  %c %-*s", value == rule->usual ? '*' : ' ',
                      meaning ? VALUE_COLUMNS : 0, values[value]);
        buffer_printf(&page->text, "%s\n", meaning ? meaning : "");
    }
    if (!values[0]) {
        buffer_printf(&page->text, "  * %d (", rule->usual);
        rule_format_values(&page->text, rule);
        buffer_add(&page->text, ")\n");
    }
}

static Status run_rules(const Call *call) {
    BookPage page = {.lang = call->lang};
    if (call->operand_count > 0) {
        const HouseRule *rule = NULL;
        Error error;
        if (!rule_find(call->operands[0], &rule, &error)) {
            return output_error(call, NULL, &error);
        }
        add_rule(&page, rule);
        return print_page(&page);
    }
    add_paragraph(&page, STYLE_BOLD, 0, "rules.play_title", NULL);
    size_t count = 0;
    const CatalogEntry *stages = catalog_entries(page.lang, "rules.play.", &count);
    for (size_t i = 0; i < count; i++) {
        buffer_printf(&page.text, "%d. ", (int)i + 1);
        width_wrap(&page.text, stages[i].text, page_columns(), 3);
        buffer_add_char(&page.text, '\n');
    }
    buffer_add_char(&page.text, '\n');
    add_paragraph(&page, STYLE_BOLD, 0, "rules.house_title", NULL);
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        buffer_add_char(&page.text, '\n');
        add_rule(&page, &HOUSE_RULES[i]);
    }
    return print_page(&page);
}

static void add_role(BookPage *page, Role role, const Setup *setup) {
    const char *key = ROLES[role].key;
    const char *role_class = CLASS_KEYS[ROLES[role].role_class];
    add_paragraph(page, STYLE_BOLD, 0, "roles.heading",
                  ARGS(TEXT_ARG("name", narrate_role_name(page->lang, role)), TEXT_ARG("key", key),
                       KEY_ARG("class", key_of("class", role_class, NULL).text)));
    narrate_ability(&page->line, page->lang, role, setup);
    end_paragraph(page, STYLE_PLAIN, 2);
}

static void add_role_details(BookPage *page, Role role, const Setup *setup) {
    narrate_role_goal(&page->line, page->lang, role, setup);
    end_paragraph(page, STYLE_PLAIN, 2);
    Buffer tip = {0};
    narrate_tip(&tip, page->lang, role, setup);
    add_paragraph(page, STYLE_PLAIN, 2, "roles.tip", ARGS(TEXT_ARG("tip", tip.data)));
    buffer_free(&tip);
    Buffer ids = {0};
    Board board;
    for (size_t i = 0; board_built_in(i, &board); i++) {
        if (board.setup.deck[role]) {
            buffer_printf(&ids, "%s%s", ids.length ? " " : "", board.id);
        }
    }
    if (ids.length > 0) {
        add_paragraph(page, STYLE_PLAIN, 2, "roles.boards", ARGS(TEXT_ARG("boards", ids.data)));
    }
    buffer_free(&ids);
    for (size_t i = 0; i < HOUSE_RULE_COUNT; i++) {
        if (HOUSE_RULES[i].role == role) {
            buffer_add_char(&page->text, '\n');
            add_rule(page, &HOUSE_RULES[i]);
        }
    }
}

static Status run_roles(const Call *call) {
    BookPage page = {.lang = call->lang};
    Board board = {.setup.rules = house_defaults()};
    bool has_deck = game_options_name_deck(call);
    if (has_deck ? !game_options_board(call, 0, &board)
                 : !game_options_rules(call, &board.setup.rules)) {
        return STATUS_FAILED;
    }
    if (call->operand_count == 0) {
        FOR_EACH_ROLE (role) {
            if (!has_deck || board.setup.deck[role]) {
                buffer_add(&page.text, page.text.length > 0 ? "\n" : "");
                add_role(&page, role, &board.setup);
            }
        }
        return print_page(&page);
    }
    Buffer name = {0};
    for (int i = 0; i < call->operand_count; i++) {
        buffer_printf(&name, "%s ", call->operands[i]);
    }
    Role role = ROLE_NONE;
    Error error;
    bool known = role_parse(buffer_text(&name), &role, &error);
    buffer_free(&name);
    if (!known) {
        return output_error(call, NULL, &error);
    }
    add_role(&page, role, &board.setup);
    add_role_details(&page, role, &board.setup);
    return print_page(&page);
}

const Command BOARDS_COMMAND = {
    .name = "boards",
    .operands = "[ID|PLAYERS|ROLE]",
    .max_operands = 1,
    .words = game_options_board_word,
    .run = run_boards,
};

const Command ROLES_COMMAND = {
    .name = "roles",
    .operands = "[ROLE]",
    .max_operands = ANY_NUMBER, // "white wolf king" needs no quotes
    .shared = &GAME_OPTIONS,
    .words = game_options_role_word,
    .run = run_roles,
};

const Command RULES_COMMAND = {
    .name = "rules",
    .operands = "[KEY]",
    .max_operands = 1,
    .words = game_options_rule_word,
    .run = run_rules,
};
