#include "agents/agent.h"

#include "agents/protocol.h"
#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/process.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_HALVINGS = 5,      // of the time limit, one for each silence in a row
    HUNG_SILENCES = 3,     // in a row, after which the program is started afresh
    MAX_FAILED_STARTS = 3, // in a row, after which it stays dead until the next game
    SHORTEST_WAIT_MS = 1000,
    MAX_SKIPPED_LINES = 1000,
    FAREWELL_MS = 500,
};

typedef struct {
    Bot bot;
    AgentOptions options;
    char *command;
    Process *process; // NULL until it is needed
    // Of open decisions, and of secret ones, which must not shorten a wait that everyone can time.
    int silences[2];
    bool is_secret; // the latest request
    int failed_starts;
    long long requests;
    Losses losses;

    View view;
    Buffer history; // this game's messages, which a restarted program is sent again
    size_t sent;
    Buffer line;
    Reply reply;
    int played; // of the reply's acts
} Agent;

static void send_history(Agent *agent) {
    if (agent->process) {
        process_send(agent->process, buffer_text(&agent->history) + agent->sent,
                     agent->history.length - agent->sent);
        agent->sent = agent->history.length;
    }
}

static void stop(Agent *agent) {
    process_free(agent->process);
    agent->process = NULL;
    agent->sent = 0;
}

static void agent_begin(Bot *bot, const Setup *setup, int seat) {
    Agent *agent = (Agent *)bot;
    view_start(&agent->view, setup, seat);
    buffer_truncate(&agent->history, 0);
    agent->sent = 0;
    agent->failed_starts = 0;
    agent->reply.count = 0;
    protocol_write_begin(&agent->history, agent->options.lang, setup, seat);
}

// Whether what is left of the last reply has missed its moment.
static bool ends_turn(const Event *event, int seat) {
    return event->kind == EVENT_STEP || event->kind == EVENT_FLOOR ||
           (event->kind == EVENT_MOVE && event->move.seat == seat);
}

static void agent_hear(Bot *bot, const Event *event) {
    Agent *agent = (Agent *)bot;
    view_hear(&agent->view, event);
    protocol_write_event(&agent->history, agent->options.lang, agent->view.viewer, event);
    if (ends_turn(event, agent->view.viewer)) {
        agent->reply.count = 0;
    }
    if (agent->view.result != RESULT_NONE) {
        send_history(agent); // no request will come to carry the ending
    }
}

static bool may_start(const Agent *agent) {
    const AgentOptions *options = &agent->options;
    return agent->failed_starts < MAX_FAILED_STARTS && !interrupt_requested() &&
           (!options->may_start || options->may_start(options->context));
}

static bool ensure_running(Agent *agent) {
    if (!agent->process && may_start(agent)) {
        Error error;
        agent->failed_starts++; // until it answers
        agent->process = process_start(
            &(ProcessSpec){.shell_command = agent->command, .shows_errors = true}, &error);
    }
    return agent->process != NULL;
}

// Reads lines until one answers the request. False, with the fault, if none does.
static bool await_reply(Agent *agent, const Request *request, int milliseconds, AgentFault *fault,
                        Error *error) {
    int64_t deadline = clock_now_ms() + milliseconds;
    *fault = AGENT_FLOOD;
    for (int skipped = 0; skipped < MAX_SKIPPED_LINES; skipped++) {
        int64_t left = deadline - clock_now_ms();
        switch (process_read_line(agent->process, &agent->line, left > 0 ? (int)left : 0)) {
        case PROCESS_SILENT:
            *fault = AGENT_SLOW;
            return false;
        case PROCESS_CLOSED:
            *fault = AGENT_DEAD;
            return false;
        case PROCESS_LONG_LINE:
            return false;
        case PROCESS_LINE:
            break;
        }
        ReplyStatus status = protocol_read_reply(&agent->reply, buffer_text(&agent->line),
                                                 agent->line.length, request, error);
        if (status == REPLY_GOOD || status == REPLY_WRONG) {
            agent->silences[agent->is_secret] = 0;
        }
        if (status == REPLY_GOOD) {
            agent->failed_starts = 0;
            return true;
        }
        if (status == REPLY_WRONG) {
            *fault = AGENT_WRONG;
            return false;
        }
    }
    return false;
}

// False if the program has stopped reading.
static bool send_line(Agent *agent) {
    return process_send(agent->process, buffer_text(&agent->line), agent->line.length);
}

static void report(Agent *agent, AgentFault fault, const Error *cause) {
    if (!interrupt_requested()) { // an agent that Gavel itself cuts off is not at fault
        losses_add(&agent->losses, fault, cause);
    }
    if (agent->options.on_fault) {
        agent->options.on_fault(agent->options.context, fault, cause);
    }
}

static void recover(Agent *agent, AgentFault fault, const Error *cause) {
    report(agent, fault, cause);
    bool hung = fault == AGENT_SLOW && ++agent->silences[agent->is_secret] == HUNG_SILENCES;
    buffer_truncate(&agent->line, 0);
    protocol_write_loss(&agent->line, agent->options.lang, agent->requests, fault, cause);
    if (hung || fault == AGENT_FLOOD || fault == AGENT_DEAD || !send_line(agent)) {
        stop(agent);
    }
}

// A table should not sit through the whole limit again and again for a program that has hung.
// One that has just been restarted for that gets all of it.
static int patience_ms(const Agent *agent) {
    int silences = agent->silences[agent->is_secret];
    int halvings = silences < MAX_HALVINGS ? silences : MAX_HALVINGS;
    int milliseconds =
        (agent->options.seconds * 1000) >> (silences == HUNG_SILENCES ? 0 : halvings);
    return milliseconds > SHORTEST_WAIT_MS ? milliseconds : SHORTEST_WAIT_MS;
}

// False if no playable reply comes.
static bool ask(Agent *agent, const Decision *decision, uint32_t seed) {
    agent->reply.count = 0;
    agent->played = 0;
    agent->is_secret = agent->view.night || decision->options[0].verb == VERB_SHOOT;
    int milliseconds = patience_ms(agent);
    if (!ensure_running(agent)) {
        report(agent, AGENT_DEAD, NULL);
        return false;
    }
    Request request = {++agent->requests, &agent->view, decision};
    send_history(agent);
    buffer_truncate(&agent->line, 0);
    protocol_write_request(&agent->line, agent->options.lang, &request, milliseconds, seed);
    send_line(agent);

    Error error = {0};
    AgentFault fault;
    if (!await_reply(agent, &request, milliseconds, &fault, &error)) {
        recover(agent, fault,
                error.key && (fault == AGENT_WRONG || fault == AGENT_SLOW) ? &error : NULL);
        return false;
    }
    agent->losses.has_answered = true;
    if (agent->options.on_answer) {
        agent->options.on_answer(agent->options.context);
    }
    return true;
}

static Act agent_act(Bot *bot, const Decision *decision, Rng *rng) {
    Agent *agent = (Agent *)bot;
    if (agent->played < agent->reply.count || ask(agent, decision, (uint32_t)rng_next(rng))) {
        return agent->reply.acts[agent->played++];
    }
    return (Act){.move = move_of(decision->seat, VERB_DONE, DECLINE)}; // `done none` is never legal
}

static void agent_destroy(Bot *bot) {
    Agent *agent = (Agent *)bot;
    if (agent->process) {
        send_history(agent);
        process_close_input(agent->process);
        process_wait(agent->process, FAREWELL_MS);
    }
    stop(agent);
    if (agent->options.on_leave) {
        agent->options.on_leave(&agent->options, &agent->losses, agent->view.result != RESULT_NONE);
    }
    reply_free(&agent->reply);
    buffer_free(&agent->history);
    buffer_free(&agent->line);
    free(agent->command);
    free(agent);
}

Bot *agent_new(const AgentOptions *options) {
    Agent *agent = memory_new(1, sizeof *agent);
    agent->bot =
        (Bot){.begin = agent_begin, .hear = agent_hear, .act = agent_act, .destroy = agent_destroy};
    agent->command = memory_copy_text(options->command);
    agent->options = *options;
    agent->options.command = agent->command;
    return &agent->bot;
}

const char *agent_command(const char *player) {
    static const char PREFIX[] = "exec:";
    return strncmp(player, PREFIX, strlen(PREFIX)) == 0 ? player + strlen(PREFIX) : NULL;
}
