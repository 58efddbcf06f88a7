// Values for the {placeholders} of a catalogue sentence:
//     ARGS(NUMBER_ARG("seat", 3), TEXT_ARG("name", name), KEY_ARG("role", "role.seer"))
// A sentence with no placeholders takes NULL.
#pragma once

typedef enum {
    ARG_TEXT,   // shown as it is
    ARG_NUMBER, // shown in decimal; also picks the form in {count|wolf|wolves}
    ARG_KEY,    // another catalogue entry, in the reader's language, filled from the same list
} ArgKind;

typedef struct {
    const char *name; // a string literal; NULL ends the list
    ArgKind kind;
    const char *text;
    long long number;
} Arg;

#define TEXT_ARG(name, value) ((Arg){(name), ARG_TEXT, (value), 0})
#define NUMBER_ARG(name, value) ((Arg){(name), ARG_NUMBER, 0, (long long)(value)})
#define KEY_ARG(name, key) ((Arg){(name), ARG_KEY, (key), 0})
#define ARGS(...) ((const Arg[]){__VA_ARGS__, {0}})
