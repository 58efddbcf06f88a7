// A room's standings, best first. They follow the name, so that leaving loses nothing.
#include "room/state.h"

#include <stdio.h>
#include <string.h>

static Score *find(RoomState *state, const char *name) {
    for (int i = 0; i < state->score_count; i++) {
        if (name_same(state->scores[i].name, name)) {
            return &state->scores[i];
        }
    }
    return NULL;
}

// When the list is full its last place is reused.
static void add(RoomState *state, const char *name, int games, int wins) {
    Score *score = find(state, name);
    if (!score) {
        state->score_count += state->score_count < MAX_SCORES;
        score = &state->scores[state->score_count - 1];
        *score = (Score){0};
        snprintf(score->name, sizeof score->name, "%s", name);
    }
    score->games += games;
    score->wins += wins;
    for (; score > state->scores && score[-1].wins < score->wins; score--) {
        Score overtaken = score[-1];
        score[-1] = *score;
        *score = overtaken;
    }
}

void scores_add(RoomState *state, const char *name, bool won) {
    add(state, name, 1, won);
}

void scores_rename(RoomState *state, const char *old_name, const char *new_name) {
    Score *score = old_name[0] && new_name[0] ? find(state, old_name) : NULL;
    if (!score || strcmp(old_name, new_name) == 0) {
        return;
    }
    Score moved = *score;
    state->score_count--;
    memmove(score, score + 1, (state->scores + state->score_count - score) * sizeof *score);
    add(state, new_name, moved.games, moved.wins);
}
