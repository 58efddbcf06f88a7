// An outside program as a player: a Bot that speaks the protocol of docs/agents.md to a child.
// The program starts at the first decision, and again if it dies. Only `act` and `destroy` wait
// for it, and never beyond the time limit. When it fails, `act` gives a move that is never legal,
// so the match plays the time-out move for it.
#pragma once

#include "agents/losses.h"
#include "bots/bot.h"

enum {
    AGENT_USUAL_SECONDS = 30,
    AGENT_MOST_SECONDS = 3600,
};

typedef struct AgentOptions {
    const char *command; // for the system's shell; copied
    Lang lang;           // of the sentences that it is sent, and that it is asked to speak
    int seconds;         // for each decision
    // Called from within `act`, for each playable answer and each lost move. Each may be NULL.
    // Only a wrong or stale answer has a `cause`, which may quote a secret.
    void (*on_answer)(void *context);
    void (*on_fault)(void *context, AgentFault fault, const Error *cause);
    bool (*may_start)(void *context); // asked before each start of the program; NULL for yes
    // Called from within `destroy`, with all that it has lost. May be NULL.
    void (*on_leave)(const struct AgentOptions *options, const Losses *losses, bool game_is_over);
    void *context;
} AgentOptions;

// Release it with bot_free.
Bot *agent_new(const AgentOptions *options);

// The COMMAND of a player called "exec:COMMAND", or NULL for any other name.
const char *agent_command(const char *player);
