#include "table/voices.h"

int voices_find(const Voices *voices, int owner) {
    int index = 0;
    while (index < voices->count && voices->all[index].owner != owner) {
        index++;
    }
    return index;
}

static void forget(Voices *voices, int index) {
    voices->all[index] = voices->all[--voices->count];
}

void voices_report(Voices *voices, int owner, PromptId said, Millis now) {
    int index = voices_find(voices, owner);
    if (index == voices->count) {
        if (said && index < MAX_VOICES) {
            voices->all[voices->count++] = (Voice){owner, said};
        }
    } else if (!said) {
        forget(voices, index);
    } else if (said > voices->all[index].said) {
        voices->all[index].said = said;
        voices->since = now;
    }
}

void voices_follow(Voices *voices, PromptId cue, Millis now) {
    bool too_long = voices->behind && now >= voices->since + VOICE_PATIENCE_MS;
    bool behind = false;
    for (int i = voices->count; i-- > 0;) {
        if (voices->all[i].said < cue && too_long) {
            forget(voices, i);
        } else {
            behind |= voices->all[i].said < cue;
        }
    }
    if (behind != voices->behind) {
        voices->behind = behind;
        voices->since = now;
    }
}
