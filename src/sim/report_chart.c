// The report of `sim` for people to read.
#include "sim/report.h"

#include "narration/narrator.h"
#include "narration/setup.h"
#include "sim/rows.h"
#include "text/escape.h"

enum {
    MAX_DAY_BARS = 12 // later days share the last bar
};

static void add_agent(Chart *chart, const SimReport *report, int seat) {
    Buffer command = {0};
    escape_terminal(&command, report->plan->lineup.agents[seat]);
    rows_add_sentence(chart, ROW_HEADING, report->lang, "sim.agent",
                      ARGS(NUMBER_ARG("seat", seat), TEXT_ARG("command", buffer_text(&command))));
    buffer_free(&command);
    for (int side = 0; side < DEALT_SIDES; side++) {
        uint64_t games = report->totals.agent_games[seat][side];
        if (games > 0) {
            Key key = key_of("sim.agent", RESULT_KEYS[DEALT_SIDE_TEAMS[side]], NULL);
            ChartRow *bar = rows_add_sentence(chart, ROW_BAR, report->lang, key.text,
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
    rows_add_sentence(chart, ROW_HEADING, lang, "sim.lengths", ARGS(TEXT_ARG("mean", mean)));
    uint64_t left = totals->games;
    for (int day = 1, bars = 0; day <= MAX_DAYS && left > 0; day++) {
        uint64_t games = totals->ended_on[day];
        if (bars == 0 && games == 0) {
            continue;
        }
        bool is_rest = games < left && (++bars == MAX_DAY_BARS || left * 200 < totals->games);
        games = is_rest ? left : games;
        left -= games;
        rows_add_sentence(chart, ROW_BAR, lang, is_rest ? "sim.day_or_later" : "sim.day",
                          ARGS(NUMBER_ARG("day", day)))
            ->rate = rate_of(games, totals->games);
    }
}

static void add_survival(Chart *chart, Lang lang, const Totals *totals) {
    rows_add_sentence(chart, ROW_HEADING, lang, "sim.survival", NULL);
    for (int role_class = CLASS_COUNT - 1; role_class >= 0; role_class--) {
        FOR_EACH_ROLE (role) {
            if (totals->dealt[role] > 0 && (int)ROLES[role].role_class == role_class) {
                Key key = key_of("role", ROLES[role].key, NULL);
                ChartRow *bar = rows_add_sentence(chart, ROW_BAR, lang, key.text, NULL);
                bar->ink = ROLES[role].wins_with == RESULT_WOLVES ? INK_WOLVES : INK_VILLAGE;
                bar->rate = rate_of(totals->survived[role], totals->dealt[role]);
            }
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
    rows_add_lineup(chart, lang, report->plan, report->totals.games);
    if (report->totals.games > 0) {
        rows_add_sentence(chart, ROW_HEADING, lang, "sim.wins", NULL);
        rows_add_wins(chart, lang, &report->totals);
        FOR_EACH_SEAT (seat, lineup_agent_seats(&report->plan->lineup)) {
            add_agent(chart, report, seat);
        }
        add_lengths(chart, lang, &report->totals);
        add_survival(chart, lang, &report->totals);
    }
    rows_add_lost_moves(chart, lang, &report->totals);
    rows_add_sentence(chart, ROW_NOTE, lang, report_caveat_key(&report->plan->lineup), NULL);
}
