// Agents' replies, a line for each decision of a game: a reply that is accepted can be played.
#include "fuzz.h"

#include "agents/protocol.h"
#include "match/dealer.h"
#include "match/match.h"
#include "record/board.h"

#include <string.h>

static void answer(Match *match, const Log *log, const char *line, size_t length) {
    int seat = seats_first(game_awaited(&match->game));
    View view;
    view_start(&view, &match->setup, seat);
    size_t position = 0;
    for (const Event *event; (event = log_next(log, seat, &position, log->count));) {
        view_hear(&view, event);
    }
    Decision decision = game_decision(&match->game, seat);
    Reply reply = {0};
    Error error;
    ReplyStatus status =
        protocol_read_reply(&reply, line, length, &(Request){1, &view, &decision}, &error);
    if (status == REPLY_WRONG) {
        require_explained(&error);
    }
    for (int i = 0; i < reply.count; i++) {
        REQUIRE(act_seat(&reply.acts[i]) == seat && match_play(match, &reply.acts[i]) == ACCEPTED);
    }
    if (status != REPLY_GOOD) {
        match_play(match, &(Act){.move = match_timeout(match, seat)});
    }
    reply_free(&reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Board board; // reading it for each input would take most of the time
    Error error;
    REQUIRE(*board.id || board_by_id("thief12", &board, &error));
    Deal deal;
    dealer_deal_seeded(&deal, &board.setup, &(Rng){1});
    Match match;
    Log log = log_new();
    match_start(&match, &deal, (Bot *[SEAT_SLOTS]){0}, (Rng){1}, &log.sink);
    const char *line = (const char *)data;
    for (match_run(&match); size > 0 && !game_is_over(&match.game); match_run(&match)) {
        const char *end = memchr(line, '\n', size);
        size_t length = end ? (size_t)(end - line) : size;
        answer(&match, &log, line, length);
        line += length + (end != NULL);
        size -= length + (end != NULL);
    }
    log_free(&log);
    return 0;
}
