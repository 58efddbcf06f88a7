#include "terminal/lapses.h"

#include "agents/agent.h"
#include "base/memory.h"
#include "machine/services.h"

#include <stdlib.h>
#include <string.h>

typedef struct Watch Watch;

struct Watch {
    char *command;
    bool is_released;
    Watch *next;
    Losses losses; // written by the thread that sees the agent off
};

static Watch *watches; // the oldest first

static void keep_losses(const AgentOptions *options, const Losses *losses, bool game_is_over) {
    (void)game_is_over;
    ((Watch *)options->context)->losses = *losses;
}

static Bot *new_agent(const char *command, Lang lang, int seconds) {
    Watch **last = &watches;
    while (*last) {
        last = &(*last)->next;
    }
    *last = memory_new(1, sizeof **last);
    (*last)->command = memory_copy_text(command);
    AgentOptions options = machine_agent_options(command, lang, seconds);
    options.on_leave = keep_losses;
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
            watch->losses.count += other->losses.count;
            watch->losses.has_answered |= other->losses.has_answered;
            other->losses.count = 0;
        }
    }
}

void lapses_tell(Buffer *out, Lang lang) {
    for (Watch *watch; (watch = watches);) {
        if (watch->is_released && watch->losses.count > 0) {
            absorb_fellows(watch);
            losses_tell(out, lang, watch->command, &watch->losses);
        }
        watches = watch->next;
        free(watch->command);
        free(watch);
    }
}
