#include "hearing/terms.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Glyph *glyphs;
    size_t count;
} Spelling;

typedef struct {
    const Speaker *speaker;
    Spelling names[SEAT_SLOTS];
    Spelling rest; // of the text
    Terms terms;
    size_t capacity;
    uint64_t initials; // a bit for the first glyph of each name, to rule most out at once
} TermReader;

static void add(TermReader *reader, Term term) {
    Terms *terms = &reader->terms;
    terms->at = memory_grow(terms->at, &reader->capacity, terms->count + 1, sizeof(Term));
    terms->at[terms->count++] = term;
}

static void skip(TermReader *reader, size_t count) {
    reader->rest.glyphs += count;
    reader->rest.count -= count;
}

static Sense sense_before(const TermReader *reader, int distance) {
    return terms_sense(&reader->terms, reader->terms.count - distance);
}

static Lexeme peek(const TermReader *reader) {
    return reader->rest.count ? lexicon_match(reader->rest.glyphs, reader->rest.count)
                              : (Lexeme){.senses = {SENSE_STOP}};
}

// "player no. 4" and "4号玩家" become a bare seat.
static void add_seat(TermReader *reader, int seat) {
    while (sense_before(reader, 1) == SENSE_SEAT_BEFORE) {
        reader->terms.count--;
    }
    add(reader, (Term){.sense = SENSE_SEAT, .seats = seat_bit(seat), .first = (uint8_t)seat});
    for (Lexeme next; (next = peek(reader)).senses[0] == SENSE_SEAT_AFTER;) {
        skip(reader, next.length);
    }
}

// Whether the number just passed is a seat, or else a count or the number of a night.
static bool means_seat(const TermReader *reader, int number, bool in_digits) {
    Sense before = sense_before(reader, 1);
    Lexeme next = peek(reader);
    Sense after = next.senses[0];
    if (after == SENSE_SEAT_AFTER || before == SENSE_SEAT_BEFORE) {
        return true;
    }
    bool in_list =
        before == SENSE_SEAT || (sense_before(reader, 2) == SENSE_SEAT &&
                                 sense_among(before, SENSES(SENSE_AND, SENSE_LIST, SENSE_COMMA)));
    bool before_role = sense_among(after, SENSES(SENSE_WOLF, SENSE_PLAIN, SENSE_GOD, SENSE_GOOD));
    if (before == SENSE_ORDINAL || after == SENSE_UNIT || (before == SENSE_HAVE && before_role) ||
        (next.senses[1] == SENSE_UNIT && !in_list)) {
        return false;
    }
    if (in_digits) {
        return true;
    }
    if (before_role && number <= 4 && before == SENSE_SEAT) {
        return false; // "4、8、12三狼" counts them
    }
    if (number == 1) {
        return sense_among(before, SENSES(SENSE_VOTE, SENSE_CHECKED, SENSE_FOUND_WOLF)) &&
               (after == SENSE_OUT || sense_ends_clause(after));
    }
    return !before_role || number > 4 || in_list || before == SENSE_CHECKED;
}

// "368" for seats 3, 6 and 8.
static bool add_run_of_seats(TermReader *reader, int number) {
    Seats seats = 0;
    for (int rest = number; rest; rest /= 10) {
        int seat = rest % 10;
        if (!seat || seat > reader->speaker->seat_count || seats_has(seats, seat)) {
            return false;
        }
        seats |= seat_bit(seat);
    }
    if (number <= MAX_SEATS) {
        return false;
    }
    int first = number;
    while (first > 9) {
        first /= 10;
    }
    add_seat(reader, first);
    reader->terms.at[reader->terms.count - 1].seats = seats;
    return true;
}

static void add_number(TermReader *reader, int number, bool in_digits) {
    if (means_seat(reader, number, in_digits)) {
        if (number >= 1 && number <= reader->speaker->seat_count) {
            add_seat(reader, number);
            return;
        }
        if (add_run_of_seats(reader, number)) {
            return;
        }
    }
    add(reader, (Term){.form = SENSE_NUMBER, .sense = SENSE_NUMBER});
}

static bool starts_with(Spelling text, Spelling start) {
    return start.count && start.count <= text.count &&
           memcmp(text.glyphs, start.glyphs, start.count * sizeof(Glyph)) == 0;
}

// The player with the longest name that comes next. A longer word hides a name; so does a word
// as long after a pronoun, or Will could never be told "I will".
static int named_seat(const TermReader *reader, Lexeme word) {
    bool is_word = word.senses[0] != SENSE_NONE &&
                   sense_among(sense_before(reader, 1), SENSES(SENSE_I, SENSE_WE, SENSE_IS));
    size_t shortest = word.length + is_word;
    int named = NO_SEAT;
    for (int seat = 1; seat <= reader->speaker->seat_count; seat++) {
        Spelling name = reader->names[seat];
        if (name.count >= shortest && starts_with(reader->rest, name) &&
            (name.count > 1 || name.glyphs[0].number == NOT_A_NUMBER)) {
            named = seat;
            shortest = name.count + 1;
        }
    }
    return named;
}

static void read_term(TermReader *reader) {
    Lexeme word = peek(reader);
    int number = reader->rest.glyphs[0].number;
    bool may_be_name = reader->initials >> (reader->rest.glyphs[0].form % 64) & 1;
    int named = may_be_name ? named_seat(reader, word) : NO_SEAT;
    skip(reader, named ? reader->names[named].count : word.length);
    if (named) {
        add_seat(reader, named);
    } else if (word.senses[0] == SENSE_NUMERAL) {
        add_number(reader, word.value, false);
    } else if (number != NOT_A_NUMBER && word.length == 1) {
        add_number(reader, number, true);
    } else {
        add(reader, (Term){.form = word.form, .sense = word.senses[0], .role = word.value});
        for (int i = 1; i < MAX_SENSES && word.senses[i] && word.senses[i] != SENSE_UNIT; i++) {
            add(reader, (Term){.form = word.senses[i], .sense = word.senses[i]});
        }
    }
}

Terms terms_read(const char *text, const Speaker *speaker) {
    TermReader reader = {.speaker = speaker};
    for (int seat = 1; speaker->names && seat <= speaker->seat_count; seat++) {
        const char *name = speaker->names[seat];
        if (name) {
            reader.names[seat].glyphs = glyphs_read(name, strlen(name), &reader.names[seat].count);
            reader.initials |= (uint64_t)1 << (reader.names[seat].glyphs[0].form % 64);
        }
    }
    Glyph *glyphs = glyphs_read(text, strlen(text), &reader.rest.count);
    for (reader.rest.glyphs = glyphs; reader.rest.count;) {
        read_term(&reader);
    }
    free(glyphs);
    for (int seat = 1; seat <= speaker->seat_count; seat++) {
        free(reader.names[seat].glyphs);
    }
    return reader.terms;
}
