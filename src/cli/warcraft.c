// gavel warcraft: the judge's exact output for one of the four parts.
#include "cli/output.h"
#include "cli/puzzle_input.h"
#include "puzzles/warcraft/explain.h"
#include "text/fold.h"

static bool print(void *context, const char *bytes, size_t length) {
    (void)context;
    return fwrite(bytes, 1, length, stdout) == length && fflush(stdout) == 0;
}

static Status answer_input(const Call *call, int part, MoraleRounding rounding, Input *input) {
    Printer printer;
    printer_start(&printer, print, NULL);
    Explainer explainer = {&printer, call->lang, output_style(stdout, STYLE_DIM),
                           output_style(stdout, STYLE_PLAIN)};
    WarOutput output = {&printer, rounding, call_has(call, "explain") ? explain_note : NULL,
                        &explainer};
    ScenarioReader reader;
    scenario_reader_start(&reader, input->source, part);
    for (Scenario scenario; !printer.refused && scenario_read(&reader, &scenario);) {
        warcraft_play(&scenario, reader.cases, &output);
        // Someone who is typing sees each answer at once, and need not end the input.
        if (input->is_terminal && printer_flush(&printer) && reader.cases == reader.total) {
            break;
        }
    }
    printer_flush(&printer);
    scenario_reader_free(&reader);
    return reader.error.key ? output_error(call, input->name, &reader.error) : STATUS_DONE;
}

static Status run(const Call *call) {
    long long part = 0;
    int rounding = MORALE_PRINTF;
    if (!fold_number(call->operands[0], 1, WARCRAFT_PARTS, &part)) {
        return output_fail(call, "warcraft.bad_part", ARGS(TEXT_ARG("typed", call->operands[0])));
    }
    if (!call_choice(call, "morale", &rounding)) {
        return STATUS_FAILED;
    }
    const char *path = call->operand_count > 1 ? call->operands[1] : NULL;
    bool example = call_has(call, "example");
    if (example && path) {
        return output_fail(call, "puzzles.needless_file", ARGS(TEXT_ARG("option", "example")));
    }
    Input input;
    if (example) {
        input = puzzle_example(call, &PROBLEMS[part]);
    } else if (!input_open(call, path, &input)) {
        return STATUS_FAILED;
    }
    puzzle_prompt(call, &PROBLEMS[part], &input);
    Status status = answer_input(call, (int)part, rounding, &input);
    input_close(&input);
    return status;
}

static const char *part_name(int index) {
    static const char *const NAMES[] = {"1", "2", "3", "4", NULL};
    return NAMES[index];
}

const Command WARCRAFT_COMMAND = {
    .name = "warcraft",
    .operands = "PART [FILE]",
    .min_operands = 1,
    .max_operands = 2,
    .words = part_name,
    .options =
        (const CommandOption[]){
            {.name = "explain"},
            {.name = "example"},
            {.name = "morale", .value = "printf|windows"}, // in the order of MoraleRounding
            {0},
        },
    .run = run,
};
