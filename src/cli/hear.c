// gavel hear: prints records again, with what each speech was heard to mean.
#include "cli/output.h"
#include "cli/record_input.h"
#include "hearing/hearing.h"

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
    names_list(names, record->names);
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
    record_write_labelled(out, &record->label, record->board_id, &record->deal, names, &log);
    buffer_add_char(out, '\n');
    log_free(&log);
}

static Status hear_file(const Call *call, Input *input, void *context) {
    Buffer *text = context;
    RecordInput games = record_input_open(call, input);
    while (!ferror(stdout) && record_input_next(&games)) {
        if (games.fault) {
            output_error(call, input->name, games.fault);
        } else {
            write_heard(text, games.record);
            output_flush(text);
        }
    }
    return record_input_close(&games);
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
