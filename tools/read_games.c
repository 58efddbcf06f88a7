#include "read_games.h"

#include <stdio.h>

static void report(const char *path, const Error *error) {
    Buffer text = {0};
    catalog_format_error(&text, LANG_EN, error);
    fprintf(stderr, "%s:%ld: %s\n", path, error->line, buffer_text(&text));
    buffer_free(&text);
}

bool read_games(const char *path, void (*take)(void *taker, const Record *record), void *taker) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    Source *source = source_from_file(file, ENCODING_AUTO);
    RecordReader *reader = record_reader_new(source);
    const Record *record;
    Error error;
    RecordStatus status;
    while ((status = record_read(reader, &record, &error)) == RECORD_AGREES) {
        take(taker, record);
    }
    if (status != RECORD_END) {
        report(path, &error);
    }
    record_reader_free(reader);
    source_free(source);
    fclose(file);
    return status == RECORD_END;
}
