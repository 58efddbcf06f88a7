#include "patterns.h"

#include "base/memory.h"
#include "base/rng.h"
#include "text/catalog.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINES_PER_PATTERN = 60,
    SPEAKER = 1,
    LETTERS = 4, // the seats A to D
    MAX_DEPTH = 12,
};

typedef struct {
    char *head; // a meaning, or a phrase's <name>
    char *body;
} Pattern;

typedef struct {
    Pattern *at;
    size_t count;
    size_t capacity;
} Patterns;

typedef struct {
    Patterns lines;
    Patterns phrases;
    Lang lang;
    Rng rng;
    int seats[LETTERS];
    Role role;
} Writer;

static void add_pattern(Patterns *patterns, const char *head, const char *body) {
    patterns->at =
        memory_grow(patterns->at, &patterns->capacity, patterns->count + 1, sizeof(Pattern));
    patterns->at[patterns->count++] = (Pattern){memory_copy_text(head), memory_copy_text(body)};
}

static void free_patterns(Patterns *patterns) {
    for (size_t i = 0; i < patterns->count; i++) {
        free(patterns->at[i].head);
        free(patterns->at[i].body);
    }
    free(patterns->at);
}

// The "|" or ")" that ends the choice at `text`, or the end of the text.
static const char *end_of_choice(const char *text) {
    for (int depth = 0; *text && (depth || !strchr("|)", *text)); text++) {
        depth += (*text == '(') - (*text == ')');
    }
    return text;
}

static const char *pick_choice(Writer *writer, const char *text, const char **end) {
    const char *picked = text;
    for (uint32_t count = 2; *(*end = end_of_choice(text)) == '|'; count++) {
        text = *end + 1;
        picked = rng_below(&writer->rng, count) ? picked : text;
    }
    return picked;
}

static const char *phrase_at(const Writer *writer, const char *text) {
    for (size_t i = 0; *text == '<' && i < writer->phrases.count; i++) {
        const Pattern *phrase = &writer->phrases.at[i];
        if (strncmp(text, phrase->head, strlen(phrase->head)) == 0) {
            return phrase->body;
        }
    }
    return NULL;
}

// Writes one of the choices at `text`, and returns their end.
// NOLINTNEXTLINE(misc-no-recursion): choices nest, up to MAX_DEPTH
static const char *expand(Writer *writer, Buffer *out, const char *text, bool prose, int depth) {
    const char *end;
    text = pick_choice(writer, text, &end);
    for (; *text && !strchr("|)", *text) && depth < MAX_DEPTH; text += *text != '\0') {
        char key[ROLE_KEY_SIZE];
        if (*text == '(') {
            text = expand(writer, out, text + 1, prose, depth + 1);
        } else if (phrase_at(writer, text)) {
            expand(writer, out, phrase_at(writer, text), prose, depth + 1);
            text = strchr(text, '>');
        } else if (*text >= 'A' && *text < 'A' + LETTERS) {
            bool marked = prose && writer->lang == LANG_ZH;
            buffer_printf(out, "%d%s", writer->seats[*text - 'A'], marked ? "号" : "");
        } else if (*text == 'R') {
            buffer_add(out, prose ? catalog_text(writer->lang, role_name_key(writer->role, key))
                                  : ROLES[writer->role].key);
        } else {
            buffer_add_char(out, *text);
        }
    }
    return end;
}

// A good role other than the one that checks, whose claims have patterns of their own.
static Role draw_role(Rng *rng) {
    Sense sense = SENSES(SENSE_PLAIN, SENSE_HEALER, SENSE_GOD)[rng_below(rng, 3)];
    for (;;) {
        Role role = (Role)(1 + rng_below(rng, ROLE_COUNT - 1));
        if (sense_of_role(role) == sense) {
            return role;
        }
    }
}

static bool needs_checker(const Meaning *meaning) {
    return meaning_seats(meaning, TALK_REPORT) || meaning_seats(meaning, TALK_PLAN);
}

static bool clashes(const Meaning *claim, const Meaning *deeds) {
    return meaning_claim(claim) &&
           ((needs_checker(deeds) && !meaning_claims(claim, SENSE_CHECKER)) ||
            (meaning_seats(deeds, TALK_SAVED) && !meaning_claims(claim, SENSE_HEALER)) ||
            (meaning_seats(deeds, TALK_SIDE) && meaning_claims(claim, SENSE_CHECKER)));
}

// Whether one player could say both, and each would keep its meaning.
static bool may_follow(const Meaning *said, const Meaning *next) {
    bool awaits_check = meaning_claims(said, SENSE_CHECKER) && !needs_checker(said);
    bool has_view = meaning_seats(next, TALK_SUSPECT) || meaning_seats(next, TALK_TRUST);
    return !(meaning_claim(said) && meaning_claim(next)) && !clashes(said, next) &&
           !clashes(next, said) && !(awaits_check && has_view && !needs_checker(next)) &&
           !(meaning_seats(said, TALK_URGE) && meaning_seats(next, TALK_URGE));
}

typedef struct {
    Buffer text;
    Meaning meant;
    bool by_night;
    Seats unused;
} Draft;

static void add_joint(Writer *writer, Draft *draft) {
    if (draft->text.length && !strchr(".?", draft->text.data[draft->text.length - 1])) {
        const char *joint = phrase_at(writer, "<joint>");
        expand(writer, &draft->text, joint ? joint : ",", true, 0);
    }
    buffer_add_char(&draft->text, ' ');
}

// Adds the pattern to the draft if it fits there. False if its meaning cannot be read.
static bool try_pattern(Writer *writer, Draft *draft, const Pattern *pattern, Error *error) {
    Seats unused = draft->unused;
    for (int i = 0; i < LETTERS; i++) {
        bool is_used = strchr(pattern->body, 'A' + i) || strchr(pattern->head, 'A' + i);
        writer->seats[i] = rng_seat(&writer->rng, unused);
        unused &= is_used ? ~seat_bit(writer->seats[i]) : unused;
    }
    writer->role = draw_role(&writer->rng);
    Buffer means = {0};
    expand(writer, &means, pattern->head, false, 0);
    Meaning meant = {0};
    bool by_night = false;
    bool valid = meaning_parse(&meant, &by_night, buffer_text(&means), error);
    buffer_free(&means);
    if (!draft->text.length || (by_night == draft->by_night && may_follow(&draft->meant, &meant))) {
        add_joint(writer, draft);
        expand(writer, &draft->text, pattern->body, true, 0);
        for (size_t i = 0; i < meant.count; i++) {
            meaning_add(&draft->meant, meant.at[i]);
        }
        draft->by_night = by_night;
        draft->unused = unused;
    }
    return valid;
}

static bool write_line(Writer *writer, Examples *examples, Error *error) {
    static const int PARTS[] = {1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 9};
    Draft draft = {.unused = seats_up_to(MAX_SEATS) & ~seat_bit(SPEAKER)};
    bool valid = true;
    for (int parts = PARTS[rng_below(&writer->rng, COUNT_OF(PARTS))], tries = 0;
         valid && parts && tries < 30 && seats_count(draft.unused) >= LETTERS; tries++) {
        size_t length = draft.text.length;
        size_t pick = rng_below(&writer->rng, (uint32_t)writer->lines.count);
        valid = try_pattern(writer, &draft, &writer->lines.at[pick], error);
        parts -= draft.text.length > length;
    }
    bool is_dictated = rng_below(&writer->rng, 6) == 0;
    for (size_t i = 0; is_dictated && i < draft.text.length; i++) {
        draft.text.data[i] = (char)(draft.text.data[i] == ',' ? ' ' : draft.text.data[i]);
    }
    Speaker speaker = {.seat = SPEAKER, .seat_count = MAX_SEATS, .by_night = draft.by_night};
    examples_add(examples, buffer_text(&draft.text), speaker)->meant = draft.meant;
    buffer_free(&draft.text);
    return valid;
}

bool patterns_read(Examples *examples, Source *source, Error *error) {
    Writer writer = {.lang = LANG_EN};
    Buffer meaning = {0};
    for (char *line; (line = source_line(source));) {
        char *equals = strstr(line, " = ");
        if (*line == '=') {
            buffer_truncate(&meaning, 0);
            buffer_add(&meaning, line + 1);
        } else if (*line == '<' && equals) {
            *equals = '\0';
            add_pattern(&writer.phrases, line, equals + strlen(" = "));
        } else if (*line && *line != '#') {
            add_pattern(&writer.lines, buffer_text(&meaning), line);
        }
    }
    const char *lang = phrase_at(&writer, "<lang>");
    lang_parse(lang ? lang : "en", &writer.lang);
    bool valid = true;
    for (size_t i = 0; valid && i < LINES_PER_PATTERN * writer.lines.count; i++) {
        valid = write_line(&writer, examples, error);
    }
    free_patterns(&writer.lines);
    free_patterns(&writer.phrases);
    buffer_free(&meaning);
    return valid;
}
