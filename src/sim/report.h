// What `sim` and `balance` tell of their games: as a chart for people, and as JSON and CSV.
// Every form says who played, as these are not people's rates.
#pragma once

#include "record/board.h"
#include "sim/balance.h"
#include "sim/chart.h"

typedef struct {
    Lang lang;
    const SimPlan *plan;
    const char *title; // the board's; may be empty
    const Setup *setup;
    Totals totals;
    bool finished;
} SimReport;

typedef struct {
    Lang lang;
    const SimPlan *plan;
    int players;
    const Board *given; // if not NULL, each deck is this one with a house rule changed
    const Board *usual; // may be NULL
    bool sampled;       // only some of the possible decks were tried
    Balance balance;
} BalanceReport;

// The catalogue key of the sentence that says whose rates these are.
const char *report_caveat_key(const Lineup *lineup);

// Appends "key=value".
void report_rule(Buffer *out, const HouseRules *rules, const HouseRule *rule);

// The same for each rule that is not as in `from`, each after its separator.
void report_changed_rules(Buffer *out, const HouseRules *from, const HouseRules *rules,
                          const char *first, const char *next);

void sim_report_chart(Chart *chart, const SimReport *report);
void sim_report_json(Buffer *out, const SimReport *report);
void sim_report_csv(Buffer *out, const SimReport *report);

void balance_report_chart(Chart *chart, const BalanceReport *report);
void balance_report_json(Buffer *out, const BalanceReport *report);
void balance_report_csv(Buffer *out, const BalanceReport *report);
