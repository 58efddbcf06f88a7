// The table of commands. Each is defined in the file of its name.
#include "cli/command.h"

// A command's row is X(ITS_CONSTANT), in the order of the help.
#define EACH_COMMAND(X)    \
    /* Playing */          \
    X(PLAY_COMMAND)        \
    X(SERVE_COMMAND)       \
                           \
    /* Saved games */      \
    X(GAMES_COMMAND)       \
    X(EXPORT_COMMAND)      \
    X(IMPORT_COMMAND)      \
    X(DELETE_COMMAND)      \
                           \
    /* The season */       \
    X(STATS_COMMAND)       \
    X(SCORE_COMMAND)       \
    X(PEOPLE_COMMAND)      \
    X(SEASON_COMMAND)      \
                           \
    /* The rule book */    \
    X(BOARDS_COMMAND)      \
    X(ROLES_COMMAND)       \
    X(RULES_COMMAND)       \
                           \
    /* Studying */         \
    X(REPLAY_COMMAND)      \
    X(HEAR_COMMAND)        \
    X(REVIEW_COMMAND)      \
    X(SIM_COMMAND)         \
    X(BALANCE_COMMAND)     \
                           \
    /* Puzzles */          \
    X(CREDIBILITY_COMMAND) \
    X(WARCRAFT_COMMAND)    \
    X(GEN_COMMAND)         \
    X(CHECK_COMMAND)       \
                           \
    /* Help */             \
    X(HELP_COMMAND)

#define DECLARE(command) extern const Command command;
#define LIST(command) &(command),

EACH_COMMAND(DECLARE)

const Command *const COMMANDS[] = {EACH_COMMAND(LIST) NULL};

extern const Command MENU_COMMAND;
const Command *const MENU = &MENU_COMMAND;
