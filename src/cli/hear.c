// gavel hear: prints records again, with what each speech was heard to mean.
#include "cli/input.h"
#include "cli/output.h"
#include "hearing/hearing.h"
#include "record/record.h"

static void add_heard(Log *log, const LogEntry *speech, const Speaker *speaker) {
    Talk heard[HEARING_MAX];
    size_t count = hearing_read(speech->event.talk.text, speaker, heard);
    for (size_t i = 0; i < count; i++) {
        Event event = speech->event;
        event.talk = heard[i];
        log_insert(log, log->count, &event, speech->audience);
    }
}

static void write_heard(Buffer *out, const Record *record) {
    const char *names[SEAT_SLOTS];
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        names[seat] = record->names[seat];
    }
    Speaker speaker = {.seat_count = record->deal.seat_count, .names = names};
    Log log = log_new();
    for (size_t i = 0; i < record->log.count; i++) {
        const LogEntry *entry = &record->log.entries[i];
        const Event *event = &entry->event;
        bool is_talk = event->kind == EVENT_TALK;
        bool is_speech = is_talk && event->talk.kind == TALK_SAY;
        if (is_talk && !is_speech && event->talk.seat == speaker.seat) {
            continue; // what the speech was taken to mean before
        }
        if (event->kind == EVENT_NIGHT || event->kind == EVENT_DAY) {
            speaker.by_night = event->kind == EVENT_NIGHT;
        }
        speaker.seat = is_speech ? event->talk.seat : NO_SEAT;
        log_insert(&log, log.count, event, entry->audience);
        if (is_speech) {
            add_heard(&log, entry, &speaker);
        }
    }
    record_write(out, record->board_id, &record->deal, names, &log);
    buffer_add_char(out, '\n');
    log_free(&log);
}

static Status hear_file(const Call *call, Input *input, void *context) {
    Buffer *text = context;
    if (input->is_terminal) {
        output_note(call, "replay.paste", NULL);
    }
    RecordReader *reader = record_reader_new(input->source);
    const Record *record = NULL;
    Error error;
    Status worst = STATUS_DONE;
    bool has_games = false;
    for (RecordStatus found;
         !ferror(stdout) && (found = record_read(reader, &record, &error)) != RECORD_END;) {
        has_games = true;
        if (found == RECORD_AGREES) {
            write_heard(text, record);
            output_flush(text);
        } else {
            Status status = found == RECORD_WRONG ? STATUS_WRONG : STATUS_FAILED;
            worst = status > worst ? status : worst;
            output_error(call, input->name, &error);
        }
    }
    record_reader_free(reader);
    if (!has_games && !ferror(stdout)) {
        error_set(&error, 1, "replay.no_games", NULL);
        return output_error(call, input->name, &error);
    }
    return worst;
}

static Status run(const Call *call) {
    Buffer text = {0};
    Status status = input_each(call, hear_file, &text);
    buffer_free(&text);
    return status;
}

static const CommandOption OPTIONS[] = {{0}};

const Command HEAR_COMMAND = {
    .name = "hear",
    .operands = "[FILE…]",
    .max_operands = ANY_NUMBER,
    .options = OPTIONS,
    .run = run,
};
