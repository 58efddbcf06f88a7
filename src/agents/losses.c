#include "agents/losses.h"

#include "narration/narrator.h"
#include "system/console.h"
#include "text/escape.h"

const char *const AGENT_FAULT_KEYS[AGENT_FAULT_COUNT] = {
    [AGENT_SLOW] = "slow",
    [AGENT_WRONG] = "wrong",
    [AGENT_FLOOD] = "flood",
    [AGENT_DEAD] = "dead",
};

void agent_fault_explain(Buffer *out, Lang lang, AgentFault fault, const Error *cause) {
    if (cause && cause->key) {
        catalog_format_error(out, lang, cause);
    } else {
        catalog_format(out, lang, key_of("agent.fault", AGENT_FAULT_KEYS[fault], NULL).text, NULL);
    }
}

void losses_add(Losses *losses, AgentFault fault, const Error *cause) {
    if (losses->count++ == 0) {
        losses->first_fault = fault;
        losses->first_cause = cause ? *cause : (Error){0};
    }
}

void losses_tell(Buffer *out, Lang lang, const char *command, const Losses *losses) {
    Buffer cause = {0};
    agent_fault_explain(&cause, lang, losses->first_fault, &losses->first_cause);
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

void losses_print(Lang lang, const char *command, const Losses *losses) {
    Buffer told = {0};
    buffer_add(&told, console_is_capable(stderr) ? "\r\x1B[K" : "");
    losses_tell(&told, lang, command, losses);
    fputs(told.data, stderr);
    buffer_free(&told);
}
