#include "view/log.h"

#include "base/memory.h"
#include "view/delivery.h"

#include <stdlib.h>
#include <string.h>

static void append(Sink *sink, const Event *event, Seats audience) {
    Log *log = (Log *)sink;
    log_insert(log, log->count, event, audience);
}

Log log_new(void) {
    return (Log){.sink = {append}};
}

void log_free(Log *log) {
    log_truncate(log, 0);
    free(log->entries);
    *log = log_new();
}

void log_insert(Log *log, size_t position, const Event *event, Seats audience) {
    LogEntry entry = {*event, audience};
    if (event->kind == EVENT_TALK) {
        entry.event.delivery = delivery_after(log->entries, position, &event->talk, audience);
    }
    if (event->talk.text) {
        entry.event.talk.text = memory_copy_text(event->talk.text);
    }
    log->entries = memory_grow(log->entries, &log->capacity, log->count + 1, sizeof entry);
    memmove(&log->entries[position + 1], &log->entries[position],
            (log->count - position) * sizeof entry);
    log->entries[position] = entry;
    log->count++;
}

void log_truncate(Log *log, size_t count) {
    for (; log->count > count; log->count--) {
        free((void *)log->entries[log->count - 1].event.talk.text);
    }
}

const Event *log_next(const Log *log, int viewer, size_t *position, size_t end) {
    while (*position < end && *position < log->count) {
        const LogEntry *entry = &log->entries[(*position)++];
        if (viewer_hears(viewer, entry->audience)) {
            return &entry->event;
        }
    }
    return NULL;
}
