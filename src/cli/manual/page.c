// The manual page, in roff.
#include "cli/manual/manual.h"

#include "cli/help.h"

#include <ctype.h>

static void add_escaped(Buffer *out, const char *text) {
    static const char *const ESCAPES[128] = {
        ['\\'] = "\\e", ['-'] = "\\-", ['\''] = "\\(aq", ['"'] = "\\(dq", ['`'] = "\\(ga"};
    for (const char *next = text; *next; next++) {
        unsigned char byte = (unsigned char)*next;
        if (byte == '.' && out->data[out->length - 1] == '\n') {
            buffer_add(out, "\\&");
        }
        if (byte < 128 && ESCAPES[byte]) {
            buffer_add(out, ESCAPES[byte]);
        } else if (byte == '\n') {
            buffer_add(out, next > text && next[-1] == '\n' ? ".sp\n" : "\n.br\n");
        } else {
            buffer_add_char(out, *next);
        }
    }
}

// `before` is roff, and `text`, unless it is NULL, follows it to the end of a line.
static void add(Buffer *out, const char *before, const char *text) {
    if (text) {
        buffer_add(out, before);
        add_escaped(out, text);
        buffer_add_char(out, '\n');
    }
}

static void add_section(Buffer *out, const char *title) {
    buffer_add(out, ".SH ");
    for (; *title; title++) {
        buffer_add_char(out, (char)toupper((unsigned char)*title));
    }
    buffer_add_char(out, '\n');
}

static void add_options(Buffer *out, Lang lang, const OptionGroup *group) {
    for (const CommandOption *option = group->options; option->name; option++) {
        add(out, ".TP\n.B \\-\\-", option->name);
        if (option->value) {
            buffer_truncate(out, out->length - 1);
            add(out, " \\fI", option->value);
        }
        add(out, "", help_option_text(lang, group, option));
    }
}

static void add_examples(Buffer *out, Lang lang, const char *owner) {
    add(out, ".PP\n.RS 4\n.EX\n", help_text(lang, owner, "example"));
    buffer_add(out, ".EE\n.RE\n");
}

static void add_command(Buffer *out, Lang lang, const Command *command) {
    Buffer usage = {0};
    help_add_usage(&usage, lang, command);
    add(out, ".SS ", usage.data);
    buffer_free(&usage);
    add(out, "", help_text(lang, command->name, "summary"));
    add(out, ".PP\n", help_text(lang, command->name, "about"));
    OptionGroup groups[COMMAND_MAX_GROUPS];
    for (int i = 0, own = command_groups(command, groups) - 1; i < own; i++) {
        add_options(out, lang, &groups[i]);
    }
    add_examples(out, lang, command->name);
}

void manual_write_page(Buffer *out, Lang lang) {
    buffer_add(out, ".\\\" -*- coding: UTF-8 -*-\n.TH GAVEL 1 \"\" \"Gavel " GAVEL_VERSION "\"\n"
                    ".nh\n.ad l\n");
    add_section(out, catalog_text(lang, "manual.name"));
    add(out, "gavel \\- ", catalog_text(lang, "manual.tagline"));
    add_section(out, catalog_text(lang, "cli.heading.usage"));
    add(out, "", catalog_text(lang, "cli.usage.overview"));
    add_section(out, catalog_text(lang, "manual.description"));
    add(out, "", catalog_text(lang, "manual.about"));
    add(out, ".PP\n", catalog_text(lang, "cli.global.about"));
    add_section(out, help_group_title(lang, &GLOBAL_OPTIONS));
    add_options(out, lang, &GLOBAL_OPTIONS);
    add_section(out, catalog_text(lang, "cli.heading.commands"));
    for (const Command *const *command = COMMANDS; *command; command++) {
        add_command(out, lang, *command);
    }
}
