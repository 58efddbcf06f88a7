#include "agents/losses.h"

#include "narration/narrator.h"
#include "text/escape.h"

const char *const AGENT_FAULT_KEYS[AGENT_FAULT_COUNT] = {
    [AGENT_SLOW] = "slow",
    [AGENT_WRONG] = "wrong",
    [AGENT_FLOOD] = "flood",
    [AGENT_DEAD] = "dead",
};

void losses_add(Losses *losses, AgentFault fault, const Error *cause) {
    if (losses->count++ == 0) {
        losses->first_fault = fault;
        losses->first_cause = cause ? *cause : (Error){0};
    }
}

void losses_tell(Buffer *out, Lang lang, const char *command, const Losses *losses) {
    Buffer cause = {0};
    if (losses->first_cause.key) {
        catalog_format_error(&cause, lang, &losses->first_cause);
    } else {
        catalog_format(&cause, lang,
                       key_of("agent.fault", AGENT_FAULT_KEYS[losses->first_fault], NULL).text,
                       NULL);
    }
    Buffer line = {0};
    catalog_format(&line, lang, "agent.lapses",
                   ARGS(TEXT_ARG("command", command), NUMBER_ARG("count", losses->count),
                        TEXT_ARG("cause", cause.data)));
    escape_terminal(out, line.data);
    buffer_add_char(out, '\n');
    if (losses->first_fault == AGENT_SLOW && !losses->has_answered) {
        buffer_printf(out, "%s\n", catalog_text(lang, "agent.flush"));
    }
    buffer_free(&line);
    buffer_free(&cause);
}
