#include "cli/help.h"

#include "cli/output.h"
#include "system/console.h"
#include "text/width.h"

#include <string.h>

enum {
    MAX_COLUMNS = 100,
    COMMAND_COLUMN = 15,
    OPTION_COLUMN = 26,
    KEY_SIZE = 128,
};

typedef struct {
    Buffer text;
    Lang lang;
    int columns;
} HelpPage;

const char *help_text(Lang lang, const char *owner, const char *part) {
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "cli.%s.%s", owner, part);
    return catalog_find(lang, key);
}

const char *help_option_text(Lang lang, const OptionGroup *group, const CommandOption *option) {
    char key[KEY_SIZE];
    snprintf(key, sizeof key, "cli.%s.option.%s", group->name, option->name);
    return catalog_find(lang, key);
}

const char *help_group_title(Lang lang, const OptionGroup *group) {
    const char *title = help_text(lang, group->name, "title");
    return title ? title : catalog_text(lang, "cli.heading.options");
}

void help_add_usage(Buffer *out, Lang lang, const Command *command) {
    buffer_printf(out, "gavel %s", command->name);
    if (command->options || command->shared) {
        buffer_printf(out, " %s", catalog_text(lang, "cli.usage.options"));
    }
    if (command->operands) {
        buffer_printf(out, " %s", command->operands);
    }
}

static void add_heading(HelpPage *page, const char *heading) {
    buffer_printf(&page->text, "\n%s%s%s\n", output_style(stdout, STYLE_BOLD), heading,
                  output_style(stdout, STYLE_PLAIN));
}

// Wrapped text that starts at `column`, with `term` to its left.
static void add_row(HelpPage *page, const char *term, int column, const char *text) {
    if (*term) {
        int gap = column - 2 - width_of(term);
        buffer_printf(&page->text, "  %s%s%*s", term, gap < 2 ? "\n" : "", gap < 2 ? column : gap,
                      "");
    }
    width_wrap(&page->text, text ? text : "", page->columns, column);
    buffer_add_char(&page->text, '\n');
}

static void add_options(HelpPage *page, const Command *command) {
    OptionGroup groups[COMMAND_MAX_GROUPS];
    for (int i = 0, count = command_groups(command, groups); i < count; i++) {
        add_heading(page, help_group_title(page->lang, &groups[i]));
        for (const CommandOption *option = groups[i].options; option->name; option++) {
            char term[KEY_SIZE];
            snprintf(term, sizeof term, "--%s%s%s%s", option->name, option->value ? " " : "",
                     option->value ? option->value : "", option->repeats ? "…" : "");
            add_row(page, term, OPTION_COLUMN, help_option_text(page->lang, &groups[i], option));
        }
    }
}

// Never wrapped, so that they can be pasted.
static void add_examples(HelpPage *page, const char *owner) {
    add_heading(page, catalog_text(page->lang, "cli.heading.examples"));
    for (const char *line = help_text(page->lang, owner, "example"); line && *line;) {
        int length = (int)strcspn(line, "\n");
        buffer_printf(&page->text, "  %.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
}

static void add_command_help(HelpPage *page, const Command *command) {
    add_row(page, "", 0, help_text(page->lang, command->name, "summary"));
    add_heading(page, catalog_text(page->lang, "cli.heading.usage"));
    buffer_add(&page->text, "  ");
    help_add_usage(&page->text, page->lang, command);
    buffer_add_char(&page->text, '\n');
    const char *about = help_text(page->lang, command->name, "about");
    if (about) {
        buffer_add_char(&page->text, '\n');
        add_row(page, "", 0, about);
    }
    add_options(page, command);
    add_examples(page, command->name);
}

static void add_overview(HelpPage *page) {
    add_row(page, "", 0, catalog_text(page->lang, "cli.global.summary"));
    add_heading(page, catalog_text(page->lang, "cli.heading.usage"));
    buffer_printf(&page->text, "  %s\n", catalog_text(page->lang, "cli.usage.overview"));
    add_heading(page, catalog_text(page->lang, "cli.heading.commands"));
    for (const Command *const *command = COMMANDS; *command; command++) {
        const char *name = (*command)->name;
        add_row(page, name, COMMAND_COLUMN, help_text(page->lang, name, "summary"));
    }
    add_options(page, NULL);
    add_examples(page, "global");
    buffer_add_char(&page->text, '\n');
    add_row(page, "", 0, catalog_text(page->lang, "cli.global.about"));
}

void help_print(Lang lang, const Command *command) {
    int columns = console_size(stdout).columns;
    columns = columns > 2 * OPTION_COLUMN ? columns : 2 * OPTION_COLUMN;
    HelpPage page = {.lang = lang, .columns = columns < MAX_COLUMNS ? columns : MAX_COLUMNS};
    if (command) {
        add_command_help(&page, command);
    } else {
        add_overview(&page);
    }
    output_flush(&page.text);
    buffer_free(&page.text);
}

static const char *command_word(int index) {
    return COMMANDS[index] ? COMMANDS[index]->name : NULL;
}

static Status run_help(const Call *call) {
    Error error;
    const Command *command = NULL;
    if (call->operand_count > 0) {
        command = call_find_command(call->operands[0], &error);
        if (!command) {
            return output_error(call, NULL, &error);
        }
    }
    help_print(call->lang, command);
    return STATUS_DONE;
}

const Command HELP_COMMAND = {
    .name = "help",
    .operands = "[COMMAND]",
    .max_operands = 1,
    .words = command_word,
    .run = run_help,
};
