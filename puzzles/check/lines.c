#include "puzzles/check/lines.h"

#include <ctype.h>
#include <string.h>

OutputLine lines_next(OutputLines *lines) {
    const char *start = lines->at;
    if (start == lines->end) {
        return (OutputLine){0};
    }
    const char *feed = memchr(start, '\n', (size_t)(lines->end - start));
    lines->at = feed ? feed + 1 : lines->end;
    return (OutputLine){start, (size_t)((feed ? feed : lines->end) - start)};
}

OutputLine lines_at(const Buffer *text, size_t index) {
    OutputLines lines = lines_of(text);
    for (; index > 0; index--) {
        lines_next(&lines);
    }
    return lines_next(&lines);
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\r';
}

OutputLine line_trimmed(OutputLine line) {
    while (line.length > 0 && is_blank(line.text[line.length - 1])) {
        line.length--;
    }
    return line;
}

bool line_equals(OutputLine a, OutputLine b) {
    return a.text && b.text && a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

bool line_starts_with(OutputLine line, const char *start) {
    size_t length = strlen(start);
    return line.text && line.length >= length && memcmp(line.text, start, length) == 0;
}

size_t line_common_start(OutputLine a, OutputLine b) {
    size_t same = 0;
    while (same < a.length && same < b.length && a.text[same] == b.text[same]) {
        same++;
    }
    return same;
}

// Past spaces and punctuation. A minus sign belongs to its number.
static size_t next_meaningful(OutputLine line, size_t at) {
    while (at < line.length && !isalnum((unsigned char)line.text[at]) &&
           !(line.text[at] == '-' && at + 1 < line.length &&
             isdigit((unsigned char)line.text[at + 1]))) {
        at++;
    }
    return at;
}

bool line_differs_only_in_spelling(OutputLine a, OutputLine b) {
    for (size_t i = 0, j = 0;; i++, j++) {
        i = next_meaningful(a, i);
        j = next_meaningful(b, j);
        if (i == a.length || j == b.length) {
            return i == a.length && j == b.length;
        }
        if (tolower((unsigned char)a.text[i]) != tolower((unsigned char)b.text[j])) {
            return false;
        }
    }
}

const char *line_find(OutputLine line, const char *words) {
    for (; line.length > 0; line.text++, line.length--) {
        if (line_starts_with(line, words)) {
            return line.text;
        }
    }
    return NULL;
}

int line_minute(OutputLine line) {
    static const int MINUTES_PER_UNIT[] = {6000, 600, 60, 0, 10, 1}; // 0 is the colon
    if (line.length < strlen("012:40") || line.text[3] != ':') {
        return NO_MINUTE;
    }
    int minute = 0;
    for (size_t i = 0; i < strlen("012:40"); i++) {
        if (i != 3 && (line.text[i] < '0' || line.text[i] > '9')) {
            return NO_MINUTE;
        }
        minute += (line.text[i] - '0') * MINUTES_PER_UNIT[i];
    }
    return minute;
}
