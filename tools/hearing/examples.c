#include "examples.h"

#include "base/memory.h"
#include "record/act_text.h"

#include <stdlib.h>
#include <string.h>

Example *examples_add(Examples *examples, const char *text, Speaker speaker) {
    examples->at =
        memory_grow(examples->at, &examples->capacity, examples->count + 1, sizeof(Example));
    Example *example = &examples->at[examples->count++];
    *example = (Example){.text = memory_copy_text(text), .speaker = speaker, .game = NO_GAME};
    return example;
}

void examples_free(Examples *examples) {
    for (size_t i = 0; i < examples->count; i++) {
        free(examples->at[i].text);
    }
    free(examples->at);
}

bool examples_read_lines(Examples *examples, Source *source, int copies, Error *error) {
    source_line(source);
    for (char *line; (line = source_line(source));) {
        char *means = line + strcspn(line, "\t");
        if (*means) {
            *means++ = '\0';
        }
        if (!*line) {
            continue;
        }
        Speaker speaker = {.seat = 1, .seat_count = 12};
        Meaning meant = {0};
        if (!meaning_parse(&meant, &speaker.by_night, means, error)) {
            error->line = source_line_number(source);
            return false;
        }
        for (int i = 0; i < copies; i++) {
            examples_add(examples, line, speaker)->meant = meant;
        }
    }
    return true;
}

void meaning_add(Meaning *meaning, Talk talk) {
    if (meaning->count < COUNT_OF(meaning->at)) {
        talk.text = NULL;
        meaning->at[meaning->count++] = talk;
    }
}

static bool is_word(const char *text, size_t length, const char *word) {
    return length == strlen(word) && strncmp(text, word, length) == 0;
}

// To vouch for a sheriff, or to have healed a player, is to trust him unless more is said.
static void add_implied_trust(Meaning *meaning) {
    Seats vouched = meaning_seats(meaning, TALK_ENDORSE) | meaning_seats(meaning, TALK_SAVED);
    Seats judged = meaning_views(meaning, SIDE_GOOD) | meaning_views(meaning, SIDE_WOLF);
    FOR_EACH_SEAT (seat, vouched & ~judged & ~seat_bit(1)) {
        meaning_add(meaning, (Talk){.seat = 1, .kind = TALK_TRUST, .target = (uint8_t)seat});
    }
}

bool meaning_parse(Meaning *meaning, bool *by_night, const char *text, Error *error) {
    Buffer line = {0};
    Buffer storage = {0};
    bool valid = true;
    while (valid && *(text += strspn(text, "; "))) {
        size_t length = strcspn(text, ";");
        if (is_word(text, length, "night")) {
            *by_night = true;
        } else if (!is_word(text, length, "nothing") && !is_word(text, length, "-")) {
            Act act = {0};
            buffer_truncate(&line, 0);
            buffer_printf(&line, "1 %.*s", (int)length, text);
            valid = act_parse(&act, line.data, &storage, error);
            meaning_add(meaning, act.talk);
        }
        text += length;
    }
    add_implied_trust(meaning);
    buffer_free(&line);
    buffer_free(&storage);
    return valid;
}

void meaning_format(Buffer *out, const Meaning *meaning) {
    Buffer line = {0};
    for (size_t i = 0; i < meaning->count; i++) {
        buffer_truncate(&line, 0);
        act_format(&line, &(Act){.is_talk = true, .talk = meaning->at[i]});
        buffer_printf(out, "%s%s", i ? "; " : "", strchr(line.data, ' ') + 1);
    }
    buffer_free(&line);
}

static Seats targets(const Meaning *meaning, TalkKind kind, Side side) {
    Seats seats = 0;
    for (size_t i = 0; i < meaning->count; i++) {
        const Talk *talk = &meaning->at[i];
        if (talk->kind == kind && (!side || talk->value == side)) {
            seats |= seat_bit(talk->target);
        }
    }
    return seats;
}

Seats meaning_seats(const Meaning *meaning, TalkKind kind) {
    return targets(meaning, kind, SIDE_UNKNOWN);
}

Seats meaning_reported(const Meaning *meaning, Side side) {
    return targets(meaning, TALK_REPORT, side);
}

Seats meaning_views(const Meaning *meaning, Side side) {
    return meaning_reported(meaning, side) |
           meaning_seats(meaning, side == SIDE_WOLF ? TALK_SUSPECT : TALK_TRUST);
}

Role meaning_claim(const Meaning *meaning) {
    for (size_t i = 0; i < meaning->count; i++) {
        if (meaning->at[i].kind == TALK_CLAIM) {
            return (Role)meaning->at[i].value;
        }
    }
    return ROLE_NONE;
}

bool meaning_claims(const Meaning *meaning, Sense role) {
    return meaning_claim(meaning) && sense_of_role(meaning_claim(meaning)) == role;
}
