// The reports as CSV: a row for each count. Both have the same columns, and each row names its
// deck, rules and bots, so that the files of a sweep can be joined into one table.
#include "sim/report.h"

#include "record/words.h"
#include "text/escape.h"

#include <inttypes.h>

static const char HEADER[] =
    "deck,rules,village_bot,wolves_bot,seed,measure,key,count,out_of,rate,low,high\n";

static void add_run(Buffer *out, const Lineup *lineup, uint64_t seed, const Setup *setup) {
    HouseRules defaults = house_defaults();
    deck_format(out, setup);
    buffer_add_char(out, ',');
    report_changed_rules(out, &defaults, &setup->rules, "", " ");
    buffer_add_char(out, ',');
    escape_csv(out, lineup->village);
    buffer_add_char(out, ',');
    escape_csv(out, lineup->wolves);
    buffer_printf(out, ",%" PRIu64, seed);
}

typedef struct {
    Buffer *out;
    Buffer run; // the columns that the deck's rows share
} Sheet;

// An interval needs independent trials, which one game's several villagers are not.
static void add_row(Sheet *sheet, const char *measure, const char *key, uint64_t count,
                    uint64_t out_of, bool with_interval) {
    Rate rate = rate_of(count, out_of);
    buffer_printf(sheet->out, "%s,%s,%s,%" PRIu64 ",%" PRIu64 ",%.6f,", buffer_text(&sheet->run),
                  measure, key, count, out_of, rate.value);
    if (with_interval) {
        buffer_printf(sheet->out, "%.6f,%.6f\n", rate.low, rate.high);
    } else {
        buffer_add(sheet->out, ",\n");
    }
}

static void add_wins(Sheet *sheet, const char *measure, const Totals *totals) {
    for (int result = RESULT_VILLAGE; result < RESULT_COUNT; result++) {
        if (totals_lists(totals, result)) {
            add_row(sheet, measure, RESULT_KEYS[result], totals->wins[result], totals->games, true);
        }
    }
}

static void add_deck(Buffer *out, const SimPlan *plan, const Setup *setup, const Totals *totals) {
    Sheet sheet = {.out = out};
    add_run(&sheet.run, &plan->lineup, plan->seed, setup);
    add_wins(&sheet, "wins", totals);
    for (int day = 1; day <= MAX_DAYS; day++) {
        if (totals->ended_on[day] > 0) {
            char key[12];
            snprintf(key, sizeof key, "%d", day);
            add_row(&sheet, "last_day", key, totals->ended_on[day], totals->games, true);
        }
    }
    FOR_EACH_ROLE (role) {
        if (totals->dealt[role] > 0) {
            add_row(&sheet, "survived", ROLES[role].key, totals->survived[role],
                    totals->dealt[role], setup->deck[role] == 1);
        }
    }
    FOR_EACH_SEAT (seat, lineup_agent_seats(&plan->lineup)) {
        for (int side = 0; side < DEALT_SIDES; side++) {
            char key[32];
            snprintf(key, sizeof key, "%d %s", seat, RESULT_KEYS[DEALT_SIDE_TEAMS[side]]);
            if (totals->agent_games[seat][side] > 0) {
                add_row(&sheet, "agent_wins", key, totals->agent_wins[seat][side],
                        totals->agent_games[seat][side], true);
            }
        }
    }
    for (int fault = 0; fault < AGENT_FAULT_COUNT; fault++) {
        if (totals->lost_moves[fault] > 0) {
            buffer_printf(out, "%s,lost_moves,%s,%" PRIu64 ",,,,\n", buffer_text(&sheet.run),
                          AGENT_FAULT_KEYS[fault], totals->lost_moves[fault]);
        }
    }
    buffer_free(&sheet.run);
}

void sim_report_csv(Buffer *out, const SimReport *report) {
    buffer_add(out, HEADER);
    add_deck(out, report->plan, report->setup, &report->totals);
}

// A comparison has a measure of its own, so that `wins` picks out the ranked decks alone.
static void add_comparison(Buffer *out, const char *measure, const Lineup *lineup, uint64_t seed,
                           const Setup *setup, const Totals *totals) {
    if (totals->games > 0) {
        Sheet sheet = {.out = out};
        add_run(&sheet.run, lineup, seed, setup);
        add_wins(&sheet, measure, totals);
        buffer_free(&sheet.run);
    }
}

void balance_report_csv(Buffer *out, const BalanceReport *report) {
    const SimPlan *plan = report->plan;
    buffer_add(out, HEADER);
    for (size_t i = 0; i < report->balance.count; i++) {
        const Contender *deck = &report->balance.fairest[i];
        add_deck(out, plan, &deck->setup, &deck->totals);
        add_comparison(out, "expert_wins", &LINEUP_OF_EXPERTS, plan->seed, &deck->setup,
                       &deck->expert);
    }
    for (Yardstick kind = 0; kind < YARDSTICK_COUNT; kind++) {
        const Contender *deck = &report->balance.yardsticks[kind];
        char measure[32];
        snprintf(measure, sizeof measure, "%s_wins", YARDSTICK_KEYS[kind]);
        add_comparison(out, measure, &plan->lineup, plan->seed, &deck->setup, &deck->totals);
        snprintf(measure, sizeof measure, "%s_expert_wins", YARDSTICK_KEYS[kind]);
        add_comparison(out, measure, &LINEUP_OF_EXPERTS, plan->seed, &deck->setup, &deck->expert);
    }
}
