#include "sim/rows.h"

#include "narration/narrator.h"
#include "text/escape.h"

#include <inttypes.h>

ChartRow *rows_add_sentence(Chart *chart, RowKind kind, Lang lang, const char *key,
                            const Arg *args) {
    ChartRow *row = chart_add(chart, kind);
    narrate_sentence(&row->text, &(Narrator){.lang = lang}, key, args);
    return row;
}

void rows_add_lineup(Chart *chart, Lang lang, const SimPlan *plan, uint64_t games) {
    Buffer village = {0};
    Buffer wolves = {0};
    Buffer seed = {0};
    escape_terminal(&village, plan->lineup.village);
    escape_terminal(&wolves, plan->lineup.wolves);
    buffer_printf(&seed, "%" PRIu64, plan->seed);
    rows_add_sentence(chart, ROW_NOTE, lang, "sim.lineup",
                      ARGS(NUMBER_ARG("games", games), TEXT_ARG("village", buffer_text(&village)),
                           TEXT_ARG("wolves", buffer_text(&wolves)),
                           TEXT_ARG("seed", buffer_text(&seed))));
    buffer_free(&village);
    buffer_free(&wolves);
    buffer_free(&seed);
}

ChartRow *rows_add_win(Chart *chart, Lang lang, const Totals *totals, Result result) {
    static const ChartInk INKS[RESULT_COUNT] = {
        [RESULT_VILLAGE] = INK_VILLAGE, [RESULT_WOLVES] = INK_WOLVES, [RESULT_LOVERS] = INK_LOVERS};
    Key key = key_of("sim.result", RESULT_KEYS[result], NULL);
    ChartRow *bar = rows_add_sentence(chart, ROW_BAR, lang, key.text, NULL);
    bar->ink = INKS[result_is_loners(result) ? RESULT_LOVERS : result]; // no deck has both
    bar->rate = totals_win_rate(totals, result);
    bar->is_win_rate = true;
    return bar;
}

void rows_add_wins(Chart *chart, Lang lang, const Totals *totals) {
    for (Result result = RESULT_VILLAGE; result < RESULT_COUNT; result++) {
        if (result == RESULT_VILLAGE || result == RESULT_WOLVES || totals->wins[result] > 0) {
            rows_add_win(chart, lang, totals, result);
        }
    }
}

void rows_add_lost_moves(Chart *chart, Lang lang, const Totals *totals) {
    for (int fault = 0; fault < AGENT_FAULT_COUNT; fault++) {
        if (totals->lost_moves[fault] > 0) {
            Key cause = key_of("agent.fault", AGENT_FAULT_KEYS[fault], NULL);
            rows_add_sentence(
                chart, ROW_NOTE, lang, "sim.lost_moves",
                ARGS(NUMBER_ARG("count", totals->lost_moves[fault]), KEY_ARG("cause", cause.text)));
        }
    }
}
