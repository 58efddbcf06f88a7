// Gavel's reference solutions of two programming problems: LeetCode's credibility game
// (狼人杀模拟器) and Peking University's four Warcraft problems (魔兽世界).
// The functions keep no state, and any thread may call them.
#ifndef GAVEL_PUZZLES_H
#define GAVEL_PUZZLES_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Why a call returned -1. Pass NULL for it if you do not care.
typedef struct {
    long line;         // of a Warcraft input, from 1; otherwise 0
    char message[512]; // in English; UTF-8
} GavelPuzzleError;

// Takes the output, a piece at a time. The bytes are not NUL-terminated.
// Returns 0 to go on; anything else makes the call fail.
typedef int GavelPuzzleWriter(void *context, const char *bytes, size_t size);

// LeetCode's canVillagersWin: 1 if the village wins, 0 if the wolves do, -1 for a bad deal.
// `players` are "vil", "ww", "hunter", "idiot" and "bear". Both counts must be 12.
int gavel_can_villagers_win(const char *const players[], size_t player_count,
                            const int credibility[], size_t credibility_count,
                            GavelPuzzleError *error);

// The same, and writes the problem's step log.
int gavel_credibility_trace(const char *const players[], size_t player_count,
                            const int credibility[], size_t credibility_count,
                            GavelPuzzleWriter *writer, void *context, GavelPuzzleError *error);

// Flags for gavel_warcraft.
enum {
    GAVEL_WARCRAFT_WINDOWS_MORALE = 1, // a morale of exactly 0.125 is 0.13, not 0.12
    GAVEL_WARCRAFT_EXPLAIN = 2,        // adds what the output hides, on lines that start with #
    GAVEL_WARCRAFT_CHINESE = 4,        // those lines, and the error's message, are in Chinese
};

// Writes the judge's output for a whole input of part 1, 2, 3 or 4. Returns 0, or -1 after
// writing the cases that come before the fault.
int gavel_warcraft(int part, const char *input, size_t input_size, unsigned flags,
                   GavelPuzzleWriter *writer, void *context, GavelPuzzleError *error);

#ifdef __cplusplus
}
#endif

#endif
