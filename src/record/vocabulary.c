#include "record/vocabulary.h"

#include "base/memory.h"
#include "base/once.h"
#include "rules/step.h"
#include "rules/talk.h"
#include "text/catalog.h"
#include "text/simplified.h"
#include "text/suggest.h"
#include "text/typed.h"
#include "text/utf8.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char text[40];
    size_t length;
    int32_t first; // character
    int value;
} VocabularyWord;

static struct {
    VocabularyWord *words;
    size_t count;
    size_t capacity;
} terms[TERM_KIND_COUNT];

static int32_t first_character(const char *words) {
    return *words ? simplified_character(utf8_next(&words, words + strnlen(words, UTF8_MAX_BYTES)))
                  : 0;
}

static void add_word(TermKind kind, int value, const char *text, size_t length) {
    VocabularyWord word = {.value = value};
    snprintf(word.text, sizeof word.text, "%.*s", (int)length, text);
    Buffer folded = {0};
    typed_fold(&folded, word.text);
    snprintf(word.text, sizeof word.text, "%s", folded.data);
    buffer_free(&folded);
    word.length = strlen(word.text);
    word.first = first_character(word.text);
    terms[kind].words =
        memory_grow(terms[kind].words, &terms[kind].capacity, terms[kind].count + 1, sizeof word);
    terms[kind].words[terms[kind].count++] = word;
}

static void add_list(TermKind kind, int value, const char *list, const char *separators) {
    while (list && *list) {
        size_t length = strcspn(list, separators);
        add_word(kind, value, list, length);
        list += length + strspn(list + length, ", ");
    }
}

static const char *entry(Lang lang, const char *area, const char *name, const char *variant) {
    char key[80];
    snprintf(key, sizeof key, "%s%s%s", area, name, variant);
    return catalog_find(lang, key);
}

static void add_entries(TermKind kind, int value, const char *area, const char *name,
                        const char *variant) {
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        add_list(kind, value, entry(lang, area, name, variant), ",");
    }
}

bool verb_is_ballot(Verb verb) {
    return verb == VERB_ELECT || verb == VERB_REELECT || verb == VERB_VOTE || verb == VERB_REVOTE;
}

Role role_with_night_verb(Verb verb) {
    for (Step step = 0; step < STEP_COUNT; step++) {
        if (step_is_night(step) && step_verb(step) == verb) {
            return step_role(step);
        }
    }
    return ROLE_NONE;
}

// English labels are whole phrases, and a record has its own English word.
static void add_verb(Verb verb) {
    const char *key = VERBS[verb].key;
    add_list(TERM_VERB, verb, VERBS[verb].word, ",");
    add_list(TERM_VERB, verb, entry(LANG_ZH, "verb.", key, ""), ",");
    add_list(TERM_DECLINE, verb, entry(LANG_ZH, "verb.", key, ".none"), ",");
    add_entries(TERM_VERB, verb, "word.verb.", key, "");
    add_entries(TERM_DECLINE, verb, "word.verb.", key, ".none");
    if (verb_is_ballot(verb)) {
        add_entries(TERM_VERB, verb, "word.arrow", "", "");
        add_entries(TERM_DECLINE, verb, "word.abstain", "", "");
    }
}

static void add_role(Role role) {
    const char *key = ROLES[role].key;
    for (TermKind kind = TERM_ROLE; kind <= TERM_SHORT_ROLE; kind++) {
        add_list(kind, role, key, ",");
        add_entries(kind, role, "role.", key, "");
        for (Lang lang = 0; lang < LANG_COUNT; lang++) {
            add_list(kind, role, entry(lang, "alias.", key, ""), " ");
        }
    }
    add_entries(TERM_SHORT_ROLE, role, "word.note.initial.", key, "");
    add_entries(TERM_CLAIM, role, "word.note.claim.", key, "");
    add_entries(TERM_TALK, TALK_CLAIM, "word.note.claim.", key, "");
}

static void load(void) {
    static const char *const MARKER_KEYS[MARKER_COUNT] = {
#define ROW(name, key) key,
        NOTE_MARKERS(ROW)
#undef ROW
    };
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (strcmp(VERBS[verb].word, VERBS[VERB_LOT_SEAT].word) != 0) {
            add_verb(verb);
        }
    }
    for (TalkKind kind = 0; kind < TALK_KIND_COUNT; kind++) {
        add_list(TERM_TALK, kind, TALK_KEYS[kind], ",");
        add_entries(TERM_TALK, kind, "word.talk.", TALK_KEYS[kind], "");
    }
    FOR_EACH_ROLE (role) {
        add_role(role);
    }
    for (Side side = SIDE_GOOD; side <= SIDE_WOLF; side++) {
        add_entries(TERM_SIDE, side, "word.note.side.", side_key(side), "");
    }
    for (Result result = RESULT_NONE + 1; result < RESULT_COUNT; result++) {
        add_list(TERM_RESULT, result, RESULT_KEYS[result], ",");
        add_entries(TERM_RESULT, result, "word.note.result.", RESULT_KEYS[result], "");
        add_entries(TERM_RESULT, result, "role.", RESULT_KEYS[result], ""); // one who wins alone
    }
    add_entries(TERM_DIRECTION, UP, "word.up", "", "");
    add_entries(TERM_DIRECTION, DOWN, "word.down", "", "");
    for (NoteMarker marker = 0; marker < MARKER_COUNT; marker++) {
        add_entries(TERM_MARKER, marker, MARKER_KEYS[marker], "", "");
    }
}

static const VocabularyWord *words_of(TermKind kind, size_t *count) {
    static Once once = ONCE_INIT;
    once_run(&once, load);
    *count = terms[kind].count;
    return terms[kind].words;
}

TermMatch vocabulary_match(const char *words, TermKind kind) {
    TermMatch longest = {0};
    int32_t first = first_character(words);
    size_t count = 0;
    for (const VocabularyWord *word = words_of(kind, &count); count-- > 0; word++) {
        if (word->first == first && word->length > longest.length &&
            typed_begins(words, word->text, word->length)) {
            longest = (TermMatch){word->length, word->value};
        }
    }
    return longest;
}

VerbChoice vocabulary_verbs(const char *words, size_t length, TermKind kind) {
    VerbChoice verbs = {0};
    bool is_own_word = false;
    for (Verb verb = 0; kind == TERM_VERB && verb < VERB_COUNT; verb++) {
        verbs.has[verb] =
            strlen(VERBS[verb].word) == length && strncmp(words, VERBS[verb].word, length) == 0;
        is_own_word |= verbs.has[verb];
    }
    size_t count = 0;
    for (const VocabularyWord *word = words_of(kind, &count); !is_own_word && count-- > 0; word++) {
        verbs.has[word->value] |= word->length == length && typed_begins(words, word->text, length);
    }
    return verbs;
}

const char *vocabulary_nearest(const char *word, unsigned kinds) {
    Buffer plain = {0};
    simplified_add(&plain, word);
    Suggestion suggestion = {.typed = buffer_text(&plain)};
    for (TermKind kind = 0; kind < TERM_KIND_COUNT; kind++) {
        size_t count = 0;
        const VocabularyWord *each = words_of(kind, &count);
        for (; (kinds >> kind & 1U) && count-- > 0; each++) {
            suggest_consider(&suggestion, each->text);
        }
    }
    buffer_free(&plain);
    return suggestion.best;
}
