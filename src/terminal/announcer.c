#include "terminal/announcer.h"

#include "system/clock.h"
#include "system/interrupt.h"

enum {
    POLL_MS = 30,
    MS_PER_BYTE = 150,
    PATIENCE_MS = 10 * 1000, // a speech program that hangs must not stop the game
};

void announcer_say(Announcer *announcer, const char *text) {
    if (announcer->on && *text) {
        buffer_printf(&announcer->waiting, "%s ", text);
    }
}

static void stop_speaking(Announcer *announcer) {
    process_free(announcer->speaking);
    announcer->speaking = NULL;
}

bool announcer_is_busy(Announcer *announcer) {
    if (announcer->speaking) {
        ProcessStatus status = process_wait(announcer->speaking, 0);
        if (status.ending == PROCESS_TIMED_OUT && clock_now_ms() < announcer->give_up_at) {
            return true;
        }
        announcer->failed |= voice_has_failed(announcer->speaking, status);
        stop_speaking(announcer);
    }
    if (announcer->waiting.length > 0) {
        announcer->speaking = voice_start(announcer->lang, announcer->waiting.data);
        announcer->failed |= !announcer->speaking;
        announcer->give_up_at =
            clock_now_ms() + PATIENCE_MS + MS_PER_BYTE * (int64_t)announcer->waiting.length;
        buffer_truncate(&announcer->waiting, 0);
    }
    return announcer->speaking != NULL;
}

void announcer_finish(Announcer *announcer) {
    while (announcer_is_busy(announcer) && !interrupt_requested()) {
        clock_sleep_ms(POLL_MS);
    }
}

void announcer_hush(Announcer *announcer) {
    stop_speaking(announcer);
    buffer_free(&announcer->waiting);
}
