#include "table/limit.h"

void limits_add(Limits *limits, const Question *question) {
    if (question->bar_count == 0 || limits->count == MAX_LIMITS) {
        return;
    }
    Refusal reason = (Refusal)question->bar_reason[question->bar_count - 1];
    if (reason == REFUSED_ONE_POTION) {
        return; // the form has said so, and it would read as a refusal of the first
    }
    // These only say what the question is about, unless they leave nothing.
    bool defines = reason == REFUSED_NOT_THE_VICTIM || reason == REFUSED_NOT_A_SPARE;
    if (!defines || question->choices == seat_bit(DECLINE)) {
        limits->each[limits->count].verb = (Verb)question->verb;
        limits->each[limits->count++].reason = reason;
    }
}
