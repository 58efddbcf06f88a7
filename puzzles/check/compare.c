#include "puzzles/check/compare.h"

typedef struct {
    OutputLines ours;
    OutputLines windows;
    OutputLines theirs;
    Comparison result;
} Walk;

// What system("pause") prints on Windows: in English, and in Chinese as UTF-8 and as GBK.
static bool is_pause_prompt(OutputLine line) {
    return line_starts_with(line, "Press any key to continue") ||
           line_starts_with(line, "请按任意键继续") ||
           line_starts_with(line, "\xC7\xEB\xB0\xB4\xC8\xCE\xD2\xE2\xBC\xFC\xBC\xCC\xD0\xF8");
}

static bool is_python_spelling(OutputLine ours, OutputLine theirs) {
    return ours.length == theirs.length &&
           ((line_starts_with(ours, "true") && line_starts_with(theirs, "True")) ||
            (line_starts_with(ours, "false") && line_starts_with(theirs, "False")));
}

static void note_fault(Walk *walk, Fault fault, size_t our_line, size_t their_line) {
    if (fault > walk->result.fault) {
        walk->result = (Comparison){fault, our_line, their_line, walk->result.habits};
    }
}

// Takes our next line, and says whether theirs will do for it.
static bool matches_next(Walk *walk, OutputLine theirs) {
    OutputLine ours = lines_next(&walk->ours);
    OutputLine windows = lines_next(&walk->windows);
    if (line_equals(ours, theirs) || is_python_spelling(ours, theirs)) {
        return true;
    }
    if (line_equals(windows, theirs)) {
        walk->result.habits |= HABIT_WINDOWS_MORALE;
        return true;
    }
    return false;
}

static void walk_lines(Walk *walk) {
    size_t ours = 0;
    size_t theirs = 0;
    for (OutputLine line; (line = lines_next(&walk->theirs)).text; theirs++) {
        if (line.length > 0 && line.text[line.length - 1] == '\r') {
            walk->result.habits |= HABIT_CRLF;
            line.length--;
        }
        OutputLine words = line_trimmed(line);
        if (walk->ours.at == walk->ours.end && (words.length == 0 || is_pause_prompt(words))) {
            walk->result.habits |= words.length == 0 ? HABIT_BLANK_LINES_AT_END : HABIT_PAUSE;
            continue;
        }
        if (words.length == 0 || words.length < line.length) {
            note_fault(walk, FAULT_LAYOUT, ours, theirs);
        }
        if (words.length > 0 && !matches_next(walk, words)) {
            note_fault(walk, FAULT_WRONG, ours, theirs);
            return;
        }
        ours += words.length > 0;
    }
    if (walk->ours.at != walk->ours.end) {
        note_fault(walk, FAULT_WRONG, ours, theirs);
    }
}

Comparison compare_output(const Buffer *theirs, const Buffer *ours, const Buffer *windows) {
    Walk walk = {.ours = lines_of(ours), .windows = lines_of(windows), .theirs = lines_of(theirs)};
    walk_lines(&walk);
    if (theirs->length > 0 && theirs->data[theirs->length - 1] != '\n' &&
        !(walk.result.habits & HABIT_PAUSE)) {
        walk.result.habits |= HABIT_NO_LAST_NEWLINE;
    }
    return walk.result;
}
