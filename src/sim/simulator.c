// A job is played in short rounds. Between two rounds no thread runs, so the counts are summed,
// records written and ranks consulted without a lock.
#include "sim/simulator.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <stdlib.h>

enum {
    ROUND_NS = 200000000,
    MAX_GROWTH = 16,          // from one round to the next
    BATCHES_PER_THREAD = 128, // at the end of a round a thread idles for at most one
    RECORDS_PER_THREAD = 64,  // that are held in memory at once
    HOPELESS_LOSSES = 3,      // of an agent that has yet to make a move, and has not died
};

struct Simulator {
    SimPlan plan;
    uint64_t all_threads; // of every rank
    uint64_t round_size;  // games, over every rank
    Playout *playouts[WORKERS_MAX];
    Buffer *records; // one for each of this rank's games in a round
    size_t record_slots;
    Buffer round_records;
    Totals all_jobs;
};

// This rank's games in one round.
typedef struct {
    Simulator *simulator;
    const SimJob *job;
    uint64_t first;
} Share;

// What the ranks sum after a round.
typedef struct {
    Totals totals;
    uint64_t stops;
    uint64_t busy_ns;
} ChunkOutcome;

_Static_assert(sizeof(ChunkOutcome) % sizeof(uint64_t) == 0, "it is summed as an array of counts");

Simulator *simulator_new(const SimPlan *plan) {
    Simulator *simulator = memory_new(1, sizeof *simulator);
    simulator->plan = *plan;
    simulator->all_threads = cluster_total(plan->cluster, (uint64_t)plan->threads);
    simulator->round_size = simulator->all_threads;
    for (int i = 0; i < plan->threads; i++) {
        simulator->playouts[i] = playout_new(&plan->lineup);
    }
    simulator->record_slots =
        RECORDS_PER_THREAD * simulator->all_threads / (uint64_t)plan->cluster->size + 1;
    simulator->records = memory_new(simulator->record_slots, sizeof(Buffer));
    return simulator;
}

void simulator_free(Simulator *simulator) {
    for (int i = 0; i < simulator->plan.threads; i++) {
        playout_free(simulator->playouts[i]);
    }
    for (size_t i = 0; i < simulator->record_slots; i++) {
        buffer_free(&simulator->records[i]);
    }
    free(simulator->records);
    buffer_free(&simulator->round_records);
    free(simulator);
}

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static void play_batch(void *context, int worker, uint64_t first, uint64_t count) {
    const Share *share = context;
    Simulator *simulator = share->simulator;
    for (uint64_t i = first; i < first + count; i++) {
        playout_play(simulator->playouts[worker], share->job->setup, simulator->plan.seed,
                     share->first + i, share->job->recorded ? &simulator->records[i] : NULL);
    }
}

static void join_records(Simulator *simulator, uint64_t count) {
    buffer_truncate(&simulator->round_records, 0);
    for (uint64_t i = 0; i < count; i++) {
        Buffer *record = &simulator->records[i];
        buffer_add(&simulator->round_records, buffer_text(record));
        buffer_truncate(record, 0);
    }
}

static ChunkOutcome play_round(Simulator *simulator, const SimJob *job, uint64_t first,
                               uint64_t size) {
    const SimPlan *plan = &simulator->plan;
    uint64_t rank = (uint64_t)plan->cluster->rank;
    uint64_t ranks = (uint64_t)plan->cluster->size;
    uint64_t start = size * rank / ranks;
    uint64_t count = size * (rank + 1) / ranks - start;

    int64_t started = clock_now_ns();
    workers_run(&(Workload){.total = count,
                            .batch = count / ((uint64_t)plan->threads * BATCHES_PER_THREAD) + 1,
                            .threads = plan->threads,
                            .work = play_batch,
                            .context = &(Share){simulator, job, first + start}});
    ChunkOutcome outcome = {.stops =
                                interrupt_requested() || (job->records && ferror(job->records)),
                            .busy_ns = (uint64_t)(clock_now_ns() - started)};
    for (int i = 0; i < plan->threads; i++) {
        playout_collect(simulator->playouts[i], &outcome.totals);
    }
    if (job->recorded) {
        join_records(simulator, count);
    }
    plan->cluster->sum((uint64_t *)&outcome, sizeof outcome / sizeof(uint64_t));
    return outcome;
}

// Every rank comes to the same size, as it is worked out from sums alone.
static void resize_round(Simulator *simulator, const ChunkOutcome *outcome) {
    double mean_ns = (double)outcome->busy_ns / simulator->plan.cluster->size + 1;
    double growth = ROUND_NS / mean_ns < MAX_GROWTH ? ROUND_NS / mean_ns : MAX_GROWTH;
    uint64_t each = (uint64_t)((double)outcome->totals.games * growth) / simulator->all_threads;
    simulator->round_size = (each > 0 ? each : 1) * simulator->all_threads;
}

static void write_records(Simulator *simulator, FILE *file) {
    Buffer *text = &simulator->round_records;
    simulator->plan.cluster->gather(text);
    if (file) {
        fwrite(buffer_text(text), 1, text->length, file);
    }
}

// False if it is no use to play on.
static bool watch_agents(const Simulator *simulator, AgentTrouble *trouble) {
    const Totals *totals = &simulator->all_jobs;
    for (int i = 0; i < simulator->plan.threads && !trouble->first_wrong.key; i++) {
        trouble->first_wrong = *playout_first_wrong(simulator->playouts[i]);
    }
    for (AgentFault fault = 0; fault < AGENT_FAULT_COUNT; fault++) {
        if (totals->lost_moves[fault] > totals->lost_moves[trouble->cause]) {
            trouble->cause = fault;
        }
    }
    uint64_t most_lost = 0;
    trouble->mute = NULL;
    for (int post = 0; post < POST_COUNT; post++) {
        if (!totals->answered_at[post] && totals->lost_at[post] > most_lost) {
            most_lost = totals->lost_at[post];
            trouble->mute = lineup_command(&simulator->plan.lineup, post);
        }
    }
    return most_lost < (trouble->cause == AGENT_DEAD ? 1 : HOPELESS_LOSSES);
}

bool simulator_run(Simulator *simulator, const SimJob *job, Totals *totals) {
    for (uint64_t done = 0; done < job->games;) {
        uint64_t size = smaller(simulator->round_size, job->games - done);
        if (job->recorded) {
            size = smaller(size, RECORDS_PER_THREAD * simulator->all_threads);
        }
        ChunkOutcome outcome = play_round(simulator, job, job->first + done, size);
        if (outcome.stops) {
            return false; // the round has gaps, or games in which agents were cut off
        }
        if (job->recorded) {
            write_records(simulator, job->records);
        }
        totals_add(totals, &outcome.totals);
        totals_add(&simulator->all_jobs, &outcome.totals);
        if (simulator->plan.trouble && !watch_agents(simulator, simulator->plan.trouble)) {
            return false;
        }
        resize_round(simulator, &outcome);
        done += size;
        progress_report(job->progress, done, job->games);
    }
    return true;
}
