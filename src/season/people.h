// People, kept apart from the names that they typed. A game keeps its names for good; who is meant
// by each can change.
#pragma once

#include "base/index.h"
#include "text/name.h"

typedef struct {
    char *spelling; // as it was first seen, or as the host gave it
    int person;     // the number of the name that he goes by
} KnownName;

// Zeroed, it is empty. Names that differ only in case, width or spaces have one number.
typedef struct {
    TextIndex keys;
    KnownName *names;
    size_t capacity;
    TextIndex distinct; // pairs of names that the host has said to be two people
} People;

int people_add(People *people, const char *name);

// NOT_INDEXED for a name that nobody has used.
int people_find(const People *people, const char *name);

static inline int people_person(const People *people, int name) {
    return people->names[name].person;
}

// What the bearer of a name goes by.
static inline const char *people_name(const People *people, int name) {
    return people->names[people_person(people, name)].spelling;
}

// Both are one person, who goes by `kept` from now on. It may be a new name.
void people_merge(People *people, const char *name, const char *kept);

// The name is again a person of its own.
void people_split(People *people, const char *name);

void people_tell_apart(People *people, const char *name, const char *other);
bool people_are_told_apart(const People *people, int name, int other);

void people_free(People *people);
