#include "record/note_statement.h"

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

static bool at_statement_or_end(NoteReader *reader) {
    return !*reader->words || note_at_seat(reader) ||
           note_predicate_at(reader->words).match.length ||
           vocabulary_match(reader->words, TERM_ROLE).length;
}

// "11翻牌白痴". In "4翻牌，猎人带走1" the role begins a statement.
static void read_shown_card(NoteReader *reader, NoteSubject *who) {
    TermMatch role = vocabulary_match(reader->words, TERM_ROLE);
    NoteReader ahead = *reader;
    note_skip(&ahead, role.length);
    if (role.length > note_name_length(reader, reader->words) && who->count == 1 && !who->role &&
        !*ahead.words) {
        who->role = (Role)role.value;
        *reader = ahead;
    }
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
    if (!declines && note->verbs.has[VERB_HEAL] && !note_at_seat(reader) &&
        at_statement_or_end(reader)) {
        note->for_victim = true;
        return true;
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
    if (!declines && note->verbs.has[VERB_REVEAL]) {
        read_shown_card(reader, &note->who);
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

// In "2起跳 4查杀" the 4 is the one checked, as the seer's claim comes just before and no seat
// after.
static bool take_claimants_report(NoteReader *reader, Note *note) {
    const NotedLine *line = reader->line;
    const Note *last = line->count ? &line->notes[line->count - 1] : NULL;
    NoteReader ahead = *reader;
    int side = 0;
    if (!last || last->kind != NOTE_TALK || last->talk.kind != TALK_CLAIM ||
        last->talk.value != role_with_night_verb(VERB_CHECK) || note->who.count != 1 ||
        note->who.role || !at_side(reader) || !note_take_term(&ahead, TERM_SIDE, &side) ||
        note_at_seat(&ahead)) {
        return false;
    }
    note->talk.target = note->who.seats[0];
    note->talk.value = (uint8_t)side;
    note->who = (NoteSubject){0};
    *reader = ahead;
    return true;
}

// "2起跳", "9号拍枪". A word that runs on into an unknown one has a mistyped role after it.
static bool read_claim(NoteReader *reader, Note *note, Predicate word) {
    TermMatch implied = vocabulary_match(reader->words, TERM_CLAIM);
    note_skip(reader, word.match.length);
    if (implied.length != word.match.length || !at_statement_or_end(reader) ||
        vocabulary_match(reader->words, TERM_ROLE).length) {
        return note_read_term(reader, TERM_ROLE, &note->talk.value, "record.want.role");
    }
    note->talk.value = (uint8_t)implied.value;
    return note->who.count <= 1 || error_set(reader->error, 0, "record.one_seat", NULL);
}

// "警徽流7 10", "警徽流先7后10". In "警徽流7，10 11投3" the 10 is a voter.
static bool read_plan(NoteReader *reader, Note *note) {
    if (!note_at_seat(reader)) {
        note_skip(reader, typed_starts_with(reader->words, "word.note.first"));
    }
    if (!note_take_seat(reader, &note->talk.target)) {
        return false;
    }
    size_t length = note_seat_length(reader, &(long){0});
    size_t then = length ? 0 : typed_starts_with(reader->words, "word.note.then");
    if (then && then >= note_predicate_at(reader->words).match.length) {
        note_skip(reader, then);
        return note_take_seat(reader, &note->next_plan);
    }
    NoteReader ahead = *reader;
    note_skip(&ahead, length);
    bool ends_clause = reader->words[-1] == ' ' && strspn(reader->words + length, CLAUSE_ENDS);
    return !length || !(ends_clause || !*ahead.words) || note_take_seat(reader, &note->next_plan);
}

static bool read_talk(NoteReader *reader, Note *note, Predicate word) {
    Talk *talk = &note->talk;
    note->kind = NOTE_TALK;
    talk->kind = (uint8_t)word.match.value;
    if (talk->kind == TALK_REPORT) {
        return take_claimants_report(reader, note) || read_report(reader, talk, word);
    }
    if (talk->kind == TALK_CLAIM) {
        return read_claim(reader, note, word);
    }
    note_skip(reader, word.match.length);
    if (talk->kind == TALK_PLAN) {
        return read_plan(reader, note);
    }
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
    if (!note_take_term(&ahead, TERM_RESULT, &result)) {
        return false;
    }
    note_skip(&ahead, typed_starts_with(ahead.words, "word.note.won_by"));
    if (!(note_take_marker(&ahead, MARKER_WINS) || is_announced || result == RESULT_DRAW)) {
        return false;
    }
    note_skip(&ahead, typed_starts_with(ahead.words, "word.note.won_by"));
    *note = (Note){.kind = NOTE_FACT, .marker = MARKER_WINNER, .result = (Result)result};
    *reader = ahead;
    return true;
}

// Whether "投5：" or "弃票：" comes next, with its voters after it.
static bool at_tally(NoteReader ahead) {
    Predicate word = note_predicate_at(ahead.words);
    size_t length = word.match.length;
    if ((word.kind != TERM_VERB && word.kind != TERM_DECLINE) ||
        length <= note_name_length(&ahead, ahead.words) ||
        !verb_is_ballot((Verb)word.match.value)) {
        return false;
    }
    if (word.kind == TERM_VERB) {
        note_skip(&ahead, length);
        length = note_seat_length(&ahead, &(long){0});
    }
    bool has_colon = length && ahead.words[length] == ':';
    note_skip(&ahead, length);
    return has_colon && note_at_seat(&ahead);
}

// "投5：1 3 4 投3：2 5 8". A comma may part voters, so it cannot end their list.
static bool read_tally(NoteReader *reader, Note *note) {
    Predicate word = note_predicate_at(reader->words);
    note->kind = NOTE_MOVE;
    note->verbs = vocabulary_verbs(reader->words, word.match.length, word.kind);
    note->move.verb = (uint8_t)word.match.value;
    note_skip(reader, word.match.length);
    if (word.kind == TERM_VERB && !read_seats(reader, &note->move)) {
        return false;
    }
    for (const char *end = reader->words + strcspn(reader->words, ";."); reader->words < end;) {
        if (!note_at_seat(reader)) {
            return at_tally(*reader) || error_set(reader->error, 0, "record.tally_end", NULL);
        }
        if (!note_add_seat(reader, &note->who)) {
            return false;
        }
    }
    return true;
}

// "弃票：7，1号出局" is no such list, and is read like any other move.
static bool is_tally(NoteReader ahead) {
    return at_tally(ahead) &&
           (note_predicate_at(ahead.words).kind == TERM_VERB || read_tally(&ahead, &(Note){0}));
}

static bool at_ballots(NoteReader ahead) {
    NoteSubject who = {0};
    if (at_tally(ahead)) {
        return true;
    }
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

bool note_read_statement(NoteReader *reader, Note *note) {
    if (take_heading(reader, note) || take_winner(reader, note) || take_poll(reader, note)) {
        return true;
    }
    if (is_tally(*reader)) {
        return read_tally(reader, note);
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
