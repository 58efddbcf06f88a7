// gavel balance: the fairest decks for a table.
#include "base/memory.h"
#include "cli/deck_options.h"
#include "cli/game_options.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "cli/study.h"
#include "record/words.h"
#include "sim/report.h"

#include <stdlib.h>

static void search(const Study *study, const DeckChoice *choice, Setup *decks,
                   BalanceReport *report) {
    size_t count = decks_list(choice, study->plan.seed, decks, &report->sampled);
    ProgressBar bar;
    Simulator *simulator = simulator_new(&study->plan);
    balance_search(&report->balance, simulator, decks, count,
                   study->games ? study->games : balance_usual_games(count),
                   progress_bar_start(&bar, catalog_text(report->lang, "balance.progress")));
    simulator_free(simulator);
    progress_bar_clear(&bar);
}

static void print_how_to_play(const Call *call, const Setup *setup) {
    output_line(call, "balance.play_it", NULL);
    Buffer line = {0};
    buffer_add(&line, "  gavel play --deck \"");
    deck_format(&line, setup);
    buffer_add(&line, "\"");
    report_changed_rules(&line, &setup->rules, " --rule ", " --rule ");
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
    if (study->form == FORM_TEXT && report->balance.count > 0) {
        print_how_to_play(study->call, &report->balance.fairest[0].setup);
    }
    if (!report->balance.finished) {
        output_note(study->call, "sim.stopped", ARGS(NUMBER_ARG("games", report->balance.games)));
    }
    return status;
}

static Status run(const Call *call) {
    Study study;
    DeckChoice choice = {0};
    Setup *decks = memory_new(MAX_DECKS, sizeof *decks);
    Status status = STATUS_FAILED;
    if (study_start(&study, study_read(&study, call) && deck_options_read(call, &choice))) {
        BalanceReport report = {.lang = call->lang, .plan = &study.plan, .players = choice.players};
        search(&study, &choice, decks, &report);
        status = present(&study, &report);
    }
    free(decks);
    return status;
}

const Command BALANCE_COMMAND = {
    .name = "balance",
    .options =
        (const CommandOption[]){
            {.name = "players", .value = "N"},
            {.name = "roles", .value = "ROLE,…", .words = game_options_role_word},
            {.name = "with", .value = "ROLE,…", .words = game_options_role_word},
            {.name = "wolf-count", .value = "N"},
            {.name = "rule",
             .value = "KEY=VALUE",
             .repeats = true,
             .words = game_options_rule_word},
            STUDY_OPTIONS,
            {0}},
    .run = run,
};
