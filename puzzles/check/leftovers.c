#include "puzzles/check/leftovers.h"

#include "puzzles/check/lines.h"

#include <stdio.h>
#include <string.h>

// Appends the source without its comments and blanks, line for line.
static void strip(Buffer *code, const char *source, bool python) {
    bool in_line_comment = false;
    bool in_block_comment = false;
    for (const char *at = source; *at; at++) {
        if (*at == '\n') {
            in_line_comment = false;
            buffer_add_char(code, '\n');
        } else if (in_block_comment) {
            in_block_comment = strncmp(at, "*/", 2) != 0;
            at += !in_block_comment;
        } else if (in_line_comment || (python ? *at == '#' : strncmp(at, "//", 2) == 0)) {
            in_line_comment = true;
        } else if (!python && strncmp(at, "/*", 2) == 0) {
            in_block_comment = true;
            at++;
        } else if (*at != ' ' && *at != '\t') {
            buffer_add_char(code, *at);
        }
    }
}

static bool redirects(OutputLine line) {
    if (line_find(line, "freopen")) {
        return line_find(line, ",stdin)") || line_find(line, ",stdout)");
    }
    return line_find(line, "stdin=open(") || line_find(line, "stdout=open(") ||
           line_find(line, "System.setIn(newFile") ||
           line_find(line, "System.setOut(newPrintStream(newFile") ||
           line_find(line, "System.setOut(newPrintStream(\"");
}

static bool pauses(OutputLine line) {
    return line_find(line, "system(\"pause\")") || line_find(line, "system(\"PAUSE\")");
}

Leftovers leftovers_in_source(const char *source, bool python) {
    Buffer code = {0};
    strip(&code, source, python);
    Leftovers found = {0};
    OutputLines lines = lines_of(&code);
    int conditions = 0;
    long number = 1;
    for (OutputLine line; (line = lines_next(&lines)).text; number++) {
        conditions += line_starts_with(line, "#if") - line_starts_with(line, "#endif");
        if (conditions == 0 && !found.redirection && redirects(line)) {
            found.redirection = number;
        }
        if (conditions == 0 && !found.pause && pauses(line)) {
            found.pause = number;
        }
    }
    buffer_free(&code);
    return found;
}

bool leftovers_links_freopen(const char *path) {
    enum {
        MOST_BYTES = 16 << 20,
    };
    static const char NAME[] = "freopen";
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    // A table of symbols has the bare name, ended by a NUL.
    size_t matched = 0;
    for (int read = 0, byte;
         matched < sizeof NAME && read < MOST_BYTES && (byte = getc(file)) != EOF; read++) {
        matched = byte == NAME[matched] ? matched + 1 : byte == NAME[0];
    }
    fclose(file);
    return matched == sizeof NAME;
}
