#include "text/suggest.h"

#include "text/fold.h"
#include "text/utf8.h"

#include <string.h>

enum {
    MAX_LETTERS = 32, // the rest of a longer word is ignored
};

typedef struct {
    int32_t letters[MAX_LETTERS];
    int length;
} SpelledWord;

static SpelledWord word_of(const char *text) {
    Buffer folded = {0};
    fold_text(&folded, text, strnlen(text, MAX_LETTERS * UTF8_MAX_BYTES));
    SpelledWord word = {0};
    const char *end = folded.data + folded.length;
    for (const char *next = folded.data; next < end && word.length < MAX_LETTERS;) {
        word.letters[word.length++] = utf8_next(&next, end);
    }
    buffer_free(&folded);
    return word;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

// Insertions, deletions, changes, and swaps of neighbours.
static int edit_distance(const SpelledWord *a, const SpelledWord *b) {
    int cost[MAX_LETTERS + 1][MAX_LETTERS + 1] = {{0}};
    for (int i = 0; i <= MAX_LETTERS; i++) {
        cost[i][0] = cost[0][i] = i;
    }
    for (int i = 1; i <= a->length; i++) {
        for (int j = 1; j <= b->length; j++) {
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1]) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a->length][b->length];
}

void suggest_consider(Suggestion *suggestion, const char *candidate) {
    SpelledWord typed = word_of(suggestion->typed);
    SpelledWord meant = word_of(candidate);
    // Two Chinese words of two characters often end alike by chance: 金水 is no slip for 退水.
    if (typed.length == 2 && typed.letters[0] > 0x7F && typed.letters[0] != meant.letters[0]) {
        return;
    }
    int shared = least(typed.length, meant.length);
    int allowed = (typed.length + meant.length + 2) / 6; // about a third of the letters
    int distance = edit_distance(&typed, &meant);
    if (shared >= 3 && memcmp(typed.letters, meant.letters, shared * sizeof(int32_t)) == 0) {
        distance = least(distance, allowed); // one word begins the other
    }
    if (distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggest_nearest(const char *typed, const char *const *words, size_t count) {
    Suggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < count; i++) {
        suggest_consider(&suggestion, words[i]);
    }
    return suggestion.best;
}
