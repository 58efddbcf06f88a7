#include "record/notes.h"

#include "record/note_words.h"
#include "text/name.h"
#include "text/utf8.h"

#include <string.h>

static bool read_seats(NoteReader *reader, Move *move) {
    for (int i = 0; i < verb_fewest_seats(move->verb) ||
                    (i < verb_seat_count(move->verb) && note_at_target(reader));
         i++) {
        uint8_t seat = NO_SEAT;
        if (!note_take_seat(reader, &seat)) {
            return false;
        }
        move_add_seat(move, seat);
    }
    return true;
}

// Verbs of several shapes may share a word. A seat after it picks those that name seats, and no
// seat those that name none. Returns the one of them that names most.
static Verb choose_shape(NoteReader *reader, VerbChoice *verbs) {
    int sign = note_at_target(reader) ? 1 : -1;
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
        return note_read_term(reader, TERM_ROLE, &note->move.choice, "record.want.role");
    case SHAPE_DIRECTION:
        return note_read_term(reader, TERM_DIRECTION, &note->move.choice, "record.want.direction");
    case SHAPE_RESULT:
        return note_read_term(reader, TERM_RESULT, &note->move.choice, "record.want.declared");
    default:
        return read_seats(reader, &note->move);
    }
}

// "验7查杀" has the answer, but in "验7 狼刀3" the wolves begin a statement.
static void read_answer(NoteReader *reader, Note *note) {
    TermMatch side = vocabulary_match(reader->words, TERM_SIDE);
    NoteReader ahead = *reader;
    note_skip(&ahead, side.length);
    bool is_word = side.length >= vocabulary_match(reader->words, TERM_ROLE).length &&
                   side.length >= note_predicate_at(reader->words).match.length &&
                   side.length > note_name_length(reader, reader->words);
    bool is_mover = vocabulary_match(reader->words, TERM_ROLE).length > 0 &&
                    note_is_followed_by_verb(reader, side.length);
    if (is_word && !is_mover && !note_at_marker(ahead.words, MARKER_WINS)) {
        note->told = (Side)side.value;
        *reader = ahead;
    }
}

// "查念" begins with a verb, but is more likely a slip for a longer one.
static bool blame_verb_if_near(NoteReader *reader, const char *verb, size_t length) {
    LoneWord word = note_word_at(verb);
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
    note_skip(reader, verb.match.length);
    note->move.verb = (uint8_t)choose_shape(reader, &note->verbs);
    Shape shape = VERBS[note->move.verb].shape;
    declines |= verb.kind == TERM_DECLINE;
    bool says_none = !declines && note_at_marker(reader->words, MARKER_NONE) &&
                     !note_name_length(reader, reader->words) &&
                     note_predicate_at(reader->words).kind == TERM_MARKER;
    if (says_none) {
        return note_take_marker(reader, MARKER_NONE);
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
    return !lists_movers || note_read_late_subject(reader, &note->who);
}

// "查杀5". In "5查杀 4号跳…" the 5 is more likely the one checked, and the 4 a new speaker.
static bool read_side_first(NoteReader *reader, Talk *talk) {
    note_read_term(reader, TERM_SIDE, &talk->value, "record.want.side");
    size_t length = note_seat_length(reader, &(long){0});
    if (length == 0 || note_predicate_at(reader->words + length).match.length) {
        return error_set(reader->error, 0, "record.whose_report", NULL);
    }
    return note_take_seat(reader, &talk->target);
}

static bool at_side(const NoteReader *reader) {
    size_t length = vocabulary_match(reader->words, TERM_SIDE).length;
    return length > note_name_length(reader, reader->words);
}

// "报5查杀", "给6发金水", "报查杀5", "查杀5".
static bool read_report(NoteReader *reader, Talk *talk, Predicate word) {
    note_skip(reader, at_side(reader) ? 0 : word.match.length);
    if (at_side(reader)) {
        return read_side_first(reader, talk);
    }
    if (!note_take_seat(reader, &talk->target)) {
        return false;
    }
    TermMatch again = vocabulary_match(reader->words, TERM_TALK);
    note_skip(reader, again.value == TALK_REPORT && !at_side(reader) ? again.length : 0);
    return note_read_term(reader, TERM_SIDE, &talk->value, "record.want.side");
}

static bool read_talk(NoteReader *reader, Note *note, Predicate word) {
    Talk *talk = &note->talk;
    note->kind = NOTE_TALK;
    talk->kind = (uint8_t)word.match.value;
    if (talk->kind == TALK_REPORT) {
        return read_report(reader, talk, word);
    }
    note_skip(reader, word.match.length);
    if (talk->kind == TALK_SAY) {
        talk->text = buffer_text(&reader->line->speech);
    }
    return (!talk_takes_target(talk->kind) || note_take_seat(reader, &talk->target)) &&
           (!talk_takes_role(talk->kind) ||
            note_read_term(reader, TERM_ROLE, &talk->value, "record.want.role"));
}

static bool read_seats_of_fact(NoteReader *reader, Note *note) {
    NoteMarker marker = note->marker;
    if (!note_read_late_subject(reader, &note->who)) {
        return false;
    }
    note->seats = note_seats(&note->who);
    if (note->who.count > 1 && (marker == MARKER_EXILED || marker == MARKER_ELECTED ||
                                marker == MARKER_SHERIFF || marker == MARKER_UNANIMOUS)) {
        return error_set(reader->error, 0, "record.one_seat", NULL);
    }
    if (note->who.role && !note->seats) {
        return error_set(reader->error, 0, "record.which_seat", NULL);
    }
    return note->seats || marker == MARKER_TIE || note_wanted(reader, "record.want.seat");
}

static bool read_fact(NoteReader *reader, Note *note, Predicate word) {
    note->kind = NOTE_FACT;
    note->marker = (NoteMarker)word.match.value;
    bool is_alone = note->who.count == 0;
    switch (note->marker) {
    case MARKER_ASIDE:
        reader->words = "";
        return true;
    case MARKER_UNANIMOUS:
        note_skip(reader, word.match.length);
        return read_seats_of_fact(reader, note);
    case MARKER_NO_SHERIFF:
    case MARKER_DISCUSSION:
    case MARKER_PEACE:
    case MARKER_CONCEDED:
    case MARKER_CALLED:
        if (is_alone) {
            note_skip(reader, word.match.length);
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
        note_skip(reader, word.match.length);
        return (is_alone && !note_at_seat(reader) && note_take_marker(reader, MARKER_NONE)) ||
               read_seats_of_fact(reader, note);
    default:
        break;
    }
    return note_wanted(reader, "record.want.verb");
}

// "第一夜", "第2天", "第一天晚上", "夜 1", "首夜", "N1".
static bool take_heading(NoteReader *reader, Note *note) {
    NoteReader ahead = *reader;
    long number = 1;
    bool night = note_take_marker(&ahead, MARKER_FIRST_NIGHT);
    bool is_initial = (*ahead.words == 'n' || *ahead.words == 'd') && !night &&
                      strspn(ahead.words + 1, "0123456789") &&
                      !note_name_length(reader, ahead.words);
    size_t digits = is_initial ? typed_number(ahead.words + 1, &number) : 0;
    if (digits) {
        night = *ahead.words == 'n';
        note_skip(&ahead, 1 + digits);
    } else if (!night) {
        size_t length = typed_number(ahead.words, &number);
        note_skip(&ahead, length);
        bool day = note_take_marker(&ahead, MARKER_DAY);
        night = note_take_marker(&ahead, MARKER_NIGHT);
        day |= note_take_marker(&ahead, MARKER_DAY);
        size_t later = length ? 0 : typed_number(ahead.words, &number);
        if (!(day || night) || length + later == 0) {
            return false;
        }
        note_skip(&ahead, later);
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
    bool is_announced = note_take_marker(&ahead, MARKER_WINNER);
    if (!note_take_term(&ahead, TERM_RESULT, &result) ||
        !(note_take_marker(&ahead, MARKER_WINS) || is_announced || result == RESULT_DRAW)) {
        return false;
    }
    *note = (Note){.kind = NOTE_FACT, .marker = MARKER_WINNER, .result = (Result)result};
    *reader = ahead;
    return true;
}

static bool at_ballots(NoteReader ahead) {
    NoteSubject who = {0};
    if (!note_read_subject(&ahead, &who) || !(who.count || who.rest)) {
        return false;
    }
    Predicate word = note_predicate_at(ahead.words);
    return (word.kind == TERM_VERB || word.kind == TERM_DECLINE) && word.match.length &&
           verb_is_ballot((Verb)word.match.value);
}

// "警长票：", "放逐投票". Without its colon, "警长投票 2" is the sheriff's own ballot.
static bool take_poll(NoteReader *reader, Note *note) {
    static const struct {
        const char *key;
        Verb verb;
    } POLLS[] = {{"word.note.poll.elect", VERB_ELECT},
                 {"word.note.poll.vote", VERB_VOTE},
                 {"word.note.poll.any", VERB_COUNT}};
    for (size_t i = 0; i < sizeof POLLS / sizeof *POLLS; i++) {
        size_t length = typed_starts_with(reader->words, POLLS[i].key);
        if (length <= note_name_length(reader, reader->words)) {
            continue;
        }
        NoteReader ahead = *reader;
        NoteSubject who = {0};
        bool is_label =
            reader->words[length] == ':' || !note_read_subject(&ahead, &who) || !who.sheriff;
        ahead = *reader;
        note_skip(&ahead, length);
        if (!*ahead.words || (is_label && at_ballots(ahead))) {
            *note = (Note){.kind = NOTE_POLL, .move.verb = (uint8_t)POLLS[i].verb};
            *reader = ahead;
            return true;
        }
    }
    return false;
}

static bool read_statement(NoteReader *reader, Note *note) {
    if (take_heading(reader, note) || take_winner(reader, note) || take_poll(reader, note)) {
        return true;
    }
    if (note_take_marker(reader, MARKER_WINNER)) {
        return note_wanted(reader, "record.want.result");
    }
    if (!note_read_subject(reader, &note->who)) {
        return false;
    }
    reader->line->is_free_form |= note->who.count > 1;
    Predicate word = note_predicate_at(reader->words);
    TermMatch marker = vocabulary_match(reader->words, TERM_MARKER);
    // 放逐 is what voters do to a seat, and also what befalls it.
    if (marker.length == word.match.length && marker.value == MARKER_EXILED) {
        NoteReader ahead = *reader;
        note_skip(&ahead, marker.length);
        bool has_voter = note->who.count > 0 || note->who.rest || note->who.sheriff;
        word = has_voter && note_at_seat(&ahead) ? word : (Predicate){TERM_MARKER, marker};
    }
    bool declines = word.kind == TERM_MARKER && word.match.value == MARKER_NOT;
    if (declines) {
        note_skip(reader, word.match.length);
        word = note_predicate_at(reader->words);
    }
    if (word.match.length == 0 && *reader->words) {
        unsigned verbs = TERM_BIT(TERM_VERB) | TERM_BIT(TERM_DECLINE) | TERM_BIT(TERM_TALK);
        return note_unknown(reader, "record.kind.word",
                            verbs | TERM_BIT(TERM_ROLE) | TERM_BIT(TERM_MARKER));
    }
    if (word.match.length == 0 || (declines && word.kind != TERM_VERB)) {
        return note_wanted(reader, "record.want.verb");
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
    note_skip(&reader, 0);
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
    line->is_free_form = line->is_chinese = utf8_ascii_prefix(text, length) < length;
    if (speech) {
        speech += strncmp(speech, "：", strlen("：")) == 0 ? strlen("：") : *speech == ':';
    }
    return (!speech || speech_clean(&line->speech, speech, error)) &&
           read_words(line, text, length, roll, error);
}
