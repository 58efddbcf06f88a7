// Completion scripts for bash, zsh and fish.
#include "cli/manual/manual.h"

#include "cli/help.h"

#include <ctype.h>
#include <string.h>

// What may be typed for an option's value, or for a command's operands.
typedef struct {
    Buffer words; // each followed by a space
    bool files;
} Offer;

static Offer offer_for(const char *shown, WordList *words) {
    Offer offer = {.files = shown && (strstr(shown, "FILE") || strstr(shown, "DIR"))};
    buffer_add(&offer.words, "");
    for (int i = 0; words && words(i); i++) {
        buffer_printf(&offer.words, "%s ", words(i));
    }
    for (const char *choice = shown; choice && *choice;) {
        int length = (int)strcspn(choice, "|");
        if (islower((unsigned char)*choice)) {
            buffer_printf(&offer.words, "%.*s ", length, choice);
        }
        choice += length + (choice[length] == '|');
    }
    return offer;
}

// Writes one option, or with a NULL option the command's operands.
typedef void WriteOffer(Buffer *out, const Command *command, const CommandOption *option,
                        const char *summary, const Offer *offer);

static void each_offer(Buffer *out, const Command *command, WriteOffer *write) {
    OptionGroup groups[COMMAND_MAX_GROUPS];
    for (int i = 0, count = command_groups(command, groups); i < count; i++) {
        for (const CommandOption *option = groups[i].options; option->name; option++) {
            Offer offer = offer_for(option->value, option->words);
            write(out, command, option, help_option_text(LANG_EN, &groups[i], option), &offer);
            buffer_free(&offer.words);
        }
    }
    if (command && command->operands) {
        Offer offer = offer_for(command->operands, command->words);
        offer.files |= command->takes_program;
        write(out, command, NULL, "", &offer);
        buffer_free(&offer.words);
    }
}

// A summary's first clause, less the characters that would need quoting in some shell.
static void add_summary(Buffer *out, const char *summary) {
    size_t start = out->length;
    for (; *summary && !strchr("(;:\n", *summary) && strncmp(summary, ". ", 2) != 0; summary++) {
        if (*summary == '\'') {
            buffer_add(out, "’");
        } else if (!strchr("[]\\\"`$", *summary)) {
            buffer_add_char(out, *summary);
        }
    }
    buffer_truncate(out, out->length - (out->length > start && out->data[out->length - 1] == ' '));
}

static void bash_value(Buffer *out, const Command *command, const CommandOption *option,
                       const char *summary, const Offer *offer) {
    (void)summary;
    if (!option || option->value) {
        buffer_printf(out, "    '%s %s%s'%s) words='%s' files=%d ;;\n",
                      command ? command->name : "", option ? "--" : "", option ? option->name : "",
                      option ? "" : "*", offer->words.data, offer->files);
    }
}

static void bash_flag(Buffer *out, const Command *command, const CommandOption *option,
                      const char *summary, const Offer *offer) {
    (void)command, (void)summary, (void)offer;
    if (option) {
        buffer_printf(out, "--%s ", option->name);
    }
}

static void bash_command(Buffer *out, const Command *command) {
    buffer_printf(out, "    '%s flags') words='", command ? command->name : "");
    each_offer(out, command, bash_flag);
    buffer_add(out, "' ;;\n");
    each_offer(out, command, bash_value);
}

void manual_write_bash(Buffer *out) {
    Buffer names = {0};
    for (const Command *const *command = COMMANDS; *command; command++) {
        buffer_printf(&names, " %s", (*command)->name);
    }
    buffer_printf(out,
                  "_gavel() {\n"
                  "    local commands='%s ' command='' word words='' files=0\n"
                  "    local typed=${COMP_WORDS[COMP_CWORD]} after=${COMP_WORDS[COMP_CWORD - 1]}\n"
                  "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
                  "        [[ -z $command && $commands == *\" $word \"* ]] && command=$word\n"
                  "    done\n"
                  "    [[ $after == -* ]] || after=operand\n"
                  "    [[ $typed == -* ]] && after=flags\n"
                  "    case \"$command $after\" in\n",
                  buffer_text(&names));
    buffer_free(&names);
    bash_command(out, NULL);
    for (const Command *const *command = COMMANDS; *command; command++) {
        bash_command(out, *command);
    }
    buffer_add(out, "    ' '*) words=$commands ;;\n"
                    "    esac\n"
                    "    COMPREPLY=($(compgen -W \"$words\" -- \"$typed\"))\n"
                    "    [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace 2>/dev/null\n"
                    "    if ((files)); then\n"
                    "        compopt -o filenames 2>/dev/null\n"
                    "        while read -r word; do COMPREPLY+=(\"$word\"); done"
                    " < <(compgen -f -- \"$typed\")\n"
                    "    fi\n"
                    "}\n"
                    "complete -F _gavel gavel\n");
}

static void zsh_offer(Buffer *out, const Command *command, const CommandOption *option,
                      const char *summary, const Offer *offer) {
    (void)command;
    buffer_add(out, " \\\n        '");
    if (option) {
        buffer_printf(out, "%s--%s[", option->repeats ? "*" : "", option->name);
        add_summary(out, summary);
        buffer_add(out, "]");
    }
    if (!option || option->value) {
        buffer_printf(out, "%s: :{compadd -- %s%s}", option ? "" : "*", offer->words.data,
                      offer->files ? "; _files" : "");
    }
    buffer_add(out, "'");
}

void manual_write_zsh(Buffer *out) {
    buffer_add(out, "#compdef gavel\nlocal context state state_descr line\ntypeset -A opt_args\n"
                    "local -a gavel_commands=(\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        buffer_printf(out, "    '%s:", (*command)->name);
        add_summary(out, help_text(LANG_EN, (*command)->name, "summary"));
        buffer_add(out, "'\n");
    }
    buffer_add(out, ")\n_arguments -A '-*' '1: :{_describe command gavel_commands}' '*:: :->rest'");
    each_offer(out, NULL, zsh_offer);
    buffer_add(out, "\n[[ $state == rest ]] || return\ncase $words[1] in\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        buffer_printf(out, "%s)\n    _arguments", (*command)->name);
        each_offer(out, *command, zsh_offer);
        buffer_add(out, "\n    ;;\n");
    }
    buffer_add(out, "esac\n");
}

static void fish_offer(Buffer *out, const Command *command, const CommandOption *option,
                       const char *summary, const Offer *offer) {
    buffer_printf(out, "complete -c gavel -n '%s%s'",
                  command ? "__fish_seen_subcommand_from " : "__fish_use_subcommand",
                  command ? command->name : "");
    if (option) {
        buffer_printf(out, " -l %s%s -d '", option->name, option->value ? " -r" : "");
        add_summary(out, summary);
        buffer_add(out, "'");
    }
    buffer_printf(out, " %s -a '%s'\n", offer->files ? "-F" : "-f", offer->words.data);
}

void manual_write_fish(Buffer *out) {
    buffer_add(out, "complete -c gavel -f\n");
    each_offer(out, NULL, fish_offer);
    for (const Command *const *command = COMMANDS; *command; command++) {
        buffer_printf(out, "complete -c gavel -n __fish_use_subcommand -a %s -d '",
                      (*command)->name);
        add_summary(out, help_text(LANG_EN, (*command)->name, "summary"));
        buffer_add(out, "'\n");
        each_offer(out, *command, fish_offer);
    }
}
