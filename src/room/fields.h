// The fields of a request's JSON object. A wrong one is refused by name, with what it should be.
#pragma once

#include "room/denial.h"

#include <jansson.h>

bool field_number(const json_t *object, const char *name, int min, int max, int *number,
                  Denial *denial);
bool field_text(const json_t *object, const char *name, const char **text, Denial *denial);
bool field_flag(const json_t *object, const char *name, bool *flag, Denial *denial);

// An array of at most `most` items, or NULL. `wrong_list` is its refusal, for a bad item too.
const json_t *field_list(const json_t *object, const char *name, int most, Denial *denial);
bool wrong_list(Denial *denial, const char *name, int most);

// Which of `count` keys the field holds.
bool field_choice(const json_t *object, const char *name, const char *const *keys, int count,
                  int *index, Denial *denial);

// The same for a word that has already been read from the field `name`.
bool word_among(const char *word, const char *name, const char *const *keys, int count, int *index,
                Denial *denial);

// The id of a prompt or a moment. It travels as a string, so that clients do no sums with it.
bool field_id(const json_t *object, int64_t *id, Denial *denial);

// These leave their result alone if the field is absent.
bool optional_text(const json_t *object, const char *name, const char **text, Denial *denial);
bool optional_flag(const json_t *object, const char *name, bool *flag, Denial *denial);
bool optional_object(const json_t *object, const char *name, json_t **value, Denial *denial);
