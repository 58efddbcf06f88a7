#include "review/recent.h"

#include "base/hash.h"
#include "record/record.h"

static bool is_finished(const Log *log) {
    size_t position = log->count;
    while (position > 0 && log->entries[position - 1].event.kind != EVENT_GAME_OVER) {
        position--;
    }
    return position > 0;
}

static uint64_t fingerprint(const Deal *deal, const Log *log) {
    Buffer record = {0};
    record_write(&record, NULL, deal, NULL, log);
    for (size_t i = 0; i < log->count; i++) { // one record can come of two orders of events
        buffer_add_char(&record, (char)log->entries[i].event.kind);
    }
    uint64_t key = hash_bytes(record.data, record.length);
    buffer_free(&record);
    return key;
}

const Analysis *recent_analysis(RecentAnalyses *recent, const Deal *deal, const Log *log) {
    if (!is_finished(log)) {
        return NULL;
    }
    uint64_t key = fingerprint(deal, log);
    for (int i = 0; i < RECENT_ANALYSES; i++) {
        if (recent->each[i] && recent->keys[i] == key) {
            return recent->each[i];
        }
    }
    int place = recent->oldest;
    recent->oldest = (place + 1) % RECENT_ANALYSES;
    analysis_free(recent->each[place]);
    recent->keys[place] = key;
    return recent->each[place] = analysis_new(deal, log, FULL_EFFORT);
}

void recent_free(RecentAnalyses *recent) {
    for (int i = 0; i < RECENT_ANALYSES; i++) {
        analysis_free(recent->each[i]);
    }
    *recent = (RecentAnalyses){0};
}
