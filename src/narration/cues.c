#include "narration/cues.h"

#include "base/memory.h"
#include "narration/narrator.h"
#include "text/fold.h"

#include <stdlib.h>
#include <string.h>

static const char *const CUE_KEYS[CUE_KIND_COUNT] = {
    [CUE_FILLER] = "phrase.filler",
    [CUE_BREAK] = "phrase.break",
    [CUE_I_AM] = "phrase.i_am",
    [CUE_PRONOUN] = "phrase.pronoun",
    [CUE_NOT] = "phrase.not",
    [CUE_HEARSAY] = "phrase.hearsay",
    [CUE_CHECKED] = "phrase.checked",
    [CUE_BEFORE_COUNT] = "phrase.before_count",
    [CUE_AFTER_COUNT] = "phrase.after_count",
    [CUE_FOUND_WOLF] = "phrase.found_wolf",
    [CUE_FOUND_GOOD] = "phrase.found_good",
    [CUE_GOOD] = "phrase.good",
    [CUE_SUSPECT] = "phrase.suspect",
    [CUE_TRUST] = "phrase.trust",
    [CUE_URGE] = "phrase.urge",
    [CUE_POINT] = "phrase.point",
};

typedef struct {
    size_t start; // in the vocabulary's letters
    size_t length;
    Wording cue;
} Word;

typedef struct {
    Buffer letters;
    Word *words;
    size_t count;
    size_t capacity;
} Vocabulary;

static void learn(Vocabulary *vocabulary, const char *text, size_t length, Wording cue) {
    size_t start = vocabulary->letters.length;
    fold_text(&vocabulary->letters, text, length);
    vocabulary->words =
        memory_grow(vocabulary->words, &vocabulary->capacity, vocabulary->count + 1, sizeof(Word));
    vocabulary->words[vocabulary->count++] = (Word){start, vocabulary->letters.length - start, cue};
}

// A list of seats' names counts up from its cue's value.
static void learn_list(Vocabulary *vocabulary, const char *list, Wording cue) {
    while (list && *list) {
        size_t length = strcspn(list, ",");
        learn(vocabulary, list, length, cue);
        list += length + strspn(list + length, ", ");
        cue.value += cue.kind == CUE_SEAT;
    }
}

static void learn_language(Vocabulary *vocabulary, Lang lang) {
    for (CueKind kind = 0; kind < CUE_KIND_COUNT; kind++) {
        if (CUE_KEYS[kind]) {
            learn_list(vocabulary, catalog_find(lang, CUE_KEYS[kind]), (Wording){kind, 0});
        }
    }
    learn_list(vocabulary, catalog_find(lang, "phrase.seats"), (Wording){CUE_SEAT, 1});
    FOR_EACH_ROLE (role) {
        Wording cue = {CUE_ROLE, role};
        learn_list(vocabulary, narrate_role_name(lang, role), cue);
        learn_list(vocabulary, catalog_find(lang, key_of("phrase", "role", ROLES[role].key).text),
                   cue);
    }
}

static Vocabulary vocabulary_new(const Speaker *speaker) {
    Vocabulary vocabulary = {0};
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        learn_language(&vocabulary, lang);
    }
    for (int seat = 1; speaker->names && seat <= speaker->seat_count; seat++) {
        const char *name = speaker->names[seat];
        if (name) {
            learn(&vocabulary, name, strlen(name), (Wording){CUE_SEAT, seat});
        }
    }
    return vocabulary;
}

static bool is_letter(char character) {
    return character >= 'a' && character <= 'z';
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// The longest word at the start of `text` that does not end inside an English word or a number.
static const Word *longest_word(const Vocabulary *vocabulary, const char *text) {
    const Word *best = NULL;
    for (size_t i = 0; i < vocabulary->count; i++) {
        const Word *word = &vocabulary->words[i];
        if (word->length <= (best ? best->length : 0) ||
            strncmp(text, vocabulary->letters.data + word->start, word->length) != 0) {
            continue;
        }
        char last = text[word->length - 1];
        char next = text[word->length];
        if (!(is_letter(last) && is_letter(next)) && !(is_digit(last) && is_digit(next))) {
            best = word;
        }
    }
    return best;
}

// Moves `*text` past one word, number or byte.
static Wording take_cue(const Vocabulary *vocabulary, const char **text) {
    const char *start = *text;
    if (is_digit(*start)) {
        size_t digits = strspn(start, "0123456789");
        *text += digits;
        return (Wording){CUE_SEAT, digits > 2 ? NO_SEAT : (int)strtol(start, NULL, 10)};
    }
    const Word *word = longest_word(vocabulary, start);
    if (word) {
        *text += word->length;
        return word->cue;
    }
    do {
        ++*text;
    } while (is_letter(*start) && is_letter(**text));
    return (Wording){strchr(",.;:!?\n", *start) ? CUE_BREAK : CUE_FILLER, 0};
}

// Whether the word that follows a number makes it a count, as in "2 wolves".
static bool is_counted(const Vocabulary *vocabulary, const char *rest) {
    const Word *word = longest_word(vocabulary, rest + strspn(rest, " "));
    return word && word->cue.kind == CUE_AFTER_COUNT;
}

Wording *cues_find(const char *text, const Speaker *speaker, size_t *count) {
    Buffer folded = {0};
    fold_text(&folded, text, strlen(text));
    Vocabulary vocabulary = vocabulary_new(speaker);
    Wording *cues = memory_new(2 * folded.length + 1, sizeof(Wording));
    *count = 0;
    bool counting = false;
    for (const char *rest = buffer_text(&folded); *rest; rest += strspn(rest, " ")) {
        bool is_number = is_digit(*rest);
        if (*rest == '?') {
            cues[(*count)++] = (Wording){CUE_HEARSAY, 0};
        }
        Wording cue = take_cue(&vocabulary, &rest);
        bool is_count = is_number && (counting || is_counted(&vocabulary, rest));
        counting = cue.kind == CUE_BEFORE_COUNT;
        if (cue.kind != CUE_FILLER && !is_count) {
            cues[(*count)++] = cue;
        }
    }
    cues[(*count)++] = (Wording){CUE_BREAK, 0};
    free(vocabulary.words);
    buffer_free(&vocabulary.letters);
    buffer_free(&folded);
    return cues;
}
