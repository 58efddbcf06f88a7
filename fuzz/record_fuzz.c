// Game records: every game is explained if it is refused, and survives rewriting if it agrees.
#include "games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Source *source = source_from_memory(data, size, ENCODING_AUTO);
    RecordReader *reader = record_reader_new(source);
    const Record *record;
    Error error;
    for (RecordStatus status; (status = record_read(reader, &record, &error)) != RECORD_END;) {
        if (status == RECORD_AGREES) {
            require_replayable(&record->deal, &record->game, &record->log);
        } else {
            require_explained(&error);
        }
    }
    record_reader_free(reader);
    source_free(source);
    return 0;
}
