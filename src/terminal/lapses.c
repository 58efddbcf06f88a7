#include "terminal/lapses.h"

#include "agents/agent.h"
#include "base/memory.h"
#include "machine/services.h"
#include "narration/narrator.h"
#include "system/interrupt.h"
#include "text/escape.h"

#include <stdlib.h>
#include <string.h>

typedef struct Watch Watch;

struct Watch {
    char *command;
    bool is_released;
    Watch *next;

    // The agent's thread writes these.
    bool has_answered;
    int lost;
    AgentFault first_fault;
    Error first_cause; // has a key only for a wrong answer
};

static Watch *watches; // the oldest first

static void note_answer(void *context) {
    ((Watch *)context)->has_answered = true;
}

// An agent that Gavel itself cuts off is not at fault.
static void note_fault(void *context, AgentFault fault, const Error *cause) {
    Watch *watch = context;
    if (!interrupt_requested() && watch->lost++ == 0) {
        watch->first_fault = fault;
        watch->first_cause = cause ? *cause : (Error){0};
    }
}

static Bot *new_agent(const char *command, Lang lang, int seconds) {
    Watch **last = &watches;
    while (*last) {
        last = &(*last)->next;
    }
    *last = memory_new(1, sizeof **last);
    (*last)->command = memory_copy_text(command);
    AgentOptions options = machine_agent_options(command, lang, seconds);
    options.on_answer = note_answer;
    options.on_fault = note_fault;
    options.context = *last;
    return agent_new(&options);
}

void lapses_watch(TableServices *services) {
    services->new_agent = new_agent;
}

void lapses_release(void) {
    for (Watch *watch = watches; watch; watch = watch->next) {
        watch->is_released = true;
    }
}

// Other seats and later games may have run the same command.
static void absorb_fellows(Watch *watch) {
    for (Watch *other = watch->next; other; other = other->next) {
        if (other->is_released && strcmp(other->command, watch->command) == 0) {
            watch->lost += other->lost;
            watch->has_answered |= other->has_answered;
            other->lost = 0;
        }
    }
}

static void tell(Buffer *out, Lang lang, const Watch *watch) {
    Buffer cause = {0};
    if (watch->first_cause.key) {
        catalog_format_error(&cause, lang, &watch->first_cause);
    } else {
        catalog_format(&cause, lang,
                       key_of("agent.fault", AGENT_FAULT_KEYS[watch->first_fault], NULL).text,
                       NULL);
    }
    Buffer line = {0};
    catalog_format(&line, lang, "agent.lapses",
                   ARGS(TEXT_ARG("command", watch->command), NUMBER_ARG("count", watch->lost),
                        TEXT_ARG("cause", cause.data)));
    escape_terminal(out, line.data);
    buffer_add_char(out, '\n');
    if (watch->first_fault == AGENT_SLOW && !watch->has_answered) {
        buffer_printf(out, "%s\n", catalog_text(lang, "agent.flush"));
    }
    buffer_free(&line);
    buffer_free(&cause);
}

void lapses_tell(Buffer *out, Lang lang) {
    for (Watch *watch; (watch = watches);) {
        if (watch->is_released && watch->lost > 0) {
            absorb_fellows(watch);
            tell(out, lang, watch);
        }
        watches = watch->next;
        free(watch->command);
        free(watch);
    }
}
