// The rows that the charts of `sim` and `balance` share. Those that return one are as chart_add.
#pragma once

#include "sim/chart.h"
#include "sim/simulator.h"

ChartRow *rows_add_sentence(Chart *chart, RowKind kind, Lang lang, const char *key,
                            const Arg *args);

// How many games were played, by whom, and from which seed.
void rows_add_lineup(Chart *chart, Lang lang, const SimPlan *plan, uint64_t games);

ChartRow *rows_add_win(Chart *chart, Lang lang, const Totals *totals, Result result);

// The village and the wolves always have a bar; the others only if they ever won.
void rows_add_wins(Chart *chart, Lang lang, const Totals *totals);

void rows_add_lost_moves(Chart *chart, Lang lang, const Totals *totals);
