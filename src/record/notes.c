#include "record/notes.h"

#include "record/note_statement.h"
#include "text/name.h"
#include "text/utf8.h"

#include <string.h>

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
        read = note_read_statement(&reader, &line->notes[line->count]);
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

// "3号：我是平民", but not "3号：投5". Makes the line that speech, and returns its colon.
static const char *take_labelled_speech(NotedLine *line, const char *text, const Roll *roll) {
    const char *narrow = strchr(text, ':');
    const char *wide = strstr(text, "：");
    const char *colon = wide && (!narrow || wide < narrow) ? wide : narrow;
    if (!colon) {
        return NULL;
    }
    Buffer words = {0};
    typed_fold(&words, text);
    NoteReader reader = {words.data, roll, line, &(Error){0}};
    size_t length = note_seat_length(&reader, &(long){0});
    NoteSubject who = {0};
    bool is_speech = length && words.data[length] == ':' && note_read_subject(&reader, &who) &&
                     who.count && *reader.words && !note_predicate_at(reader.words).match.length;
    buffer_free(&words);
    if (is_speech) {
        line->notes[0] = (Note){
            .kind = NOTE_TALK, .who = {.seats = {who.seats[0]}, .count = 1}, .talk.kind = TALK_SAY};
        line->count = 1;
    }
    return is_speech ? colon : NULL;
}

// Whether all of the words are statements, and the first tells what a seat did or how a vote or the
// game came out. A death changes nothing, and speeches often mention one.
static bool is_play(const char *words, const Roll *roll) {
    NotedLine scratch = {0};
    NoteReader reader = {words, roll, &scratch, &(Error){0}};
    for (note_skip(&reader, 0); *reader.words; scratch.count++) {
        if (scratch.count == MAX_NOTES_A_LINE) {
            return false;
        }
        Note *note = &scratch.notes[scratch.count];
        if (!note_read_statement(&reader, note)) {
            return false;
        }
        if (note->kind == NOTE_TALK && note->talk.kind == TALK_SAY) {
            break;
        }
    }
    const Note *first = &scratch.notes[0];
    return first->kind == NOTE_FACT
               ? first->marker == MARKER_WINNER || (first->seats && first->marker != MARKER_DEAD)
               : first->who.count || first->who.rest;
}

// A speech takes the rest of its line, so a move there would be lost unless it is quoted.
static bool check_speech_ends(const char *speech, const Roll *roll, Error *error) {
    Buffer words = {0};
    typed_fold(&words, speech);
    bool is_quoted = false;
    bool ends = true;
    for (char *next = words.data; *next && ends; next++) {
        is_quoted ^= *next == '"';
        if (is_quoted || !strchr(CLAUSE_ENDS " \"", *next)) {
            continue;
        }
        char *end = next + 1 + strcspn(next + 1, CLAUSE_ENDS "\"");
        char ending = *end;
        *end = '\0';
        ends = !is_play(next + 1, roll) ||
               error_set(error, 0, "record.play_in_speech", ARGS(TEXT_ARG("words", next + 1)));
        *end = ending;
    }
    buffer_free(&words);
    return ends;
}

bool notes_read(NotedLine *line, const char *text, const Roll *roll, Error *error) {
    line->speech = (Buffer){0};
    line->notes[0] = (Note){0};
    const char *labelled = take_labelled_speech(line, text, roll);
    const char *speech = labelled ? labelled : find_speech(text, roll);
    size_t length = speech ? (size_t)(speech - text) : strlen(text);
    line->is_free_form = line->is_chinese = utf8_ascii_prefix(text, length) < length;
    if (speech) {
        speech += strncmp(speech, "：", strlen("：")) == 0 ? strlen("：") : *speech == ':';
    }
    if (speech && !speech_clean(&line->speech, speech, error)) {
        return false;
    }
    if (labelled) {
        line->notes[0].talk.text = buffer_text(&line->speech);
    } else if (!read_words(line, text, length, roll, error)) {
        return false;
    }
    line->is_free_form |= speech != NULL;
    return !speech || check_speech_ends(buffer_text(&line->speech), roll, error);
}
