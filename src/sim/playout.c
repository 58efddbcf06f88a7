#include "sim/playout.h"

#include "base/memory.h"
#include "match/dealer.h"
#include "match/match.h"
#include "record/record.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Playout *playout;
    int number;
    bool has_answered; // in any game
    bool was_slow;     // likewise
    bool has_died;     // in this one
} Post;

// A side's bots are made when first needed, so an agent runs once for each seat that it plays.
typedef struct {
    const char *player;
    int post;
    Bot *bots[MAX_SEATS];
} Bench;

struct Playout {
    Lineup lineup;
    Bench village;
    Bench wolves;
    Seats agent_seats;
    Bot *agents[SEAT_SLOTS];
    Match match;
    Log log;
    Totals totals;
    Post posts[POST_COUNT];
    Error first_wrong;
};

const Lineup LINEUP_OF_USUAL_BOTS = {.village = BOT_USUAL, .wolves = BOT_USUAL};
const Lineup LINEUP_OF_EXPERTS = {.village = BOT_STRONGEST, .wolves = BOT_STRONGEST};

Seats lineup_agent_seats(const Lineup *lineup) {
    Seats seats = 0;
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
        seats |= lineup->agents[seat] ? seat_bit(seat) : 0;
    }
    return seats;
}

const char *lineup_command(const Lineup *lineup, int post) {
    if (post == POST_VILLAGE || post == POST_WOLVES) {
        return agent_command(post == POST_WOLVES ? lineup->wolves : lineup->village);
    }
    return lineup->agents[post];
}

bool lineup_has_agent(const Lineup *lineup) {
    return lineup_agent_seats(lineup) || agent_command(lineup->village) ||
           agent_command(lineup->wolves);
}

bool lineup_is_usual(const Lineup *lineup) {
    return !lineup_agent_seats(lineup) && strcmp(lineup->village, BOT_USUAL) == 0 &&
           strcmp(lineup->wolves, BOT_USUAL) == 0;
}

Playout *playout_new(const Lineup *lineup) {
    Playout *playout = memory_new(1, sizeof *playout);
    playout->lineup = *lineup;
    playout->village = (Bench){.player = lineup->village, .post = POST_VILLAGE};
    playout->wolves = (Bench){.player = lineup->wolves, .post = POST_WOLVES};
    playout->agent_seats = lineup_agent_seats(lineup);
    playout->log = log_new();
    for (int post = 0; post < POST_COUNT; post++) {
        playout->posts[post] = (Post){.playout = playout, .number = post};
    }
    return playout;
}

static void bench_free(Bench *bench) {
    for (int i = 0; i < MAX_SEATS && bench->bots[i]; i++) {
        bot_free(bench->bots[i]);
    }
}

void playout_free(Playout *playout) {
    bench_free(&playout->village);
    bench_free(&playout->wolves);
    FOR_EACH_SEAT (seat, playout->agent_seats) {
        bot_free(playout->agents[seat]);
    }
    log_free(&playout->log);
    free(playout);
}

static void count_answer(void *context) {
    Post *post = context;
    post->has_answered = true;
    post->playout->totals.answered_at[post->number]++;
}

static void count_fault(void *context, AgentFault fault, const Error *cause) {
    Post *post = context;
    Playout *playout = post->playout;
    post->has_died |= fault == AGENT_DEAD;
    playout->totals.lost_moves[fault]++;
    playout->totals.lost_at[post->number]++;
    if (fault == AGENT_WRONG && !playout->first_wrong.key) {
        playout->first_wrong = *cause;
    }
    const Lineup *lineup = &playout->lineup;
    if (fault == AGENT_SLOW && !post->was_slow && lineup->on_silence) {
        Losses losses = {.has_answered = post->has_answered};
        losses_add(&losses, fault, cause);
        lineup->on_silence(lineup->lang, lineup_command(lineup, post->number), &losses);
    }
    post->was_slow |= fault == AGENT_SLOW;
}

// A mistyped command would only print its error again, for each seat and each try.
static bool is_worth_starting(void *context) {
    const Post *post = context;
    return post->has_answered || !post->has_died;
}

static Bot *hire_agent(Playout *playout, int post) {
    return agent_new(&(AgentOptions){.command = lineup_command(&playout->lineup, post),
                                     .lang = playout->lineup.lang,
                                     .seconds = playout->lineup.agent_seconds,
                                     .on_answer = count_answer,
                                     .on_fault = count_fault,
                                     .may_start = is_worth_starting,
                                     .context = &playout->posts[post]});
}

static Bot *bench_bot(Playout *playout, Bench *bench, int index) {
    if (!bench->bots[index]) {
        bench->bots[index] = agent_command(bench->player) ? hire_agent(playout, bench->post)
                                                          : bot_new(bench->player);
    }
    return bench->bots[index];
}

static Bot *seat_agent(Playout *playout, int seat) {
    if (!playout->agents[seat]) {
        playout->agents[seat] = hire_agent(playout, seat);
    }
    return playout->agents[seat];
}

void playout_play(Playout *playout, const Setup *setup, uint64_t seed, uint64_t number,
                  Buffer *record) {
    Deal deal;
    Rng shuffle = rng_stream(seed, number, STREAM_DEAL);
    dealer_deal_seeded(&deal, setup, &shuffle);

    Bot *bots[SEAT_SLOTS] = {0};
    for (int seat = 1, wolves = 0, others = 0; seat <= deal.seat_count; seat++) {
        bots[seat] = ROLES[deal.role[seat]].wins_with == RESULT_WOLVES
                         ? bench_bot(playout, &playout->wolves, wolves++)
                         : bench_bot(playout, &playout->village, others++);
    }
    FOR_EACH_SEAT (seat, playout->agent_seats) {
        bots[seat] = seat_agent(playout, seat);
    }
    match_start(&playout->match, &deal, bots, rng_stream(seed, number, STREAM_PLAY),
                record ? &playout->log.sink : NULL);
    match_run(&playout->match);
    for (int post = 0; post < POST_COUNT; post++) {
        playout->posts[post].has_died = false;
    }

    totals_add_game(&playout->totals, number, &deal, &playout->match.game);
    FOR_EACH_SEAT (seat, playout->agent_seats) {
        totals_add_agent(&playout->totals, seat, &deal, &playout->match.game);
    }
    if (record) {
        record_write(record, NULL, &deal, NULL, &playout->log);
        buffer_add_char(record, '\n');
        log_truncate(&playout->log, 0);
    }
}

void playout_collect(Playout *playout, Totals *totals) {
    totals_add(totals, &playout->totals);
    playout->totals = (Totals){0};
}

const Error *playout_first_wrong(const Playout *playout) {
    return &playout->first_wrong;
}
