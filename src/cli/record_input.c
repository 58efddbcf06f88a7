#include "cli/record_input.h"

#include "cli/output.h"

RecordInput record_input_open(const Call *call, const Input *input) {
    if (input->is_terminal) {
        output_note(call, "replay.paste", NULL);
    }
    return (RecordInput){.call = call,
                         .file = input->name,
                         .reader = record_reader_new(input->source),
                         .worst = STATUS_DONE};
}

bool record_input_next(RecordInput *games) {
    RecordStatus found = record_read(games->reader, &games->record, &games->error);
    if (found == RECORD_END) {
        if (!games->has_games) {
            error_set(&games->error, 1, "replay.no_games", NULL);
            games->worst = output_error(games->call, games->file, &games->error);
        }
        return false;
    }
    games->has_games = true;
    games->fault = found == RECORD_AGREES ? NULL : &games->error;
    if (games->fault) {
        Status status = found == RECORD_WRONG ? STATUS_WRONG : STATUS_FAILED;
        games->worst = status_worse(games->worst, status);
    }
    return true;
}

Status record_input_close(RecordInput *games) {
    record_reader_free(games->reader);
    return games->worst;
}
