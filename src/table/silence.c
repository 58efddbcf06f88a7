#include "table/silence.h"

// Others are not told that a speech has ended, only what comes next.
static bool is_after_speech(const Item *item) {
    return item->notice == NOTICE_NONE && !item->secret && item->event.kind != EVENT_TALK &&
           item->event.kind != EVENT_MOVE;
}

bool silence_tell(Buffer *out, const Narrator *narrator, Silence silence, const Item *next) {
    // Anything else, such as an explosion, has cut it short.
    bool is_next_call = next->event.kind == EVENT_FLOOR || next->event.kind == EVENT_STEP;
    if (!silence.seat || !is_after_speech(next) || !(silence.is_last_words || is_next_call)) {
        return false;
    }
    Buffer label = {0};
    narrate_seat(&label, narrator, silence.seat);
    narrate_sentence(out, narrator, silence.is_last_words ? "silence.last_words" : "silence.speech",
                     ARGS(TEXT_ARG("seat", buffer_text(&label))));
    buffer_free(&label);
    return true;
}

void silence_hear(Silence *silence, const Narrator *narrator, const Item *item, bool was_told) {
    const Event *event = &item->event;
    bool speaks = item->notice == NOTICE_NONE && event->kind == EVENT_TALK && was_told;
    if (speaks || is_after_speech(item)) {
        // People speak aloud, so only a bot is known to have said nothing.
        bool opens = event->kind == EVENT_FLOOR && seats_has(narrator->orators, event->seat);
        *silence = opens ? (Silence){event->seat, event->value == STEP_LAST_WORDS} : (Silence){0};
    }
}
