// Texts with what each means: what hearing is fitted to and scored on.
#pragma once

#include "base/buffer.h"
#include "hearing/hearing.h"
#include "hearing/lexicon.h"
#include "text/source.h"

enum {
    NO_GAME = -1
};

typedef struct {
    Talk at[2 * HEARING_MAX];
    size_t count;
} Meaning;

typedef struct {
    char *text;
    Speaker speaker; // with no names
    Meaning meant;
    // A speech from a record means what its summary says, which may leave checks out.
    int game;           // in its file, or NO_GAME for a written line
    Seats checked;      // what the speaker has truly checked
    Seats checked_last; // and in the latest night
} Example;

typedef struct {
    Example *at;
    size_t count;
    size_t capacity;
} Examples;

// Copies the text.
Example *examples_add(Examples *examples, const char *text, Speaker speaker);
void examples_free(Examples *examples);

// A file of "TEXT<tab>MEANING" lines under a heading, each said by seat 1 of twelve.
bool examples_read_lines(Examples *examples, Source *source, int copies, Error *error);

void meaning_add(Meaning *meaning, Talk talk);

// Adds talk such as "claim seer; report 5 good", as seat 1 says it. "night" among the items sets
// `by_night`, and "nothing" or "-" stands for no talk.
bool meaning_parse(Meaning *meaning, bool *by_night, const char *text, Error *error);
void meaning_format(Buffer *out, const Meaning *meaning);

Seats meaning_seats(const Meaning *meaning, TalkKind kind);
Seats meaning_reported(const Meaning *meaning, Side side);

// The seats that it suspects or trusts, with those of which a report implies it.
Seats meaning_views(const Meaning *meaning, Side side);
Role meaning_claim(const Meaning *meaning);
bool meaning_claims(const Meaning *meaning, Sense role);
