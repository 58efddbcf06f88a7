// Small facts of the machine: its clocks, entropy, language and cores.
#include "system/clock.h"
#include "system/entropy.h"
#include "system/interrupt.h"
#include "system/language.h"
#include "system/workers.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

#include <bcrypt.h>

int64_t clock_now_ns(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return ticks.QuadPart / per_second.QuadPart * 1000000000 +
           ticks.QuadPart % per_second.QuadPart * 1000000000 / per_second.QuadPart;
}

int64_t clock_wall_seconds(void) {
    return time(NULL);
}

void clock_sleep_ms(int64_t milliseconds) {
    enum {
        INTERRUPT_CHECK_MS = 50,
    };
    int64_t deadline = clock_now_ms() + milliseconds;
    for (int64_t left; !interrupt_requested() && (left = deadline - clock_now_ms()) > 0;) {
        Sleep(left < INTERRUPT_CHECK_MS ? (DWORD)left : INTERRUPT_CHECK_MS);
    }
}

void entropy_fill(void *bytes, size_t size) {
    if (BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
        fputs("gavel: BCryptGenRandom failed\n", stderr);
        exit(2);
    }
}

Lang language_of_system(void) {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? LANG_ZH : LANG_EN;
}

int workers_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors; // of one processor group, so at most 64
}
