// gavel balance: the fairest decks for a table, or the house rules that would even out a deck.
#include "base/memory.h"
#include "cli/deck_options.h"
#include "cli/game_options.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "cli/study.h"
#include "record/words.h"
#include "sim/report.h"
#include "sim/rule_changes.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)MAX_RULE_CHANGES <= (int)MAX_DECKS, "one array holds either list");

typedef struct {
    bool has_deck;
    Board given;       // if he has
    DeckChoice choice; // if not
} Wish;

static bool read_wish(const Call *call, Wish *wish) {
    static const char *const CHOOSING_OPTIONS[] = {"roles", "with", "wolf-count", NULL};
    *wish = (Wish){.has_deck = call_has(call, "board") || call_has(call, "deck")};
    for (const char *const *option = CHOOSING_OPTIONS; *option; option++) {
        if (!call_excludes(call, "board", *option) || !call_excludes(call, "deck", *option)) {
            return false;
        }
    }
    return wish->has_deck ? game_options_board(call, 0, &wish->given)
                          : deck_options_read(call, &wish->choice);
}

// With each --rule, as the other decks have. False if there is none, or it is the host's own.
static bool find_usual(const Call *call, const BalanceReport *report, Board *usual) {
    Error error;
    return board_usual(report->players, usual, &error) &&
           game_options_rules(call, &usual->setup.rules) && setup_check(&usual->setup, NULL) &&
           !(report->given && memcmp(&report->given->setup, &usual->setup, sizeof(Setup)) == 0);
}

static void search(const Study *study, const Wish *wish, BalanceReport *report) {
    const SimPlan *plan = &study->plan;
    Setup *decks = memory_new(MAX_DECKS, sizeof *decks);
    Entrants entrants = {
        .decks = decks,
        .count = wish->has_deck ? rule_changes_list(&wish->given.setup, decks)
                                : decks_list(&wish->choice, plan->seed, decks, &report->sampled),
        .yardsticks = {[YARDSTICK_GIVEN] = report->given ? &report->given->setup : NULL,
                       [YARDSTICK_USUAL] = report->usual ? &report->usual->setup : NULL}};
    ProgressBar bar;
    const char *label = wish->has_deck ? "balance.progress_rules" : "balance.progress";
    balance_search(&report->balance, plan, &entrants,
                   study->games ? study->games : balance_usual_games(entrants.count),
                   progress_bar_start(&bar, catalog_text(report->lang, label)));
    progress_bar_clear(&bar);
    free(decks);
    if (lineup_is_usual(&plan->lineup)) {
        label = catalog_text(report->lang, "balance.progress_experts");
        balance_add_experts(&report->balance, plan, progress_bar_start(&bar, label));
        progress_bar_clear(&bar);
    }
}

static void print_how_to_play(const Call *call, const BalanceReport *report) {
    const Setup *setup = &report->balance.fairest[0].setup;
    output_line(call, "balance.play_it", NULL);
    Buffer line = {0};
    Board built_in;
    HouseRules implied = house_defaults();
    if (report->given && board_by_id(report->given->id, &built_in, &(Error){0})) {
        buffer_printf(&line, "  gavel play --board %s", built_in.id);
        implied = built_in.setup.rules;
    } else {
        buffer_add(&line, "  gavel play --deck \"");
        deck_format(&line, setup);
        buffer_add(&line, "\"");
    }
    report_changed_rules(&line, &implied, &setup->rules, " --rule ", " --rule ");
    buffer_add_char(&line, '\n');
    output_flush(&line);
    buffer_free(&line);
}

static Status present(Study *study, const BalanceReport *report) {
    Chart chart = {0};
    Buffer data = {0};
    balance_report_chart(&chart, report);
    if (study->form == FORM_JSON) {
        balance_report_json(&data, report);
    } else if (study->form == FORM_CSV) {
        balance_report_csv(&data, report);
    }
    Status status = study_finish(study, &chart, &data);
    chart_free(&chart);
    if (study->trouble.mute) {
        return status;
    }
    if (study->form == FORM_TEXT && report->balance.count > 0 &&
        balance_can_advise(&report->balance)) {
        print_how_to_play(study->call, report);
    }
    if (!report->balance.finished) {
        output_note(study->call, "sim.stopped", ARGS(NUMBER_ARG("games", report->balance.games)));
    }
    return status;
}

static Status run(const Call *call) {
    Study study;
    Wish wish = {0};
    if (!study_start(&study, study_read(&study, call) && read_wish(call, &wish))) {
        return STATUS_FAILED;
    }
    BalanceReport report = {.lang = call->lang,
                            .plan = &study.plan,
                            .players = wish.has_deck ? setup_seat_count(&wish.given.setup)
                                                     : wish.choice.players,
                            .given = wish.has_deck ? &wish.given : NULL};
    Board usual;
    report.usual = find_usual(call, &report, &usual) ? &usual : NULL;
    search(&study, &wish, &report);
    return present(&study, &report);
}

const Command BALANCE_COMMAND = {
    .name = "balance",
    .options =
        (const CommandOption[]){
            {.name = "players", .value = "N"},
            {.name = "roles", .value = "ROLE,…", .words = game_options_role_word},
            {.name = "with", .value = "ROLE,…", .words = game_options_role_word},
            {.name = "wolf-count", .value = "N"},
            {.name = "board", .value = "ID|FILE", .words = game_options_board_word},
            {.name = "deck", .value = "CARDS"},
            {.name = "rule",
             .value = "KEY=VALUE",
             .repeats = true,
             .words = game_options_rule_word},
            STUDY_OPTIONS,
            {0}},
    .run = run,
};
