// The puzzles, for an input and an output that have been pasted.
#include "browser/call.h"
#include "puzzles/check/difference.h"
#include "puzzles/credibility/game.h"
#include "puzzles/warcraft/explain.h"
#include "room/fields.h"
#include "json/writer.h"

#include <limits.h>

enum {
    MOST_INPUT_BYTES = 100 * 1000,
    MOST_OUTPUT_BYTES = 8 * 1000 * 1000,
    NO_WRAP = 10000, // the page wraps the sentences itself
};

typedef struct {
    Source *source;
    CaseReader reader;
} PastedInput;

static bool read_problem(PageCall *call, const Problem **problem) {
    int part = 0;
    bool read = field_number(call->fields, "part", 0, PROBLEM_COUNT - 1, &part, &call->denial);
    *problem = &PROBLEMS[part];
    return read;
}

static Source *open_text(PageCall *call, const char *field, size_t most) {
    const char *text = NULL;
    return field_text(call->fields, field, &text, &call->denial) &&
                   call_allows_size(call, strlen(text), most)
               ? source_from_memory(text, strlen(text), ENCODING_UTF8)
               : NULL;
}

static bool open_input(PageCall *call, PastedInput *input) {
    const Problem *problem = NULL;
    input->source =
        read_problem(call, &problem) ? open_text(call, "input", MOST_INPUT_BYTES) : NULL;
    if (input->source) {
        case_reader_start(&input->reader, problem, input->source);
    }
    return input->source != NULL;
}

static void close_input(PastedInput *input) {
    case_reader_free(&input->reader);
    source_free(input->source);
}

bool call_example(PageCall *call) {
    const Problem *problem = NULL;
    if (!read_problem(call, &problem)) {
        return false;
    }
    write_json(call->answer, "{'input':%s}", problem->example);
    return true;
}

static void explain_case(Buffer *out, Lang lang, const Problem *problem, const PuzzleCase *one,
                         int number) {
    if (problem->part == CREDIBILITY_GAME) {
        bool village_wins = credibility_play(&one->deal, out);
        buffer_add(out, village_wins ? "true\n" : "false\n");
        return;
    }
    Printer printer;
    printer_start(&printer, printer_to_buffer, out);
    Explainer explainer = {&printer, lang, "", ""};
    warcraft_play(&one->scenario, number,
                  &(WarOutput){&printer, MORALE_PRINTF, explain_note, &explainer});
    printer_flush(&printer);
}

// Reads every case, and explains the one that `case` numbers.
bool call_solve(PageCall *call) {
    PastedInput input;
    int wanted = 0;
    if (!field_number(call->fields, "case", 1, INT_MAX, &wanted, &call->denial) ||
        !open_input(call, &input)) {
        return false;
    }
    Buffer text = {0};
    int cases = 0;
    for (PuzzleCase one; case_read(&input.reader, &one);) {
        if (++cases == wanted) {
            explain_case(&text, call->petition.lang, input.reader.problem, &one, cases);
        }
    }
    const Error *error = case_reader_error(&input.reader);
    bool solved = !error || call_fail(call, error);
    if (solved) {
        write_json(call->answer, "{'cases':%d,'text':%s}", cases, buffer_text(&text));
    }
    buffer_free(&text);
    close_input(&input);
    return solved;
}

static void write_comparison(PageCall *call, const Check *check) {
    ReportPage page = {.lang = call->petition.lang, .columns = NO_WRAP, "", "", "", ""};
    Fault fault = check->failure.fault;
    if (fault != FAULT_NONE) {
        difference_show(&page, check);
    }
    if (fault == FAULT_WRONG) {
        difference_explain(&page, check);
    }
    write_json(call->answer, "{'cases':%d,'wrong':%d,'text':%t}", (int)check->tried[ORIGIN_INPUT],
               check->failure.first_number, &page.text);
}

// `wrong` is the first case whose output differs, or 0.
bool call_compare(PageCall *call) {
    PastedInput input;
    if (!open_input(call, &input)) {
        return false;
    }
    Source *output = open_text(call, "output", MOST_OUTPUT_BYTES);
    Check check = {.problem = input.reader.problem};
    bool compared = output && (check_saved_output(&check, &input.reader, output) ||
                               call_fail(call, &check.error));
    if (compared) {
        write_comparison(call, &check);
    }
    check_free(&check);
    source_free(output);
    close_input(&input);
    return compared;
}
