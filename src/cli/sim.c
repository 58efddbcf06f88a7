// gavel sim: bots play one board many times.
#include "cli/game_options.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "cli/study.h"
#include "sim/report.h"

enum {
    USUAL_PLAYERS = 12,
    USUAL_GAMES = 10000,
    USUAL_AGENT_GAMES = 10, // an agent's every move may cost seconds, and money
};

static void play(const Study *study, SimReport *report) {
    uint64_t usual = lineup_has_agent(&study->plan.lineup) ? USUAL_AGENT_GAMES : USUAL_GAMES;
    ProgressBar bar;
    SimJob job = {.setup = report->setup,
                  .games = study->games ? study->games : usual,
                  .recorded = call_has(study->call, "records"),
                  .records = study->records,
                  .progress = progress_bar_start(&bar, catalog_text(report->lang, "sim.progress"))};
    Simulator *simulator = simulator_new(&study->plan);
    report->finished = simulator_run(simulator, &job, &report->totals);
    simulator_free(simulator);
    progress_bar_clear(&bar);
}

static bool agents_fit(const Study *study, const Board *board) {
    int last = seats_last(lineup_agent_seats(&study->plan.lineup));
    int seats = setup_seat_count(&board->setup);
    if (last > seats) {
        output_fail(study->call, "sim.agent_seat",
                    ARGS(NUMBER_ARG("seat", last), NUMBER_ARG("seats", seats)));
    }
    return last <= seats;
}

static Status run(const Call *call) {
    Study study;
    Board board;
    if (!study_start(&study, study_read(&study, call) &&
                                 game_options_board(call, USUAL_PLAYERS, &board) &&
                                 agents_fit(&study, &board))) {
        return STATUS_FAILED;
    }
    SimReport report = {.lang = call->lang,
                        .plan = &study.plan,
                        .title = board.title[call->lang],
                        .setup = &board.setup};
    play(&study, &report);

    Chart chart = {0};
    Buffer data = {0};
    sim_report_chart(&chart, &report);
    if (study.form == FORM_JSON) {
        sim_report_json(&data, &report);
    } else if (study.form == FORM_CSV) {
        sim_report_csv(&data, &report);
    }
    Status status = study_finish(&study, &chart, &data);
    chart_free(&chart);
    if (!report.finished && !study.trouble.mute) {
        output_note(call, "sim.stopped", ARGS(NUMBER_ARG("games", report.totals.games)));
    }
    return status;
}

const Command SIM_COMMAND = {
    .name = "sim",
    .options = (const CommandOption[]){STUDY_OPTIONS,
                                       {.name = "agent", .value = "SEAT=COMMAND", .repeats = true},
                                       {.name = "records", .value = "FILE"},
                                       {0}},
    .shared = &GAME_OPTIONS,
    .run = run,
};
