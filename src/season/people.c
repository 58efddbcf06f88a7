#include "season/people.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

int people_add(People *people, const char *name) {
    Buffer key = {0};
    name_key(&key, name);
    int next = people->keys.count;
    int number = index_add(&people->keys, buffer_text(&key));
    buffer_free(&key);
    if (number == next) {
        people->names =
            memory_grow(people->names, &people->capacity, (size_t)next + 1, sizeof(KnownName));
        people->names[number] = (KnownName){memory_copy_text(name), number};
    }
    return number;
}

int people_find(const People *people, const char *name) {
    Buffer key = {0};
    name_key(&key, name);
    int number = index_find(&people->keys, buffer_text(&key));
    buffer_free(&key);
    return number;
}

void people_merge(People *people, const char *name, const char *kept) {
    int joining = people_add(people, name);
    int person = people_add(people, kept);
    int before[] = {people_person(people, joining), people_person(people, person)};
    for (KnownName *each = people->names; each < people->names + people->keys.count; each++) {
        each->person =
            each->person == before[0] || each->person == before[1] ? person : each->person;
    }
    free(people->names[person].spelling);
    people->names[person].spelling = memory_copy_text(kept);
}

typedef struct {
    char text[32];
} PairKey;

static PairKey pair_key(int name, int other) {
    PairKey key;
    snprintf(key.text, sizeof key.text, "%d %d", name < other ? name : other,
             name < other ? other : name);
    return key;
}

void people_split(People *people, const char *name) {
    int leaving = people_add(people, name);
    int before = people_person(people, leaving);
    int heir = before;
    for (int other = 0; other < people->keys.count; other++) {
        if (other != leaving && people_person(people, other) == before) {
            heir = heir == leaving ? other : heir;
            people->names[other].person = heir;
            index_add(&people->distinct, pair_key(leaving, other).text);
        }
    }
    people->names[leaving].person = leaving;
}

void people_tell_apart(People *people, const char *name, const char *other) {
    int first = people_add(people, name);
    index_add(&people->distinct, pair_key(first, people_add(people, other)).text);
}

bool people_are_told_apart(const People *people, int name, int other) {
    return index_find(&people->distinct, pair_key(name, other).text) != NOT_INDEXED;
}

void people_free(People *people) {
    for (int i = 0; i < people->keys.count; i++) {
        free(people->names[i].spelling);
    }
    free(people->names);
    index_free(&people->keys);
    index_free(&people->distinct);
}
