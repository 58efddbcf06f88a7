// The report of `balance` for people to read.
#include "sim/report.h"

#include "narration/narrator.h"
#include "narration/setup.h"
#include "sim/fairness.h"
#include "sim/rows.h"
#include "sim/rule_changes.h"
#include "text/escape.h"

#include <string.h>

static void add_bots_win(Chart *chart, Lang lang, const Totals *totals, Result result,
                         const char *bot) {
    catalog_format(&rows_add_win(chart, lang, totals, result)->text, lang, "balance.among",
                   ARGS(TEXT_ARG("bot", bot)));
}

// Beside the experts' bars, the wolves' are left out when they would only mirror the village's.
static void add_bars(Chart *chart, Lang lang, const Contender *deck) {
    const Totals *totals = &deck->totals;
    if (deck->expert.games == 0) {
        rows_add_wins(chart, lang, totals);
        return;
    }
    bool has_third_result =
        totals->wins[RESULT_VILLAGE] + totals->wins[RESULT_WOLVES] < totals->games;
    for (Result result = RESULT_VILLAGE; result < RESULT_COUNT; result++) {
        if (result == RESULT_VILLAGE || (has_third_result && totals->wins[result] > 0)) {
            add_bots_win(chart, lang, totals, result, BOT_USUAL);
            add_bots_win(chart, lang, &deck->expert, result, BOT_STRONGEST);
        }
    }
}

static Key title_key(const BalanceReport *report, const char *subject) {
    return key_of("balance", subject, balance_can_advise(&report->balance) ? NULL : "rough");
}

static void add_search_head(Chart *chart, const BalanceReport *report) {
    Lang lang = report->lang;
    const Balance *balance = &report->balance;
    rows_add_sentence(chart, ROW_TITLE, lang, title_key(report, "title").text,
                      ARGS(NUMBER_ARG("players", report->players)));
    if (balance->count > 0) {
        narrate_rules(&chart_add(chart, ROW_NOTE)->text, lang, &balance->fairest[0].setup);
    }
    rows_add_sentence(chart, ROW_NOTE, lang, report->sampled ? "balance.sampled" : "balance.tried",
                      ARGS(NUMBER_ARG("decks", balance->decks)));
}

static void add_given_head(Chart *chart, const BalanceReport *report) {
    Lang lang = report->lang;
    Buffer title = {0};
    escape_terminal(&title, report->given->title[lang]);
    rows_add_sentence(chart, ROW_TITLE, lang,
                      title_key(report, title.length > 0 ? "title_board" : "title_deck").text,
                      ARGS(TEXT_ARG("title", buffer_text(&title))));
    buffer_free(&title);
    narrate_deck(&chart_add(chart, ROW_NOTE)->text, lang, &report->given->setup);
    narrate_rules(&chart_add(chart, ROW_NOTE)->text, lang, &report->given->setup);
    rows_add_sentence(chart, ROW_NOTE, lang, "balance.tried_rules",
                      ARGS(NUMBER_ARG("changes", report->balance.decks)));
}

static void describe_change(Buffer *out, Lang lang, const Setup *given, const Setup *change) {
    const HouseRule *rule = rule_changes_which(given, change);
    narrate_rule(out, lang, &change->rules, rule);
    buffer_add(out, "\n--rule ");
    report_rule(out, &change->rules, rule);
}

static bool is_usual(const BalanceReport *report, size_t rank) {
    return report->usual &&
           memcmp(&report->usual->setup, &report->balance.fairest[rank].setup, sizeof(Setup)) == 0;
}

static void add_ranked(Chart *chart, const BalanceReport *report, size_t rank) {
    const Contender *deck = &report->balance.fairest[rank];
    Buffer *caption = &chart_add(chart, ROW_CAPTION)->text;
    buffer_printf(caption, "%d. ", (int)rank + 1);
    if (report->given) {
        describe_change(caption, report->lang, &report->given->setup, &deck->setup);
    } else {
        narrate_deck(caption, report->lang, &deck->setup);
    }
    if (is_usual(report, rank)) {
        catalog_format(caption, report->lang, "balance.is_usual",
                       ARGS(TEXT_ARG("id", report->usual->id)));
    }
    add_bars(chart, report->lang, deck);
}

static void add_usual(Chart *chart, const BalanceReport *report) {
    Lang lang = report->lang;
    const Board *usual = report->usual;
    rows_add_sentence(chart, ROW_HEADING, lang, "balance.usual",
                      ARGS(TEXT_ARG("title", usual->title[lang]), TEXT_ARG("id", usual->id)));
    Buffer *caption = &chart_add(chart, ROW_CAPTION)->text;
    narrate_deck(caption, lang, &usual->setup);
    if (report->given) { // else its rules are those of every deck above
        buffer_add_char(caption, '\n');
        narrate_rules(caption, lang, &usual->setup);
    }
    add_bars(chart, lang, &report->balance.yardsticks[YARDSTICK_USUAL]);
}

static const char *verdict_key(const Balance *balance) {
    if (fairness_is_even(&balance->yardsticks[YARDSTICK_GIVEN].totals)) {
        return "balance.even_already";
    }
    if (balance->count == 0) {
        return "balance.no_rule_helps";
    }
    return fairness_is_even(&balance->fairest[0].totals) ? "balance.rule_evens"
                                                         : "balance.rule_helps";
}

static bool usual_will_do(const Balance *balance) {
    const Totals *usual = &balance->yardsticks[YARDSTICK_USUAL].totals;
    return usual->games > 0 && balance->count > 0 &&
           !fairness_is_clearly_better(&balance->fairest[0].totals, usual);
}

static void add_closing_notes(Chart *chart, const BalanceReport *report) {
    const Balance *balance = &report->balance;
    Totals all = {0};
    uint64_t experts_games = 0;
    for (size_t i = 0; i < balance->count; i++) {
        totals_add(&all, &balance->fairest[i].totals);
        experts_games += balance->fairest[i].expert.games;
    }
    for (Yardstick kind = 0; kind < YARDSTICK_COUNT; kind++) {
        totals_add(&all, &balance->yardsticks[kind].totals);
        experts_games += balance->yardsticks[kind].expert.games;
    }
    rows_add_lost_moves(chart, report->lang, &all);
    rows_add_sentence(chart, ROW_NOTE, report->lang, report_caveat_key(&report->plan->lineup),
                      NULL);
    if (experts_games > 0) {
        rows_add_sentence(chart, ROW_NOTE, report->lang, "balance.experts", NULL);
    }
    if (balance->finished && !balance_can_advise(balance)) {
        rows_add_sentence(chart, ROW_HEADING, report->lang, "balance.too_few",
                          ARGS(NUMBER_ARG("games", balance_final_games(balance))));
    } else if (report->given && balance->finished) {
        rows_add_sentence(chart, ROW_HEADING, report->lang, verdict_key(balance),
                          ARGS(NUMBER_ARG("players", report->players)));
    } else if (balance->finished && usual_will_do(balance)) {
        rows_add_sentence(chart, ROW_HEADING, report->lang,
                          is_usual(report, 0) ? "balance.usual_first" : "balance.keep_usual",
                          ARGS(TEXT_ARG("id", report->usual->id)));
    }
}

void balance_report_chart(Chart *chart, const BalanceReport *report) {
    Lang lang = report->lang;
    const Balance *balance = &report->balance;
    if (report->given) {
        add_given_head(chart, report);
    } else {
        add_search_head(chart, report);
    }
    rows_add_lineup(chart, lang, report->plan, balance->games);
    rows_add_sentence(chart, ROW_HEADING, lang, "sim.wins", NULL);
    if (balance->yardsticks[YARDSTICK_GIVEN].totals.games > 0) {
        rows_add_sentence(chart, ROW_CAPTION, lang, "balance.as_it_is", NULL);
        add_bars(chart, lang, &balance->yardsticks[YARDSTICK_GIVEN]);
    }
    bool usual_is_ranked = false;
    for (size_t rank = 0; rank < balance->count; rank++) {
        add_ranked(chart, report, rank);
        usual_is_ranked |= is_usual(report, rank);
    }
    if (balance->yardsticks[YARDSTICK_USUAL].totals.games > 0 && !usual_is_ranked) {
        add_usual(chart, report);
    }
    add_closing_notes(chart, report);
}
