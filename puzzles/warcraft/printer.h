// Writes the judge's lines piece by piece, many times faster than printf:
//     PRINT(printer, &clock, &wolf->name, " took ", count, " sword");
// A piece is a string, an int, or a pointer to a Phrase. Each call is one line.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum {
    PRINTER_SIZE = 1 << 16,
    PRINTER_LONGEST_LINE = 256,
};

// Words that are put together once and printed often, such as "blue lion 1" and "012:40 ".
typedef struct {
    char text[31]; // NUL-terminated
    unsigned char length;
} Phrase;

// Takes a run of output. Returns false to refuse it and all that would follow.
typedef bool PrinterSink(void *context, const char *bytes, size_t length);

typedef struct {
    PrinterSink *sink; // NULL discards the output
    void *context;
    bool refused;
    size_t length;
    char bytes[PRINTER_SIZE + PRINTER_LONGEST_LINE];
} Printer;

void printer_start(Printer *printer, PrinterSink *sink, void *context);

// Adds text of any length as it is.
void printer_add(Printer *printer, const char *text);

// Hands over what has gathered. Returns false if the sink has ever refused.
bool printer_flush(Printer *printer);

// A sink whose context is a Buffer.
bool printer_to_buffer(void *buffer, const char *bytes, size_t length);

#define PRINT(printer, ...) printer_end_line((printer), PUT(printer_line(printer), __VA_ARGS__))

// Sets `*phrase` to the pieces, which must fit in it. None may be a Phrase.
#define PHRASE_SET(phrase, ...) phrase_end((phrase), PUT((phrase)->text, __VA_ARGS__))

// What follows serves those two macros. Each put_ function writes at `at` and returns the end.

static inline char *put_text(char *at, const char *text) {
    size_t length = strlen(text); // known while compiling, for a literal
    return (char *)memcpy(at, text, length + 1) + length;
}

static inline char *put_phrase(char *at, const Phrase *phrase) {
    // Copying it whole is quicker than counting; the next piece overwrites the excess.
    return (char *)memcpy(at, phrase, sizeof *phrase) + phrase->length;
}

char *put_long_number(char *at, unsigned number);

// For numbers from 0 up.
static inline char *put_number(char *at, int number) {
    unsigned value = (unsigned)number;
    if (value >= 100) {
        return put_long_number(at, value);
    }
    at[0] = (char)('0' + value / 10);
    at += value >= 10;
    at[0] = (char)('0' + value % 10);
    return at + 1;
}

static inline char *printer_line(Printer *printer) {
    return printer->bytes + printer->length;
}

static inline void printer_end_line(Printer *printer, char *end) {
    *end = '\n';
    printer->length = (size_t)(end + 1 - printer->bytes);
    if (printer->length >= PRINTER_SIZE) {
        printer_flush(printer);
    }
}

static inline void phrase_end(Phrase *phrase, char *end) {
    *end = '\0';
    phrase->length = (unsigned char)(end - phrase->text);
}

// clang-format off
#define PUT_1(at, piece) _Generic((piece), \
    int: put_number, Phrase *: put_phrase, const Phrase *: put_phrase, \
    char *: put_text, const char *: put_text)((at), (piece))
// clang-format on
#define PUT_2(at, piece, ...) PUT_1(PUT_1(at, piece), __VA_ARGS__)
#define PUT_3(at, piece, ...) PUT_2(PUT_1(at, piece), __VA_ARGS__)
#define PUT_4(at, piece, ...) PUT_3(PUT_1(at, piece), __VA_ARGS__)
#define PUT_5(at, piece, ...) PUT_4(PUT_1(at, piece), __VA_ARGS__)
#define PUT_6(at, piece, ...) PUT_5(PUT_1(at, piece), __VA_ARGS__)
#define PUT_7(at, piece, ...) PUT_6(PUT_1(at, piece), __VA_ARGS__)
#define PUT_8(at, piece, ...) PUT_7(PUT_1(at, piece), __VA_ARGS__)
#define PUT_9(at, piece, ...) PUT_8(PUT_1(at, piece), __VA_ARGS__)
#define PUT_10(at, piece, ...) PUT_9(PUT_1(at, piece), __VA_ARGS__)
#define PUT_11(at, piece, ...) PUT_10(PUT_1(at, piece), __VA_ARGS__)
#define PUT_FOR(a, b, c, d, e, f, g, h, i, j, k, name, ...) name
#define PUT(at, ...)                                                                             \
    PUT_FOR(__VA_ARGS__, PUT_11, PUT_10, PUT_9, PUT_8, PUT_7, PUT_6, PUT_5, PUT_4, PUT_3, PUT_2, \
            PUT_1, )                                                                             \
    (at, __VA_ARGS__)
