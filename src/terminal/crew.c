#include "terminal/crew.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    FAREWELL_MS = 700, // a little more than an idle agent is given to exit
    POLL_MS = 10,
};

struct Shift {
    Thinker *thinker;
    pthread_t thread;
    bool has_thread;
    atomic_bool done;
    Shift *next;
};

static void *work(void *argument) {
    Shift *shift = argument;
    thinker_work(shift->thinker);
    shift->done = true;
    return NULL;
}

static void send_away(void *workers, Thinker *thinker) {
    Crew *crew = workers;
    Shift *shift = memory_new(1, sizeof *shift);
    shift->thinker = thinker;
    shift->next = crew->shifts;
    crew->shifts = shift;
    shift->has_thread = workers_start_thread(&shift->thread, work, shift);
    if (!shift->has_thread) {
        work(shift);
    }
}

void crew_serve(Crew *crew, TableServices *services) {
    services->send_away = send_away;
    services->workers = crew;
    services->keeps_bots = true;
}

static Thinker *take_finished(Crew *crew) {
    for (Shift **link = &crew->shifts; *link; link = &(*link)->next) {
        Shift *shift = *link;
        if (shift->done) {
            Thinker *thinker = shift->thinker;
            if (shift->has_thread) {
                pthread_join(shift->thread, NULL);
            }
            *link = shift->next;
            free(shift);
            return thinker;
        }
    }
    return NULL;
}

bool crew_collect(Crew *crew, Millis now) {
    for (Thinker *thinker; (thinker = take_finished(crew));) {
        if (table_take_answer(thinker, now)) {
            return true;
        }
    }
    return false;
}

void crew_disband(Crew *crew) {
    int64_t deadline = clock_now_ms() + FAREWELL_MS;
    while (crew_is_busy(crew)) {
        if (clock_now_ms() >= deadline) {
            interrupt_raise();
        }
        clock_sleep_ms(POLL_MS);
        crew_collect(crew, 0);
    }
}
