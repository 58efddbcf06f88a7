// The reports for people to read.
#include "sim/report.h"

#include "narration/narrator.h"
#include "narration/setup.h"
#include "text/escape.h"

#include <inttypes.h>

enum {
    MAX_DAY_BARS = 12 // later days share the last bar
};

static ChartRow *add_sentence(Chart *chart, RowKind kind, Lang lang, const char *key,
                              const Arg *args) {
    ChartRow *row = chart_add(chart, kind);
    narrate_sentence(&row->text, &(Narrator){.lang = lang}, key, args);
    return row;
}

static void add_lineup(Chart *chart, Lang lang, const SimPlan *plan, uint64_t games) {
    Buffer village = {0};
    Buffer wolves = {0};
    Buffer seed = {0};
    escape_terminal(&village, plan->lineup.village);
    escape_terminal(&wolves, plan->lineup.wolves);
    buffer_printf(&seed, "%" PRIu64, plan->seed);
    add_sentence(chart, ROW_NOTE, lang, "sim.lineup",
                 ARGS(NUMBER_ARG("games", games), TEXT_ARG("village", buffer_text(&village)),
                      TEXT_ARG("wolves", buffer_text(&wolves)),
                      TEXT_ARG("seed", buffer_text(&seed))));
    buffer_free(&village);
    buffer_free(&wolves);
    buffer_free(&seed);
}

// The village and the wolves always have a bar; the others only if they ever won.
static void add_wins(Chart *chart, Lang lang, const Totals *totals) {
    static const ChartInk INKS[RESULT_COUNT] = {
        [RESULT_VILLAGE] = INK_VILLAGE, [RESULT_WOLVES] = INK_WOLVES, [RESULT_LOVERS] = INK_LOVERS};
    for (int result = RESULT_VILLAGE; result < RESULT_COUNT; result++) {
        if (result == RESULT_VILLAGE || result == RESULT_WOLVES || totals->wins[result] > 0) {
            Key key = key_of("sim.result", RESULT_KEYS[result], NULL);
            ChartRow *bar = add_sentence(chart, ROW_BAR, lang, key.text, NULL);
            bar->ink = INKS[result];
            bar->rate = totals_win_rate(totals, (Result)result);
            bar->is_win_rate = true;
        }
    }
}

static void add_agent(Chart *chart, const SimReport *report, int seat) {
    Buffer command = {0};
    escape_terminal(&command, report->plan->lineup.agents[seat]);
    add_sentence(chart, ROW_HEADING, report->lang, "sim.agent",
                 ARGS(NUMBER_ARG("seat", seat), TEXT_ARG("command", buffer_text(&command))));
    buffer_free(&command);
    for (int side = 0; side < DEALT_SIDES; side++) {
        uint64_t games = report->totals.agent_games[seat][side];
        if (games > 0) {
            Key key = key_of("sim.agent", RESULT_KEYS[DEALT_SIDE_TEAMS[side]], NULL);
            ChartRow *bar = add_sentence(chart, ROW_BAR, report->lang, key.text,
                                         ARGS(NUMBER_ARG("games", games)));
            bar->ink = DEALT_SIDE_TEAMS[side] == RESULT_WOLVES ? INK_WOLVES : INK_VILLAGE;
            bar->rate = rate_of(report->totals.agent_wins[seat][side], games);
            bar->is_win_rate = true;
        }
    }
}

static void add_lengths(Chart *chart, Lang lang, const Totals *totals) {
    char mean[16];
    snprintf(mean, sizeof mean, "%.1f", totals_mean_days(totals));
    add_sentence(chart, ROW_HEADING, lang, "sim.lengths", ARGS(TEXT_ARG("mean", mean)));
    uint64_t left = totals->games;
    for (int day = 1, bars = 0; day <= MAX_DAYS && left > 0; day++) {
        uint64_t games = totals->ended_on[day];
        if (bars == 0 && games == 0) {
            continue;
        }
        bool is_rest = games < left && (++bars == MAX_DAY_BARS || left * 200 < totals->games);
        games = is_rest ? left : games;
        left -= games;
        add_sentence(chart, ROW_BAR, lang, is_rest ? "sim.day_or_later" : "sim.day",
                     ARGS(NUMBER_ARG("day", day)))
            ->rate = rate_of(games, totals->games);
    }
}

static void add_survival(Chart *chart, Lang lang, const Totals *totals) {
    add_sentence(chart, ROW_HEADING, lang, "sim.survival", NULL);
    for (int role_class = CLASS_COUNT - 1; role_class >= 0; role_class--) {
        FOR_EACH_ROLE (role) {
            if (totals->dealt[role] > 0 && (int)ROLES[role].role_class == role_class) {
                Key key = key_of("role", ROLES[role].key, NULL);
                ChartRow *bar = add_sentence(chart, ROW_BAR, lang, key.text, NULL);
                bar->ink = ROLES[role].wins_with == RESULT_WOLVES ? INK_WOLVES : INK_VILLAGE;
                bar->rate = rate_of(totals->survived[role], totals->dealt[role]);
            }
        }
    }
}

static void add_lost_moves(Chart *chart, Lang lang, const Totals *totals) {
    for (int fault = 0; fault < AGENT_FAULT_COUNT; fault++) {
        if (totals->lost_moves[fault] > 0) {
            Key cause = key_of("agent.fault", AGENT_FAULT_KEYS[fault], NULL);
            add_sentence(
                chart, ROW_NOTE, lang, "sim.lost_moves",
                ARGS(NUMBER_ARG("count", totals->lost_moves[fault]), KEY_ARG("cause", cause.text)));
        }
    }
}

void sim_report_chart(Chart *chart, const SimReport *report) {
    Lang lang = report->lang;
    if (report->title[0]) {
        escape_terminal(&chart_add(chart, ROW_TITLE)->text, report->title);
    }
    narrate_deck(&chart_add(chart, report->title[0] ? ROW_NOTE : ROW_TITLE)->text, lang,
                 report->setup);
    narrate_rules(&chart_add(chart, ROW_NOTE)->text, lang, report->setup);
    add_lineup(chart, lang, report->plan, report->totals.games);
    if (report->totals.games > 0) {
        add_sentence(chart, ROW_HEADING, lang, "sim.wins", NULL);
        add_wins(chart, lang, &report->totals);
        FOR_EACH_SEAT (seat, lineup_agent_seats(&report->plan->lineup)) {
            add_agent(chart, report, seat);
        }
        add_lengths(chart, lang, &report->totals);
        add_survival(chart, lang, &report->totals);
    }
    add_lost_moves(chart, lang, &report->totals);
    add_sentence(chart, ROW_NOTE, lang, report_caveat_key(&report->plan->lineup), NULL);
}

void balance_report_chart(Chart *chart, const BalanceReport *report) {
    Lang lang = report->lang;
    const Balance *balance = &report->balance;
    add_sentence(chart, ROW_TITLE, lang, "balance.title",
                 ARGS(NUMBER_ARG("players", report->players)));
    if (balance->count > 0) {
        narrate_rules(&chart_add(chart, ROW_NOTE)->text, lang, &balance->fairest[0].setup);
    }
    add_sentence(chart, ROW_NOTE, lang, report->sampled ? "balance.sampled" : "balance.tried",
                 ARGS(NUMBER_ARG("decks", balance->decks)));
    add_lineup(chart, lang, report->plan, balance->games);
    add_sentence(chart, ROW_HEADING, lang, "sim.wins", NULL);
    Totals all = {0};
    for (size_t i = 0; i < balance->count; i++) {
        const Contender *deck = &balance->fairest[i];
        Buffer *caption = &chart_add(chart, ROW_CAPTION)->text;
        buffer_printf(caption, "%d. ", (int)i + 1);
        narrate_deck(caption, lang, &deck->setup);
        add_wins(chart, lang, &deck->totals);
        totals_add(&all, &deck->totals);
    }
    add_lost_moves(chart, lang, &all);
    add_sentence(chart, ROW_NOTE, lang, report_caveat_key(&report->plan->lineup), NULL);
}
