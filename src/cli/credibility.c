// gavel credibility: the verdict of each deal, or the village's odds over random ones.
#include "base/rate.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "cli/puzzle_input.h"
#include "puzzles/credibility/game.h"
#include "puzzles/credibility/odds.h"
#include "system/interrupt.h"

enum {
    PRINT_AT_BYTES = 32 * 1024,
};

static const long long MOST_GAMES = 1000000000000000LL;

static void add_verdict(Buffer *text, bool village_wins) {
    static const char VERDICTS[2][8] = {"false\n", "true\n"};
    buffer_add_bytes(text, VERDICTS[village_wins], strlen("false\n") - village_wins);
}

// These two answer the next deal or deals, and return false when there are no more.

static bool answer_one(DealReader *reader, bool traced, Buffer *text) {
    CardDeal deal;
    if (!deal_read(reader, &deal)) {
        return false;
    }
    add_verdict(text, credibility_play(&deal, traced ? text : NULL));
    return true;
}

static bool answer_batch(DealReader *reader, Buffer *text) {
    Batch batch = {0};
    int count = 0;
    for (CardDeal deal; count < LANE_COUNT && deal_read(reader, &deal); count++) {
        batch_put(&batch, count, &deal);
    }
    uint32_t wins = credibility_play_batch(&batch, count);
    for (int lane = 0; lane < count; lane++) {
        add_verdict(text, wins >> lane & 1);
    }
    return count == LANE_COUNT;
}

static Status answer_input(const Call *call, Input *input, void *context) {
    (void)context;
    puzzle_prompt(call, &PROBLEMS[CREDIBILITY_GAME], input);
    bool traced = call_has(call, "trace");
    DealReader reader;
    deal_reader_start(&reader, input->source);
    Buffer text = {0};
    for (bool more = true; more;) {
        more = traced || input->is_terminal ? answer_one(&reader, traced, &text)
                                            : answer_batch(&reader, &text);
        if (!more || input->is_terminal || text.length >= PRINT_AT_BYTES) {
            more = output_flush(&text) && fflush(stdout) == 0 && more;
        }
    }
    buffer_free(&text);
    deal_reader_free(&reader);
    return reader.error.key ? output_error(call, input->name, &reader.error) : STATUS_DONE;
}

static Status print_odds(const Call *call) {
    long long games = 0;
    uint64_t seed = PUZZLE_SEED;
    int threads = 1;
    if (!call_number(call, "random", 1, MOST_GAMES, &games) || !call_seed(call, &seed) ||
        !call_threads(call, &threads) || !call_excludes(call, "random", "trace") ||
        !call_excludes(call, "random", "example")) {
        return STATUS_FAILED;
    }
    interrupt_catch(); // the games played so far are still worth telling
    ProgressBar bar;
    const Progress *progress =
        progress_bar_start(&bar, catalog_text(call->lang, "credibility.playing"));
    CredibilityOdds odds = credibility_odds(games, seed, threads, progress);
    progress_bar_clear(&bar);
    Rate rate = rate_of(odds.village_wins, odds.games);
    char percent[3][16];
    snprintf(percent[0], sizeof percent[0], "%.3f%%", 100 * rate.value);
    snprintf(percent[1], sizeof percent[1], "%.3f%%", 100 * rate.low);
    snprintf(percent[2], sizeof percent[2], "%.3f%%", 100 * rate.high);
    output_line(call, "credibility.odds",
                ARGS(NUMBER_ARG("wins", odds.village_wins), NUMBER_ARG("games", odds.games),
                     TEXT_ARG("rate", percent[0]), TEXT_ARG("low", percent[1]),
                     TEXT_ARG("high", percent[2])));
    return odds.games == (uint64_t)games ? STATUS_DONE : STATUS_FAILED;
}

static Status run(const Call *call) {
    bool random = call_has(call, "random");
    bool example = call_has(call, "example");
    if ((random || example) && call->operand_count > 0) {
        return output_fail(call, "puzzles.needless_file",
                           ARGS(TEXT_ARG("option", random ? "random" : "example")));
    }
    if (random) {
        return print_odds(call);
    }
    if (call_has(call, "seed") || call_has(call, "threads")) {
        return output_fail(call, "credibility.only_for_random", NULL);
    }
    if (!example) {
        return input_each(call, answer_input, NULL);
    }
    Input input = puzzle_example(call, &PROBLEMS[CREDIBILITY_GAME]);
    Status status = answer_input(call, &input, NULL);
    input_close(&input);
    return status;
}

const Command CREDIBILITY_COMMAND = {
    .name = "credibility",
    .operands = "[FILE…]",
    .max_operands = ANY_NUMBER,
    .options =
        (const CommandOption[]){
            {.name = "trace"},
            {.name = "example"},
            {.name = "random", .value = "N"},
            {.name = "seed", .value = "N"},
            {.name = "threads", .value = "N"},
            {0},
        },
    .run = run,
};
