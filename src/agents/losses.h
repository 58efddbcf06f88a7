// The moves that an agent has lost, and how its author is told of them.
#pragma once

#include "text/catalog.h"

// Why an agent lost a move.
typedef enum {
    AGENT_SLOW,
    AGENT_WRONG,
    AGENT_FLOOD,
    AGENT_DEAD,
    AGENT_FAULT_COUNT,
} AgentFault;

// "slow". The catalogue's agent.fault.KEY says it in a few words, with no placeholders.
extern const char *const AGENT_FAULT_KEYS[AGENT_FAULT_COUNT];

// Appends the cause if there is one, or else those few words.
void agent_fault_explain(Buffer *out, Lang lang, AgentFault fault, const Error *cause);

typedef struct {
    bool has_answered;
    int count;
    AgentFault first_fault;
    Error first_cause; // has a key only for a wrong or stale answer, and may quote a secret
} Losses;

// `cause` may be NULL.
void losses_add(Losses *losses, AgentFault fault, const Error *cause);

// Appends a line or two, fit for a terminal, about a command that has lost a move.
void losses_tell(Buffer *out, Lang lang, const char *command, const Losses *losses);

// The same, on standard error, over any progress bar. Safe to call from any thread.
void losses_print(Lang lang, const char *command, const Losses *losses);
