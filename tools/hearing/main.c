// gavel-fit-hearing: fits the weights of src/hearing, cross-validates them, and scores typed lines.
// A developer's tool, so it speaks only English.
#include "base/memory.h"
#include "hearing/weights.h"
#include "packing.h"
#include "patterns.h"
#include "scoring.h"
#include "speeches.h"
#include "text/catalog.h"

#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "usage: gavel-fit-hearing fit WEIGHTS.bin FILE...   writes weights\n"
    "       gavel-fit-hearing validate FILE...          cross-validates on the records\n"
    "       gavel-fit-hearing score FILE...             tries this build's weights on lines\n"
    "       gavel-fit-hearing misses FILE...            and lists each miss\n"
    "A FILE holds records (.ww), lines (.tsv) or patterns (.txt).\n";

enum {
    EXIT_MISSED = 1,
    EXIT_TROUBLE = 2,
    LINE_COPIES = 10, // so that a line weighs about as much as one wording of a pattern
};

static bool read_file(Examples *examples, const char *path, int line_copies) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    const char *ending = strrchr(path, '.') ? strrchr(path, '.') : "";
    Source *source = source_from_file(file, ENCODING_AUTO);
    Error error;
    size_t before = examples->count;
    bool done = strcmp(ending, ".tsv") == 0
                    ? examples_read_lines(examples, source, line_copies, &error)
                : strcmp(ending, ".txt") == 0 ? patterns_read(examples, source, &error)
                                              : speeches_read(examples, source, &error);
    const Error *fault = done ? source_error(source) : &error;
    if (fault) {
        Buffer text = {0};
        catalog_format_error(&text, LANG_EN, fault);
        fprintf(stderr, "%s:%ld: %s\n", path, fault->line, buffer_text(&text));
        buffer_free(&text);
    } else if (examples->count == before) {
        fprintf(stderr, "%s: nothing is said in it\n", path);
    }
    source_free(source);
    fclose(file);
    return !fault && examples->count > before;
}

static Buffer fit(const Lessons *lessons, int held_out) {
    WeightRow *rows = training_fit(lessons, held_out, MAX_WEIGHTS);
    Buffer packed = {0};
    weights_pack(&packed, lessons, rows);
    free(rows);
    return packed;
}

static bool write_weights(const char *path, const Lessons *lessons) {
    Buffer packed = fit(lessons, NO_FOLD);
    FILE *file = fopen(path, "wb");
    bool done = file && fwrite(packed.data, packed.length, 1, file) == 1;
    if (!file || fclose(file) != 0 || !done) {
        perror(path);
        done = false;
    } else {
        printf("%zu examples, %zu bytes of weights\n", lessons->count, packed.length);
    }
    buffer_free(&packed);
    return done;
}

// The Nth game of every file is in one fold, so a translation cannot give its original away.
// The examples of paths[N] end at ends[N].
static void validate(const Examples *examples, const Lessons *lessons, char **paths,
                     const size_t *ends, int count) {
    SpeechScore *scores = memory_new(count, sizeof(SpeechScore));
    for (int fold = 0; fold < FOLDS; fold++) {
        Buffer packed = fit(lessons, fold);
        for (size_t i = 0, file = 0; i < examples->count; i++) {
            file += i == ends[file];
            if (fold_holds(fold, examples->at[i].game)) {
                score_speech(&scores[file], (const uint8_t *)packed.data, &examples->at[i]);
            }
        }
        buffer_free(&packed);
    }
    print_speech_heading();
    for (int file = 0; file < count; file++) {
        if (examples->at[ends[file] - 1].game != NO_GAME) {
            print_speech_score(paths[file], &scores[file]);
        }
    }
    free(scores);
}

// With no `output`, it cross-validates.
static int learn(const char *output, char **paths, int count) {
    Examples examples = {0};
    size_t *ends = memory_new(count, sizeof(size_t));
    bool done = true;
    for (int i = 0; done && i < count; i++) {
        done = read_file(&examples, paths[i], LINE_COPIES);
        ends[i] = examples.count;
    }
    if (done) {
        Lessons lessons = lessons_make(&examples);
        if (output) {
            done = write_weights(output, &lessons);
        } else {
            validate(&examples, &lessons, paths, ends, count);
        }
        lessons_free(&lessons);
    }
    free(ends);
    examples_free(&examples);
    return done ? EXIT_SUCCESS : EXIT_TROUBLE;
}

static int score(char **paths, int count, bool list_misses) {
    int status = EXIT_SUCCESS;
    for (int i = 0; i < count && status != EXIT_TROUBLE; i++) {
        Examples lines = {0};
        if (!read_file(&lines, paths[i], 1)) {
            status = EXIT_TROUBLE;
        } else if (!score_lines(paths[i], weights_built_in(), &lines, list_misses)) {
            status = EXIT_MISSED;
        }
        examples_free(&lines);
    }
    return status;
}

int main(int argc, char **argv) {
    const char *command = argc > 2 ? argv[1] : "";
    if (strcmp(command, "fit") == 0 && argc > 3) {
        return learn(argv[2], argv + 3, argc - 3);
    }
    if (strcmp(command, "validate") == 0) {
        return learn(NULL, argv + 2, argc - 2);
    }
    if (strcmp(command, "score") == 0 || strcmp(command, "misses") == 0) {
        return score(argv + 2, argc - 2, strcmp(command, "misses") == 0);
    }
    fputs(USAGE, stderr);
    return EXIT_TROUBLE;
}
