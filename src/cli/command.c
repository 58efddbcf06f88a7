#include "cli/command.h"

static const char *encoding_word(int index) {
    static const char *const WORDS[] = {"utf-8", "utf-16le", "utf-16be", "gb18030", NULL};
    return WORDS[index];
}

const OptionGroup GLOBAL_OPTIONS = {
    "global",
    (const CommandOption[]){
        {.name = "lang", .value = "zh|en"},
        {.name = "data", .value = "DIR"},
        {.name = "encoding", .value = "NAME", .words = encoding_word},
        {.name = "help"},
        {.name = "version"},
        {0},
    },
};

int command_groups(const Command *command, OptionGroup groups[static COMMAND_MAX_GROUPS]) {
    int count = 0;
    if (command && command->options) {
        groups[count++] = (OptionGroup){command->name, command->options};
    }
    if (command && command->shared) {
        groups[count++] = *command->shared;
    }
    groups[count++] = GLOBAL_OPTIONS;
    return count;
}
