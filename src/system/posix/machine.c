// Small facts of the machine: its clocks, entropy, language and cores.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-*): glibc's switch for CPU_COUNT

#include "system/clock.h"
#include "system/entropy.h"
#include "system/interrupt.h"
#include "system/language.h"
#include "system/workers.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

int64_t clock_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t clock_wall_seconds(void) {
    return time(NULL);
}

void clock_sleep_ms(int64_t milliseconds) {
    struct timespec left = {milliseconds / 1000, milliseconds % 1000 * 1000000};
    while (milliseconds > 0 && !interrupt_requested() && nanosleep(&left, &left) != 0) {
    }
}

void entropy_fill(void *bytes, size_t size) {
    enum {
        MOST_AT_ONCE = 256,
    };
    for (size_t done = 0; done < size; done += MOST_AT_ONCE) {
        size_t part = size - done < MOST_AT_ONCE ? size - done : MOST_AT_ONCE;
        if (getentropy((char *)bytes + done, part) != 0) {
            perror("gavel: getentropy");
            exit(2);
        }
    }
}

Lang language_of_system(void) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    Lang lang = LANG_EN;
    for (size_t i = 0; i < sizeof VARIABLES / sizeof *VARIABLES; i++) {
        const char *setting = getenv(VARIABLES[i]);
        if (setting && *setting) {
            lang_parse(setting, &lang);
            break;
        }
    }
    return lang;
}

int workers_core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
#endif
    count = count < WORKERS_MAX ? count : WORKERS_MAX;
    return count > 1 ? (int)count : 1;
}
