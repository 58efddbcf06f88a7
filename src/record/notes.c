// Chinese has no blanks between words, so each word is the longest that can stand where it does.
#include "record/notes.h"

#include "record/scanner.h"
#include "text/name.h"
#include "text/suggest.h"
#include "text/utf8.h"

#include <string.h>

#define PUNCTUATION " ,;:./&+()!"
#define TERM_BIT(kind) (1U << (kind))

typedef struct {
    const char *words; // folded, at the start of the next word
    const Roll *roll;
    NotedLine *line;
    Error *error;
} NoteReader;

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

static size_t name_length(const NoteReader *reader, const char *words) {
    int seat = NO_SEAT;
    return typed_name(words, reader->roll, &seat);
}

// A name may start with what would be skipped.
static void skip(NoteReader *reader, size_t length) {
    const char *words = reader->words + length;
    words += strspn(words, PUNCTUATION);
    reader->words = name_length(reader, words) ? words : past_gaps(words);
}

static bool take_term(NoteReader *reader, TermKind kind, int *value) {
    TermMatch match = vocabulary_match(reader->words, kind);
    if (match.length) {
        *value = match.value;
        skip(reader, match.length);
    }
    return match.length > 0;
}

static bool at_marker(const char *words, NoteMarker marker) {
    TermMatch match = vocabulary_match(words, TERM_MARKER);
    return match.length && match.value == (int)marker;
}

static bool take_marker(NoteReader *reader, NoteMarker marker) {
    return at_marker(reader->words, marker) && take_term(reader, TERM_MARKER, &(int){0});
}

// The word that says what a statement is.
typedef struct {
    TermKind kind;
    TermMatch match;
} Predicate;

static Predicate predicate_at(const char *words) {
    static const TermKind KINDS[] = {TERM_VERB, TERM_DECLINE, TERM_TALK, TERM_MARKER};
    Predicate longest = {0};
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        TermMatch match = vocabulary_match(words, KINDS[i]);
        longest = match.length > longest.match.length ? (Predicate){KINDS[i], match} : longest;
    }
    return longest;
}

// Whether the next `length` bytes are followed by something that their bearer does.
static bool is_followed_by_verb(const NoteReader *reader, size_t length) {
    NoteReader ahead = *reader;
    skip(&ahead, length);
    Predicate next = predicate_at(ahead.words);
    return next.match.length > name_length(reader, ahead.words) &&
           (next.kind != TERM_MARKER || next.match.value == MARKER_NOT);
}

typedef struct {
    char text[SCANNER_WORD_SIZE];
} LoneWord;

// Up to the next gap or number.
static LoneWord word_at(const char *words) {
    LoneWord word = {""};
    size_t length = strcspn(words + 1, PUNCTUATION "0123456789") + 1;
    length = length < sizeof word.text ? length : sizeof word.text - 1;
    memcpy(word.text, words, utf8_valid_prefix(words, length));
    return word;
}

static bool unknown(NoteReader *reader, const char *kind_key, unsigned kinds) {
    LoneWord lone = word_at(reader->words);
    const char *word = lone.text;
    Suggestion name = {.typed = word};
    for (int seat = 1; kinds != TERM_BIT(TERM_ROLE) && seat <= reader->roll->count; seat++) {
        suggest_consider(&name, reader->roll->names[seat]);
    }
    const char *nearest = name.best && *name.best ? name.best : vocabulary_nearest(word, kinds);
    return unknown_word(kind_key, word, nearest, reader->error);
}

static bool wanted(NoteReader *reader, const char *what) {
    Scanner word = scanner_start(reader->words);
    return scanner_expected(&word, what, reader->error);
}

// The length of a seat's number or name, or 0. `seat` may be one that the table lacks.
static size_t seat_length(NoteReader *reader, long *seat) {
    int named = NO_SEAT;
    size_t name = typed_name(reader->words, reader->roll, &named);
    size_t number = typed_number(reader->words, seat);
    if (name > number) {
        *seat = named;
        reader->line->is_free_form = true;
    }
    size_t length = name > number ? name : number;
    return length >= predicate_at(reader->words).match.length ? length : 0;
}

static bool at_seat(NoteReader *reader) {
    return seat_length(reader, &(long){0}) > 0;
}

static bool take_seat(NoteReader *reader, uint8_t *seat) {
    long number = 0;
    size_t length = seat_length(reader, &number);
    if (length == 0) {
        return *reader->words ? unknown(reader, "record.kind.seat", 0)
                              : wanted(reader, "record.want.seat");
    }
    skip(reader, length);
    *seat = (uint8_t)number;
    return (number >= 1 && number <= reader->roll->count) ||
           error_set(reader->error, 0, "record.seat_limit",
                     ARGS(NUMBER_ARG("most", reader->roll->count)));
}

static bool add_seat(NoteReader *reader, NoteSubject *who) {
    uint8_t seat = NO_SEAT;
    if (!take_seat(reader, &seat)) {
        return false;
    }
    if (seats_has(note_seats(who), seat)) {
        return error_set(reader->error, 0, "record.seat_doubled", ARGS(NUMBER_ARG("seat", seat)));
    }
    who->seats[who->count++] = seat;
    return true;
}

static bool read_subject(NoteReader *reader, NoteSubject *who) {
    for (;;) {
        TermMatch role = vocabulary_match(reader->words, TERM_ROLE);
        TermMatch marker = vocabulary_match(reader->words, TERM_MARKER);
        if (at_seat(reader) && name_length(reader, reader->words) >= role.length * !who->role) {
            if (!add_seat(reader, who)) {
                return false;
            }
            continue;
        }
        if (role.length >= predicate_at(reader->words).match.length && role.length && !who->role &&
            (is_followed_by_verb(reader, role.length) ||
             role.length > predicate_at(reader->words).match.length)) {
            who->role = (Role)role.value;
            skip(reader, role.length);
        } else if (marker.length && marker.value == MARKER_SHERIFF &&
                   marker.length >= predicate_at(reader->words).match.length &&
                   is_followed_by_verb(reader, marker.length)) {
            who->sheriff = true;
            skip(reader, marker.length);
        } else if (take_marker(reader, MARKER_REST)) {
            who->rest = true;
        } else {
            return true;
        }
        reader->line->is_free_form = true;
    }
}

// For "上警 1 3 5" and "死亡 4 6". A seat that goes on to do something begins the next statement.
static bool read_late_subject(NoteReader *reader, NoteSubject *who) {
    if (who->count > 0 || who->role || who->rest || who->sheriff) {
        return true;
    }
    for (size_t length; (length = seat_length(reader, &(long){0}));) {
        if (who->count > 0 && is_followed_by_verb(reader, length)) {
            break;
        }
        if (!add_seat(reader, who)) {
            return false;
        }
    }
    return true;
}

static bool read_term(NoteReader *reader, TermKind kind, uint8_t *value, const char *what) {
    int read = 0;
    if (take_term(reader, kind, &read)) {
        *value = (uint8_t)read;
        return true;
    }
    return kind == TERM_ROLE && *reader->words
               ? unknown(reader, "record.kind.role", TERM_BIT(TERM_ROLE))
               : wanted(reader, what);
}

// Whether a seat comes next that does not begin a statement of its own.
static bool at_target(NoteReader *reader) {
    size_t length = seat_length(reader, &(long){0});
    return length > 0 && !is_followed_by_verb(reader, length);
}

static bool read_seats(NoteReader *reader, Move *move) {
    for (int i = 0; i < verb_fewest_seats(move->verb) ||
                    (i < verb_seat_count(move->verb) && at_target(reader));
         i++) {
        uint8_t seat = NO_SEAT;
        if (!take_seat(reader, &seat)) {
            return false;
        }
        move_add_seat(move, seat);
    }
    return true;
}

// Verbs of several shapes may share a word. A seat after it picks those that name seats, and no
// seat those that name none. Returns the one of them that names most.
static Verb choose_shape(NoteReader *reader, VerbChoice *verbs) {
    int sign = at_target(reader) ? 1 : -1;
    Verb chosen = VERB_COUNT;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (verbs->has[verb] && (chosen == VERB_COUNT ||
                                 sign * (verb_seat_count(verb) - verb_seat_count(chosen)) > 0)) {
            chosen = verb;
        }
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        verbs->has[verb] &= verb_seat_count(chosen) ? verb_seat_count(verb) > 0
                                                    : VERBS[verb].shape == VERBS[chosen].shape;
    }
    return chosen;
}

static bool read_choice(NoteReader *reader, Note *note, Shape shape) {
    switch (shape) {
    case SHAPE_NOTHING:
        note->move.choice = YES;
        return true;
    case SHAPE_ROLE:
        return read_term(reader, TERM_ROLE, &note->move.choice, "record.want.role");
    case SHAPE_DIRECTION:
        return read_term(reader, TERM_DIRECTION, &note->move.choice, "record.want.direction");
    case SHAPE_RESULT:
        return read_term(reader, TERM_RESULT, &note->move.choice, "record.want.declared");
    default:
        return read_seats(reader, &note->move);
    }
}

// "验7查杀" has the answer, but in "验7 狼刀3" the wolves begin a statement.
static void read_answer(NoteReader *reader, Note *note) {
    TermMatch side = vocabulary_match(reader->words, TERM_SIDE);
    NoteReader ahead = *reader;
    skip(&ahead, side.length);
    bool is_word = side.length >= vocabulary_match(reader->words, TERM_ROLE).length &&
                   side.length >= predicate_at(reader->words).match.length &&
                   side.length > name_length(reader, reader->words);
    bool is_mover = vocabulary_match(reader->words, TERM_ROLE).length > 0 &&
                    is_followed_by_verb(reader, side.length);
    if (is_word && !is_mover && !at_marker(ahead.words, MARKER_WINS)) {
        note->told = (Side)side.value;
        *reader = ahead;
    }
}

// "查念" begins with a verb, but is more likely a slip for a longer one.
static bool blame_verb_if_near(NoteReader *reader, const char *verb, size_t length) {
    LoneWord word = word_at(verb);
    const char *nearest = vocabulary_nearest(word.text, TERM_BIT(TERM_VERB));
    if (strlen(word.text) > length && nearest && strlen(nearest) > length) {
        unknown_word("record.kind.verb", word.text, nearest, reader->error);
    }
    return false;
}

static bool read_move(NoteReader *reader, Note *note, Predicate verb, bool declines) {
    const char *start = reader->words;
    note->kind = NOTE_MOVE;
    note->verbs = vocabulary_verbs(reader->words, verb.match.length, verb.kind);
    reader->line->is_free_form |= *reader->words == '>';
    skip(reader, verb.match.length);
    note->move.verb = (uint8_t)choose_shape(reader, &note->verbs);
    Shape shape = VERBS[note->move.verb].shape;
    declines |= verb.kind == TERM_DECLINE;
    bool says_none = !declines && at_marker(reader->words, MARKER_NONE) &&
                     !name_length(reader, reader->words) &&
                     predicate_at(reader->words).kind == TERM_MARKER;
    if (says_none) {
        return take_marker(reader, MARKER_NONE);
    }
    if (!declines && !read_choice(reader, note, shape)) {
        return blame_verb_if_near(reader, start, verb.match.length);
    }
    for (Verb each = 0; note->move.second && each < VERB_COUNT; each++) {
        note->verbs.has[each] &= verb_seat_count(each) > 1;
    }
    if (!declines && shape == SHAPE_SEAT) {
        read_answer(reader, note);
    }
    bool lists_movers = shape == SHAPE_NOTHING || (declines && note->verbs.has[VERB_VOTE]);
    return !lists_movers || read_late_subject(reader, &note->who);
}

static bool read_talk(NoteReader *reader, Note *note, Predicate word) {
    Talk *talk = &note->talk;
    note->kind = NOTE_TALK;
    talk->kind = (uint8_t)word.match.value;
    skip(reader, word.match.length);
    if (talk->kind == TALK_SAY) {
        talk->text = buffer_text(&reader->line->speech);
    }
    return (!talk_takes_target(talk->kind) || take_seat(reader, &talk->target)) &&
           (!talk_takes_role(talk->kind) ||
            read_term(reader, TERM_ROLE, &talk->value, "record.want.role")) &&
           (talk->kind != TALK_REPORT ||
            read_term(reader, TERM_SIDE, &talk->value, "record.want.side"));
}

static bool read_seats_of_fact(NoteReader *reader, Note *note) {
    NoteMarker marker = note->marker;
    if (!read_late_subject(reader, &note->who)) {
        return false;
    }
    note->seats = note_seats(&note->who);
    if (note->who.count > 1 &&
        (marker == MARKER_EXILED || marker == MARKER_ELECTED || marker == MARKER_SHERIFF)) {
        return error_set(reader->error, 0, "record.one_seat", NULL);
    }
    if (note->who.role && !note->seats) {
        return error_set(reader->error, 0, "record.which_seat", NULL);
    }
    return note->seats || marker == MARKER_TIE || wanted(reader, "record.want.seat");
}

static bool read_fact(NoteReader *reader, Note *note, Predicate word) {
    note->kind = NOTE_FACT;
    note->marker = (NoteMarker)word.match.value;
    bool is_alone = note->who.count == 0;
    switch (note->marker) {
    case MARKER_DISCUSSION:
    case MARKER_PEACE:
    case MARKER_CONCEDED:
    case MARKER_CALLED:
        if (is_alone) {
            skip(reader, word.match.length);
            return true;
        }
        break;
    case MARKER_RESULT:
    case MARKER_DEAD:
    case MARKER_OUT:
    case MARKER_EXILED:
    case MARKER_ELECTED:
    case MARKER_SHERIFF:
    case MARKER_TIE:
        skip(reader, word.match.length);
        return (is_alone && !at_seat(reader) && take_marker(reader, MARKER_NONE)) ||
               read_seats_of_fact(reader, note);
    default:
        break;
    }
    return wanted(reader, "record.want.verb");
}

// "第一夜", "第2天", "第一天晚上", "夜 1", "首夜".
static bool take_heading(NoteReader *reader, Note *note) {
    NoteReader ahead = *reader;
    long number = 1;
    bool night = take_marker(&ahead, MARKER_FIRST_NIGHT);
    if (!night) {
        size_t length = typed_number(ahead.words, &number);
        skip(&ahead, length);
        bool day = take_marker(&ahead, MARKER_DAY);
        night = take_marker(&ahead, MARKER_NIGHT);
        day |= take_marker(&ahead, MARKER_DAY);
        size_t later = length ? 0 : typed_number(ahead.words, &number);
        if (!(day || night) || length + later == 0) {
            return false;
        }
        skip(&ahead, later);
    }
    note->kind = NOTE_HEADING;
    note->section = (Section){number < MAX_DAYS * 2 ? (int)number : MAX_DAYS * 2, night};
    *reader = ahead;
    return true;
}

// "好人胜", "winner 好人", "平局".
static bool take_winner(NoteReader *reader, Note *note) {
    NoteReader ahead = *reader;
    int result = RESULT_NONE;
    bool is_announced = take_marker(&ahead, MARKER_WINNER);
    if (!take_term(&ahead, TERM_RESULT, &result) ||
        !(take_marker(&ahead, MARKER_WINS) || is_announced || result == RESULT_DRAW)) {
        return false;
    }
    *note = (Note){.kind = NOTE_FACT, .marker = MARKER_WINNER, .result = (Result)result};
    *reader = ahead;
    return true;
}

static bool read_statement(NoteReader *reader, Note *note) {
    if (take_heading(reader, note) || take_winner(reader, note)) {
        return true;
    }
    if (take_marker(reader, MARKER_WINNER)) {
        return wanted(reader, "record.want.result");
    }
    if (!read_subject(reader, &note->who)) {
        return false;
    }
    reader->line->is_free_form |= note->who.count > 1;
    Predicate word = predicate_at(reader->words);
    TermMatch marker = vocabulary_match(reader->words, TERM_MARKER);
    // 放逐 is what voters do to a seat, and also what befalls it.
    if (marker.length == word.match.length && marker.value == MARKER_EXILED) {
        NoteReader ahead = *reader;
        skip(&ahead, marker.length);
        bool has_voter = note->who.count > 0 || note->who.rest || note->who.sheriff;
        word = has_voter && at_seat(&ahead) ? word : (Predicate){TERM_MARKER, marker};
    }
    bool declines = word.kind == TERM_MARKER && word.match.value == MARKER_NOT;
    if (declines) {
        skip(reader, word.match.length);
        word = predicate_at(reader->words);
    }
    if (word.match.length == 0 && *reader->words) {
        unsigned verbs = TERM_BIT(TERM_VERB) | TERM_BIT(TERM_DECLINE) | TERM_BIT(TERM_TALK);
        return unknown(reader, "record.kind.word",
                       verbs | TERM_BIT(TERM_ROLE) | TERM_BIT(TERM_MARKER));
    }
    if (word.match.length == 0 || (declines && word.kind != TERM_VERB)) {
        return wanted(reader, "record.want.verb");
    }
    if (word.kind == TERM_MARKER) {
        return read_fact(reader, note, word);
    }
    return word.kind == TERM_TALK ? read_talk(reader, note, word)
                                  : read_move(reader, note, word, declines);
}

static bool read_words(NotedLine *line, const char *text, size_t length, const Roll *roll,
                       Error *error) {
    Buffer raw = {0};
    Buffer words = {0};
    buffer_add_bytes(&raw, text, length);
    typed_fold(&words, buffer_text(&raw));
    char *comment = strstr(words.data, " #");
    if (comment) {
        *comment = '\0';
    }
    NoteReader reader = {words.data, roll, line, error};
    skip(&reader, 0);
    bool read = true;
    for (line->count = 0; read && (*reader.words || line->count == 0); line->count++) {
        if (line->count == MAX_NOTES_A_LINE) {
            read = error_set(error, 0, "record.crowded", ARGS(NUMBER_ARG("most", line->count)));
            break;
        }
        line->notes[line->count] = (Note){0};
        read = read_statement(&reader, &line->notes[line->count]);
    }
    buffer_free(&raw);
    buffer_free(&words);
    return read;
}

// A speech is kept as it was written, so the word that begins it is looked for before folding.
static const char *find_speech(const char *text, const Roll *roll) {
    const char *end = text + strnlen(text, NAME_SIZE + SCANNER_WORD_SIZE);
    for (const char *next = text; next < end; utf8_next(&next, end)) {
        TermMatch word = vocabulary_match(next, TERM_TALK);
        if (!word.length || word.value != TALK_SAY) {
            continue;
        }
        NotedLine head = {0};
        Error ignored;
        if (read_words(&head, text, (size_t)(next - text) + word.length, roll, &ignored) &&
            head.notes[head.count - 1].kind == NOTE_TALK) {
            return next + word.length;
        }
    }
    return NULL;
}

bool notes_read(NotedLine *line, const char *text, const Roll *roll, Error *error) {
    line->speech = (Buffer){0};
    line->notes[0] = (Note){0};
    const char *speech = find_speech(text, roll);
    size_t length = speech ? (size_t)(speech - text) : strlen(text);
    line->is_free_form = utf8_ascii_prefix(text, length) < length;
    if (speech) {
        speech += strncmp(speech, "：", strlen("：")) == 0 ? strlen("：") : *speech == ':';
    }
    return (!speech || speech_clean(&line->speech, speech, error)) &&
           read_words(line, text, length, roll, error);
}
