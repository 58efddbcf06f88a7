// gavel-habits RECORDS: counts the habits of habits.h, a line each.
#include "habits.h"
#include "read_games.h"

#include <stdio.h>

#define ROW(name, words) {#name, words},
static const struct {
    const char *name;
    const char *words;
} ROWS[HABIT_COUNT] = {HABITS(ROW)};

static void take(void *habits, const Record *record) {
    habits_add_game(habits, &record->deal, &record->log);
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        fputs("usage: gavel-habits RECORDS\n", stderr);
        return 2;
    }
    Habits habits = {0};
    if (!read_games(argv[1], take, &habits)) {
        return 2;
    }
    for (int i = 0; i < HABIT_COUNT; i++) {
        if (habits.occasions[i]) {
            printf("%-20s %5.1f%% %6ld of %6ld %s\n", ROWS[i].name,
                   100.0 * (double)habits.times[i] / (double)habits.occasions[i], habits.times[i],
                   habits.occasions[i], ROWS[i].words);
        }
    }
    return 0;
}
