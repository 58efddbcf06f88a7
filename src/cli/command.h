// How a command declares itself. One declaration drives parsing, help, completion and the manual.
//
// To add a command: define a `const Command` in a file of its own, list it in commands.c, and write
// these catalogue keys (NAME is the command's name, or a shared group's):
//     cli.NAME.summary         one line, for the list of commands
//     cli.NAME.about           paragraphs for its --help (optional)
//     cli.NAME.example         one or more command lines
//     cli.NAME.option.OPTION   for each option
//     cli.NAME.title           the heading of a shared group
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Call Call;

typedef enum {
    STATUS_DONE = 0,
    STATUS_WRONG = 1,  // the thing checked is wrong
    STATUS_FAILED = 2, // it could not be done
} Status;

static inline Status status_worse(Status a, Status b) {
    return a > b ? a : b;
}

enum {
    ANY_NUMBER = INT_MAX,
};

// Lists words for completion: the one at `index`, or NULL after the last.
typedef const char *WordList(int index);

typedef struct {
    const char *name; // without its dashes; NULL ends a list of options
    // As help shows it: "N", "FILE", "printf|windows", "N|all". Capitals stand for something, and
    // small letters for themselves. "[ID]" may be left out. NULL makes a flag, which has no value.
    const char *value;
    bool repeats;
    WordList *words; // optional
} CommandOption;

typedef struct {
    const char *name;
    const CommandOption *options;
} OptionGroup;

typedef struct {
    const char *name;
    const char *operands; // as help shows them: "PART [FILE]"; NULL for none
    int min_operands;
    int max_operands;
    WordList *words;              // optional, for the first operand
    bool takes_program;           // what follows "--" is a program to run, not more operands
    const CommandOption *options; // may be NULL
    const OptionGroup *shared;    // may be NULL
    Status (*run)(const Call *call);
} Command;

// In the order of the help, and ended by NULL.
extern const Command *const COMMANDS[];

// What a bare `gavel` runs on a terminal.
extern const Command *const MENU;

// The options that every command takes.
extern const OptionGroup GLOBAL_OPTIONS;

enum {
    COMMAND_MAX_GROUPS = 3,
};

// The groups that a command takes: its own, any shared one, the global one. Returns how many.
// For a NULL command, only the last.
int command_groups(const Command *command, OptionGroup groups[static COMMAND_MAX_GROUPS]);
