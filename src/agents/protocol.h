// The lines that pass between Gavel and an outside agent, as docs/agents.md gives them.
// Each writer appends one message with its line end.
#pragma once

#include "agents/agent.h"
#include "view/view.h"

enum {
    MAX_REPLY_TALK = 8,
    // Every three seats, and room to spare.
    MAX_LEGAL_MOVES = MAX_SEATS * MAX_SEATS * MAX_SEATS / 6,
};

// One decision put to an agent.
typedef struct {
    long long id;
    const View *view;
    const Decision *decision;
} Request;

// An answer that can be played: any talk, then the move. `{0}` is ready for use.
typedef struct {
    int count;
    Act acts[MAX_REPLY_TALK + 1];
    Buffer texts[MAX_REPLY_TALK + 1];
} Reply;

typedef enum {
    REPLY_GOOD,
    REPLY_SKIPPED, // it is blank, or answers an earlier request, which the error then says
    REPLY_WRONG,
} ReplyStatus;

void protocol_write_begin(Buffer *out, Lang lang, const Setup *setup, int seat);
void protocol_write_event(Buffer *out, Lang lang, int seat, const Event *event);
void protocol_write_request(Buffer *out, Lang lang, const Request *request, int milliseconds,
                            uint32_t seed);

// `cause` may be NULL.
void protocol_write_loss(Buffer *out, Lang lang, long long id, AgentFault fault,
                         const Error *cause);

// Reads any bytes. Unless the reply is good, it is left empty.
ReplyStatus protocol_read_reply(Reply *reply, const char *line, size_t length,
                                const Request *request, Error *error);
void reply_free(Reply *reply);

// Every move that the decision allows, the awaited ones first. Returns how many. Conceding is
// left out, so that a program which draws from the list does not throw games away.
int decision_moves(const Decision *decision, Move moves[static MAX_LEGAL_MOVES]);
