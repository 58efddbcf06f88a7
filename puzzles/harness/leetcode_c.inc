// What LeetCode puts around a pasted C function, for `gavel check credibility`: the standard
// library before it, and after it a main program that prints a verdict for each deal.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define GAVEL_NOWHERE "NUL"
#else
#define GAVEL_NOWHERE "/dev/null"
#endif

int dup(int); // its header would take names such as link from the solution

#define main students_own_main
#include "solution.c"
#undef main

static bool gavel_read_deal(char *players[], int credibility[]) {
    for (int i = 0; i < 12; i++) {
        if (scanf("%*[^a-z]%15[a-z]", players[i]) != 1) {
            return false;
        }
    }
    for (int i = 0; i < 12; i++) {
        if (scanf("%*[^0-9]%d", &credibility[i]) != 1) {
            return false;
        }
    }
    return true;
}

int main(void) {
    // The verdicts keep standard output to themselves; the solution's own prints go nowhere.
    FILE *verdicts = fdopen(dup(1), "w");
    if (!freopen(GAVEL_NOWHERE, "w", stdout)) {
        return 1;
    }
    while (true) {
        char words[12][16];
        char *players[12];
        int credibility[12];
        for (int i = 0; i < 12; i++) {
            players[i] = words[i];
        }
        if (!gavel_read_deal(players, credibility)) {
            return 0;
        }
        fputs(canVillagersWin(players, 12, credibility, 12) ? "true\n" : "false\n", verdicts);
        fflush(verdicts);
    }
}
