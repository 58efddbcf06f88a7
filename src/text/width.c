#include "text/width.h"

#include "text/utf8.h"

#include <string.h>
#include <utf8proc.h>

enum {
    EMOJI_STYLE = 0xFE0F,
    FIRST_FLAG_LETTER = 0x1F1E6,
    LAST_FLAG_LETTER = 0x1F1FF,
};

// A grapheme, or a terminal's control sequence.
typedef struct {
    const char *end;
    int width;
} Grapheme;

static Grapheme grapheme_at(const char *text, const char *end) {
    if (text[0] == '\x1B' && text[1] == '[') {
        text += 2 + strspn(text + 2, "0123456789;?");
        return (Grapheme){text + (text < end), 0};
    }
    int32_t last = utf8_next(&text, end);
    bool flag = last >= FIRST_FLAG_LETTER && last <= LAST_FLAG_LETTER;
    Grapheme grapheme = {text, flag ? 2 : utf8proc_charwidth(last)};
    for (int32_t state = 0; text < end; grapheme.end = text) {
        int32_t next = utf8_next(&text, end);
        if (utf8proc_grapheme_break_stateful(last, next, &state)) {
            break;
        }
        int width = next == EMOJI_STYLE ? 2 : utf8proc_charwidth(next);
        grapheme.width = width > grapheme.width ? width : grapheme.width;
        last = next;
    }
    return grapheme;
}

int width_of(const char *text) {
    int width = 0;
    for (const char *end = text + strlen(text); text < end;) {
        Grapheme grapheme = grapheme_at(text, end);
        width += grapheme.width;
        text = grapheme.end;
    }
    return width;
}

// The longest start of the text that fits in `columns`, as one grapheme.
static Grapheme fitting(const char *text, const char *end, int columns) {
    Grapheme taken = {text, 0};
    while (taken.end < end) {
        Grapheme next = grapheme_at(taken.end, end);
        if (taken.width + next.width > columns) {
            break;
        }
        taken = (Grapheme){next.end, taken.width + next.width};
    }
    return taken;
}

void width_cut(Buffer *out, const char *text, int columns) {
    if (width_of(text) <= columns) {
        buffer_add(out, text);
    } else if (columns > 0) {
        buffer_add_bytes(out, text, fitting(text, text + strlen(text), columns - 1).end - text);
        buffer_add(out, "…");
    }
}

static void add_spaces(Buffer *out, int count) {
    for (; count > 0; count--) {
        buffer_add_char(out, ' ');
    }
}

void width_pad(Buffer *out, const char *text, int columns) {
    buffer_add(out, text);
    add_spaces(out, columns - width_of(text));
}

void width_pad_left(Buffer *out, const char *text, int columns) {
    add_spaces(out, columns - width_of(text));
    buffer_add(out, text);
}

static bool is_among(const char *grapheme, const char *end, const char *marks) {
    char alone[UTF8_MAX_BYTES + 1] = {0};
    return end - grapheme <= UTF8_MAX_BYTES &&
           strstr(marks, memcpy(alone, grapheme, end - grapheme));
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

// Where a line of at most `room` columns should end. It always takes something.
static const char *line_end(const char *text, const char *end, int room) {
    const char *limit = fitting(text, end, room).end;
    if (limit == end) {
        return end;
    }
    const char *best = limit > text ? limit : grapheme_at(text, end).end;
    const char *previous = text;
    for (Grapheme before = grapheme_at(text, end); before.end <= limit;) {
        const char *here = before.end;
        Grapheme after = grapheme_at(here, end);
        bool parts_number =
            is_digit(*previous) || (is_digit(*here) && is_among(previous, here, "第"));
        bool between_wide = (before.width == 2 || after.width == 2) && !parts_number &&
                            !is_among(here, after.end, "，。、；：！？）》」』】”’…,.;:!?)") &&
                            !is_among(previous, here, "（《「『【“‘(");
        if (*previous != ' ' && (*here == ' ' || between_wide)) {
            best = here;
        }
        previous = here;
        before = after;
    }
    return best;
}

void width_wrap(Buffer *out, const char *text, int columns, int indent) {
    buffer_add(out, "");
    while (*text) {
        const char *paragraph_end = text + strcspn(text, "\n");
        const char *end = line_end(text, paragraph_end, columns - indent);
        buffer_add_bytes(out, text, end - text);
        text = end + strspn(end, " ");
        if (*text) {
            text += *text == '\n';
            buffer_add_char(out, '\n');
            add_spaces(out, *text && *text != '\n' ? indent : 0);
        }
    }
}
