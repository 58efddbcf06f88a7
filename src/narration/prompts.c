#include "narration/prompts.h"

#include "narration/narrator.h"

static const char *text_or(Lang lang, Key key, const char *fallback) {
    const char *text = catalog_find(lang, key.text);
    return text ? text : fallback;
}

const char *prompt_step(Lang lang, Step step) {
    return text_or(lang, key_of("step", step_key(step), NULL),
                   narrate_role_name(lang, step_role(step)));
}

const char *prompt_action(Lang lang, Verb verb) {
    return text_or(lang, key_of("verb", VERBS[verb].key, NULL), VERBS[verb].key);
}

const char *prompt_question(Lang lang, Verb verb) {
    return text_or(lang, key_of("verb", VERBS[verb].key, "ask"), prompt_action(lang, verb));
}

const char *prompt_decline(Lang lang, Verb verb) {
    return text_or(lang, key_of("verb", VERBS[verb].key, "none"), catalog_text(lang, "verb.none"));
}

const char *prompt_direction(Lang lang, int direction) {
    return catalog_text(lang, direction == DOWN ? "verb.down" : "verb.up");
}
