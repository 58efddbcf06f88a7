#include "puzzles/warcraft/scenario_reader.h"

#include "text/fold.h"

#include <limits.h>
#include <string.h>

// Ctrl-Z is how DOS ended a file.
static const bool BLANKS[256] = {
    [' '] = true, ['\t'] = true, ['\n'] = true, ['\v'] = true, ['\f'] = true, [0x1A] = true};

void scenario_reader_start(ScenarioReader *reader, Source *source, int part) {
    *reader = (ScenarioReader){.part = part, .total = -1, .line = 1};
    words_start(&reader->words, source, BLANKS);
}

void scenario_reader_free(ScenarioReader *reader) {
    words_free(&reader->words);
}

// False at the end of the input; if the source failed, the error says so.
static bool next_word(ScenarioReader *reader, char word[static WORD_SIZE]) {
    if (words_next(&reader->words)) {
        reader->line = reader->words.line;
        words_take(&reader->words, word);
        return true;
    }
    if (source_error(reader->words.source)) {
        reader->error = *source_error(reader->words.source);
    }
    return false;
}

static bool looks_whole(const char *word) {
    const char *digits = word + (*word == '-' || *word == '+');
    return *digits && digits[strspn(digits, "0123456789")] == '\0';
}

static bool read_total(ScenarioReader *reader) {
    char word[WORD_SIZE];
    long long total = 0;
    if (!next_word(reader, word)) {
        return !reader->error.key && error_set(&reader->error, 1, "warcraft.empty", NULL);
    }
    if (!fold_number(word, 0, INT_MAX, &total)) {
        return error_set(&reader->error, reader->line, "warcraft.bad_total",
                         ARGS(TEXT_ARG("word", word)));
    }
    reader->total = (int)total;
    return true;
}

static bool read_field(ScenarioReader *reader, const ScenarioField *field) {
    char word[WORD_SIZE];
    long long value = 0;
    Arg number = NUMBER_ARG("case", reader->cases + 1);
    Arg name = KEY_ARG("field", field->name);
    Arg kind = TEXT_ARG("kind", field->kind);
    if (!next_word(reader, word)) {
        return !reader->error.key &&
               error_set(&reader->error, reader->line, "warcraft.cut_short",
                         ARGS(number, name, kind, NUMBER_ARG("total", reader->total)));
    }
    if (!fold_number(word, field->lowest, field->highest, &value)) {
        return error_set(&reader->error, reader->line,
                         looks_whole(word) ? "warcraft.out_of_range" : "warcraft.not_a_number",
                         ARGS(number, name, kind, TEXT_ARG("word", word),
                              NUMBER_ARG("lowest", field->lowest),
                              NUMBER_ARG("highest", field->highest)));
    }
    *field->value = (int)value;
    return true;
}

bool scenario_read(ScenarioReader *reader, Scenario *scenario) {
    if (reader->total < 0 && !read_total(reader)) {
        return false;
    }
    if (reader->cases == reader->total) {
        char word[WORD_SIZE];
        return next_word(reader, word) &&
               error_set(&reader->error, reader->line, "warcraft.left_over",
                         ARGS(TEXT_ARG("word", word), NUMBER_ARG("total", reader->total),
                              NUMBER_ARG("part", reader->part)));
    }
    *scenario = (Scenario){.part = reader->part};
    ScenarioField fields[MAX_SCENARIO_FIELDS];
    int count = scenario_fields(scenario, fields);
    for (int i = 0; i < count; i++) {
        if (!read_field(reader, &fields[i])) {
            return false;
        }
    }
    reader->cases++;
    return true;
}
