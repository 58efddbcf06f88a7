#include "cli/study.h"

#include "agents/agent.h"
#include "cli/game_options.h"
#include "cli/output.h"
#include "narration/narrator.h"
#include "system/console.h"
#include "system/entropy.h"
#include "system/interrupt.h"
#include "text/fold.h"
#include "text/suggest.h"

#include <string.h>

enum {
    SEED_LIMIT = 1000000000, // short enough to type, and for a spreadsheet to keep every digit
};

const char *study_bot_word(int index) {
    return BOT_KINDS[index];
}

static void refuse_bot(const Call *call, const char *option, const char *typed) {
    long long count = 0;
    if (strcmp(option, "wolves") == 0 && fold_number(typed, 0, MAX_SEATS, &count)) {
        output_fail(call, "sim.counted_wolves", NULL);
        return;
    }
    Suggestion suggestion = {.typed = typed};
    Buffer choices = {0};
    for (const char *const *kind = BOT_KINDS; *kind; kind++) {
        suggest_consider(&suggestion, *kind);
        buffer_printf(&choices, "%s, ", *kind);
    }
    buffer_add(&choices, "exec:COMMAND");
    output_fail(call, suggestion.best ? "sim.mistyped_bot" : "sim.unknown_bot",
                ARGS(TEXT_ARG("typed", typed), TEXT_ARG("option", option),
                     TEXT_ARG("meant", suggestion.best ? suggestion.best : ""),
                     TEXT_ARG("choices", buffer_text(&choices))));
    buffer_free(&choices);
}

static bool read_player(const Call *call, const char *option, const char **player) {
    const char *typed = call_value(call, option);
    *player = typed ? typed : BOT_USUAL;
    const char *command = agent_command(*player);
    if (command && !command[0]) {
        output_fail(call, "sim.empty_command", NULL);
    }
    if (command) {
        return command[0] != '\0';
    }
    for (const char *const *kind = BOT_KINDS; *kind; kind++) {
        if (fold_equal(*player, *kind)) {
            *player = *kind;
            return true;
        }
    }
    refuse_bot(call, option, *player);
    return false;
}

static bool read_form(const Call *call, ReportForm *form) {
    static const char *const FILE_OPTIONS[] = {"svg", "records", NULL};
    *form = call_has(call, "csv") ? FORM_CSV : FORM_TEXT;
    *form = call_has(call, "json") ? FORM_JSON : *form;
    for (const char *const *option = FILE_OPTIONS; *option; option++) {
        const char *path = call_value(call, *option);
        if (path && strcmp(path, "-") == 0) {
            if (*form != FORM_TEXT) {
                return output_refuse(call, "sim.two_outputs", ARGS(TEXT_ARG("option", *option)));
            }
            *form = FORM_NONE;
        }
    }
    return call_excludes(call, "json", "csv");
}

bool study_read(Study *study, const Call *call) {
    *study = (Study){.call = call};
    SimPlan *plan = &study->plan;
    plan->cluster = call->context ? call->context : &CLUSTER_OF_ONE;
    plan->trouble = &study->trouble;
    plan->seed = entropy_below(SEED_LIMIT);
    long long games = 0;
    long long seconds = AGENT_USUAL_SECONDS;
    if (!read_player(call, "village", &plan->lineup.village) ||
        !read_player(call, "wolves", &plan->lineup.wolves) ||
        !game_options_agents(call, plan->lineup.agents) ||
        !call_number(call, "games", 1, STUDY_MAX_GAMES, &games) ||
        !call_number(call, "agent-timeout", 1, AGENT_MOST_SECONDS, &seconds) ||
        !call_seed(call, &plan->seed) || !call_threads(call, &plan->threads) ||
        !read_form(call, &study->form)) {
        return false;
    }
    study->games = (uint64_t)games;
    plan->lineup.lang = call->lang;
    plan->lineup.agent_seconds = (int)seconds;
    plan->lineup.on_silence = losses_print;
    // Each thread would start a program for each seat; and MPI is run with a rank for each core.
    if (!call_has(call, "threads") && (lineup_has_agent(&plan->lineup) || call->context)) {
        plan->threads = 1;
    }
    return true;
}

static bool open_file(const Study *study, const char *option, FILE **file) {
    const char *path = call_value(study->call, option);
    if (!path || study->plan.cluster->rank != 0) {
        return true;
    }
    *file = output_open(study->call, path);
    return *file != NULL;
}

static bool close_file(const Study *study, const char *option, FILE *file) {
    return !file || output_close(study->call, call_value(study->call, option), file);
}

static bool close_files(const Study *study) {
    bool svg_saved = close_file(study, "svg", study->svg);
    return close_file(study, "records", study->records) && svg_saved;
}

bool study_start(Study *study, bool ready) {
    const Cluster *cluster = study->plan.cluster;
    ready = ready && open_file(study, "svg", &study->svg) &&
            open_file(study, "records", &study->records);
    if (cluster_total(cluster, !ready) > 0) {
        if (ready) {
            output_fail(study->call, "sim.rank_failed", NULL);
        }
        close_files(study);
        return false;
    }
    study->plan.seed = cluster_total(cluster, cluster->rank == 0 ? study->plan.seed : 0);
    interrupt_catch();
    return true;
}

// The wins of a side whose every move was lost would pass for the program's.
static bool agents_played(const Study *study) {
    const AgentTrouble *trouble = &study->trouble;
    if (trouble->first_wrong.key) {
        output_error(study->call, catalog_text(study->call->lang, "sim.first_wrong"),
                     &trouble->first_wrong);
    }
    if (trouble->mute) {
        Key cause = key_of("agent.fault", AGENT_FAULT_KEYS[trouble->cause], NULL);
        output_fail(study->call, "sim.agent_never_played",
                    ARGS(TEXT_ARG("command", trouble->mute), KEY_ARG("cause", cause.text)));
    }
    return !trouble->mute;
}

Status study_finish(Study *study, const Chart *chart, Buffer *data) {
    if (!agents_played(study)) {
        buffer_free(data);
        close_files(study);
        return STATUS_FAILED;
    }
    if (study->form == FORM_TEXT) {
        chart_draw_text(data, chart, console_size(stdout).columns, console_has_colour(stdout));
    }
    output_flush(data);
    if (study->svg) {
        chart_draw_svg(data, chart);
        fwrite(data->data, 1, data->length, study->svg);
    }
    buffer_free(data);
    return close_files(study) ? STATUS_DONE : STATUS_FAILED;
}
