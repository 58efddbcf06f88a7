// Chinese has no blanks between words, so each word is the longest that can stand where it does.
#include "record/note_words.h"

#include "text/suggest.h"
#include "text/utf8.h"

#include <string.h>

#define PUNCTUATION " ,;:./&+()!"

static const char *past_gaps(const char *words) {
    for (;;) {
        words += strspn(words, PUNCTUATION);
        TermMatch filler = vocabulary_match(words, TERM_MARKER);
        size_t length = filler.value == MARKER_FILLER ? filler.length : 0;
        length = length ? length : typed_starts_with(words, "word.and");
        if (length == 0) {
            return words;
        }
        words += length;
    }
}

size_t note_name_length(const NoteReader *reader, const char *words) {
    int seat = NO_SEAT;
    return typed_name(words, reader->roll, &seat);
}

void note_skip(NoteReader *reader, size_t length) {
    const char *words = reader->words + length;
    words += strspn(words, PUNCTUATION);
    reader->words = note_name_length(reader, words) ? words : past_gaps(words);
}

bool note_take_term(NoteReader *reader, TermKind kind, int *value) {
    TermMatch match = vocabulary_match(reader->words, kind);
    if (match.length) {
        *value = match.value;
        note_skip(reader, match.length);
    }
    return match.length > 0;
}

bool note_at_marker(const char *words, NoteMarker marker) {
    TermMatch match = vocabulary_match(words, TERM_MARKER);
    return match.length && match.value == (int)marker;
}

bool note_take_marker(NoteReader *reader, NoteMarker marker) {
    return note_at_marker(reader->words, marker) && note_take_term(reader, TERM_MARKER, &(int){0});
}

Predicate note_predicate_at(const char *words) {
    static const TermKind KINDS[] = {TERM_VERB, TERM_DECLINE, TERM_TALK, TERM_MARKER};
    Predicate longest = {0};
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        TermMatch match = vocabulary_match(words, KINDS[i]);
        longest = match.length > longest.match.length ? (Predicate){KINDS[i], match} : longest;
    }
    return longest;
}

bool note_is_followed_by_verb(const NoteReader *reader, size_t length) {
    NoteReader ahead = *reader;
    note_skip(&ahead, length);
    Predicate next = note_predicate_at(ahead.words);
    return next.match.length > note_name_length(reader, ahead.words) &&
           (next.kind != TERM_MARKER || next.match.value == MARKER_NOT);
}

LoneWord note_word_at(const char *words) {
    LoneWord word = {""};
    size_t length = strcspn(words + 1, PUNCTUATION "0123456789") + 1;
    length = length < sizeof word.text ? length : sizeof word.text - 1;
    memcpy(word.text, words, utf8_valid_prefix(words, length));
    return word;
}

bool note_unknown(NoteReader *reader, const char *kind_key, unsigned kinds) {
    LoneWord lone = note_word_at(reader->words);
    const char *word = lone.text;
    Suggestion name = {.typed = word};
    for (int seat = 1; kinds != TERM_BIT(TERM_ROLE) && seat <= reader->roll->count; seat++) {
        suggest_consider(&name, reader->roll->names[seat]);
    }
    const char *nearest = name.best && *name.best ? name.best : vocabulary_nearest(word, kinds);
    return unknown_word(kind_key, word, nearest, reader->error);
}

bool note_wanted(NoteReader *reader, const char *what) {
    Scanner word = scanner_start(reader->words);
    return scanner_expected(&word, what, reader->error);
}

size_t note_seat_length(NoteReader *reader, long *seat) {
    int named = NO_SEAT;
    size_t name = typed_name(reader->words, reader->roll, &named);
    size_t number = typed_number(reader->words, seat);
    if (name > number) {
        *seat = named;
        reader->line->is_free_form = true;
    }
    size_t length = name > number ? name : number;
    return length >= note_predicate_at(reader->words).match.length ? length : 0;
}

bool note_at_seat(NoteReader *reader) {
    return note_seat_length(reader, &(long){0}) > 0;
}

bool note_take_seat(NoteReader *reader, uint8_t *seat) {
    long number = 0;
    size_t length = note_seat_length(reader, &number);
    if (length == 0) {
        return *reader->words ? note_unknown(reader, "record.kind.seat", 0)
                              : note_wanted(reader, "record.want.seat");
    }
    note_skip(reader, length);
    *seat = (uint8_t)number;
    return (number >= 1 && number <= reader->roll->count) ||
           error_set(reader->error, 0, "record.seat_limit",
                     ARGS(NUMBER_ARG("most", reader->roll->count)));
}

bool note_add_seat(NoteReader *reader, NoteSubject *who) {
    uint8_t seat = NO_SEAT;
    if (!note_take_seat(reader, &seat)) {
        return false;
    }
    if (seats_has(note_seats(who), seat)) {
        return error_set(reader->error, 0, "record.seat_doubled", ARGS(NUMBER_ARG("seat", seat)));
    }
    who->seats[who->count++] = seat;
    return true;
}

bool note_read_subject(NoteReader *reader, NoteSubject *who) {
    for (;;) {
        TermMatch role = vocabulary_match(reader->words, TERM_ROLE);
        TermMatch marker = vocabulary_match(reader->words, TERM_MARKER);
        if (note_at_seat(reader) &&
            note_name_length(reader, reader->words) >= role.length * !who->role) {
            if (!note_add_seat(reader, who)) {
                return false;
            }
            continue;
        }
        if (role.length >= note_predicate_at(reader->words).match.length && role.length &&
            !who->role &&
            (note_is_followed_by_verb(reader, role.length) ||
             role.length > note_predicate_at(reader->words).match.length)) {
            who->role = (Role)role.value;
            note_skip(reader, role.length);
        } else if (marker.length && marker.value == MARKER_SHERIFF &&
                   marker.length >= note_predicate_at(reader->words).match.length &&
                   note_is_followed_by_verb(reader, marker.length)) {
            who->sheriff = true;
            note_skip(reader, marker.length);
        } else if (note_take_marker(reader, MARKER_REST)) {
            who->rest = true;
        } else {
            return true;
        }
        reader->line->is_free_form = true;
    }
}

bool note_read_late_subject(NoteReader *reader, NoteSubject *who) {
    if (who->count > 0 || who->role || who->rest || who->sheriff) {
        return true;
    }
    for (size_t length; (length = note_seat_length(reader, &(long){0}));) {
        if (who->count > 0 && note_is_followed_by_verb(reader, length)) {
            break;
        }
        if (!note_add_seat(reader, who)) {
            return false;
        }
    }
    return true;
}

bool note_read_term(NoteReader *reader, TermKind kind, uint8_t *value, const char *what) {
    int read = 0;
    if (note_take_term(reader, kind, &read)) {
        *value = (uint8_t)read;
        return true;
    }
    return kind == TERM_ROLE && *reader->words
               ? note_unknown(reader, "record.kind.role", TERM_BIT(TERM_ROLE))
               : note_wanted(reader, what);
}

bool note_at_target(NoteReader *reader) {
    size_t length = note_seat_length(reader, &(long){0});
    return length > 0 && !note_is_followed_by_verb(reader, length);
}
