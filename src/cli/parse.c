// Turns the words of a command line into a Call.
#include "cli/call.h"

#include "base/memory.h"
#include "system/language.h"
#include "text/fold.h"
#include "text/suggest.h"

#include <stdlib.h>
#include <string.h>

// The language is found first and apart, so that a mistake anywhere is explained in it.
static Lang language_asked(const char *const *words) {
    Lang lang = language_of_system();
    const char *setting = getenv("GAVEL_LANG");
    if (setting) {
        lang_parse(setting, &lang);
    }
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, "--lang") == 0 && words[1]) {
            lang_parse(words[1], &lang);
        } else if (strncmp(*words, "--lang=", strlen("--lang=")) == 0) {
            lang_parse(*words + strlen("--lang="), &lang);
        }
    }
    return lang;
}

const Command *call_find_command(const char *name, Error *error) {
    Suggestion suggestion = {.typed = name};
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (fold_equal(name, (*command)->name)) {
            return *command;
        }
        suggest_consider(&suggestion, (*command)->name);
    }
    error_set(error, 0, suggestion.best ? "cli.mistyped_command" : "cli.unknown_command",
              ARGS(TEXT_ARG("typed", name), TEXT_ARG("meant", suggestion.best)));
    return NULL;
}

// `typed` is the option as it was written, up to any "=".
static const CommandOption *find_option(const Call *call, const char *typed, Error *error) {
    const char *name = strcmp(typed, "-h") == 0 ? "help" : typed + strspn(typed, "-");
    bool well_formed = name == typed + 2 || strcmp(typed, "-h") == 0;
    Suggestion suggestion = {.typed = name};
    OptionGroup groups[COMMAND_MAX_GROUPS];
    for (int i = 0, count = command_groups(call->command, groups); i < count; i++) {
        for (const CommandOption *option = groups[i].options; option->name; option++) {
            if (well_formed && fold_equal(name, option->name)) {
                return option;
            }
            suggest_consider(&suggestion, option->name);
        }
    }
    error_set(error, 0, suggestion.best ? "cli.mistyped_option" : "cli.unknown_option",
              ARGS(TEXT_ARG("typed", typed), TEXT_ARG("meant", suggestion.best)));
    return NULL;
}

// A lone "-" is standard input, and "-5" is a number that deserves a better error than this file's.
static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0' && (word[1] < '0' || word[1] > '9');
}

// Takes the option at `**words`, and moves on to its value if that is the next word.
static bool take_option(Call *call, const char *const **words, Error *error) {
    const char *equals = strchr(**words, '=');
    Buffer typed = {0};
    buffer_add_bytes(&typed, **words, strcspn(**words, "="));
    const CommandOption *option = find_option(call, typed.data, error);
    buffer_free(&typed);
    if (!option) {
        return false;
    }
    const Arg *args = ARGS(TEXT_ARG("option", option->name), TEXT_ARG("value", option->value));
    const char *value = equals ? equals + 1 : "";
    const char *next = (*words)[1];
    if (equals && !option->value) {
        return error_set(error, 0, "cli.needless_value", args);
    }
    if (!equals && option->value && next && !is_option(next)) {
        value = *++*words;
    }
    if (!*value && option->value && option->value[0] != '[') {
        return error_set(error, 0, "cli.missing_value", args);
    }
    call->settings[call->setting_count++] = (Setting){option, value};
    return true;
}

static bool take_words(Call *call, const char *const *words, Error *error) {
    for (bool options_ended = false; *words; words++) {
        if (!options_ended && strcmp(*words, "--") == 0) {
            if (call->command && call->command->takes_program) {
                call->program = words[1] ? words + 1 : NULL;
                break;
            }
            options_ended = true;
        } else if (!options_ended && is_option(*words)) {
            if (!take_option(call, &words, error)) {
                return false;
            }
        } else if (call->command) {
            call->operands[call->operand_count++] = *words;
        } else {
            call->command = call_find_command(*words, error);
            if (!call->command) {
                return false;
            }
        }
    }
    return true;
}

static bool check_operands(const Call *call, Error *error) {
    const Command *command = call->command;
    if (!command || call_has(call, "help") || call_has(call, "version")) {
        return true;
    }
    if (call->operand_count < command->min_operands) {
        return error_set(
            error, 0, "cli.missing_operand",
            ARGS(TEXT_ARG("command", command->name), TEXT_ARG("operands", command->operands)));
    }
    return call->operand_count <= command->max_operands ||
           error_set(error, 0, "cli.extra_operand",
                     ARGS(TEXT_ARG("typed", call->operands[command->max_operands])));
}

static bool read_global_options(Call *call, Error *error) {
    const char *lang = call_value(call, "lang");
    if (lang && !lang_parse(lang, &call->lang)) {
        return error_set(error, 0, "cli.bad_choice",
                         ARGS(TEXT_ARG("option", "lang"), TEXT_ARG("typed", lang),
                              TEXT_ARG("choices", "zh|en")));
    }
    const char *encoding = call_value(call, "encoding");
    return !encoding || encoding_parse(encoding, &call->encoding) ||
           error_set(error, 0, "cli.bad_choice",
                     ARGS(TEXT_ARG("option", "encoding"), TEXT_ARG("typed", encoding),
                          TEXT_ARG("choices", "utf-8|utf-16le|utf-16be|gb18030")));
}

bool call_parse(Call *call, const char *const *words, Error *error) {
    size_t count = 0;
    while (words[count]) {
        count++;
    }
    *call = (Call){.lang = language_asked(words),
                   .operands = memory_new(count + 1, sizeof(const char *)),
                   .settings = memory_new(count, sizeof(Setting))};
    return take_words(call, words, error) && read_global_options(call, error) &&
           check_operands(call, error);
}

void call_free(Call *call) {
    free(call->operands);
    free(call->settings);
}
