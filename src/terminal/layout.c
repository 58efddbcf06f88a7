#include "terminal/layout.h"

#include "text/width.h"

#include <string.h>

enum {
    WIDEST = 100, // longer lines are hard to read
    TALLEST = 40,
    CELL_GAP = 2,
    MOST_CELLS_ACROSS = 4,
    LEAST_BODY_ROWS = 3,
};

static int smaller(int a, int b) {
    return a < b ? a : b;
}

// One column is left empty, since terminals differ in what they do after the last.
static int usable_columns(int columns) {
    return columns < 12 ? 11 : smaller(columns - 1, WIDEST);
}

static int count_lines(const char *text) {
    int count = 0;
    for (; (text = strchr(text, '\n')); text++) {
        count++;
    }
    return count;
}

const char *layout_skip_lines(const char *text, int count) {
    for (; count > 0 && *text; count--) {
        text += strcspn(text, "\n");
        text += *text != '\0';
    }
    return text;
}

// Replaces `line` with the next line of `*text`. False at its end.
static bool take_line(const char **text, Buffer *line) {
    buffer_truncate(line, 0);
    buffer_add_bytes(line, *text, strcspn(*text, "\n"));
    bool found = **text != '\0';
    *text = layout_skip_lines(*text, 1);
    return found;
}

int layout_wrap(Buffer *out, const char *text, int columns) {
    size_t start = out->length;
    Buffer line = {0};
    Buffer plain = {0};
    while (take_line(&text, &line)) {
        // A line that starts with blanks is an item of a list, and the rest of it hangs.
        buffer_truncate(&plain, 0);
        ink_strip(&plain, buffer_text(&line), false);
        int hang = *buffer_text(&plain) == ' ' ? 5 : 0;
        int room = usable_columns(columns);
        if (width_of(buffer_text(&line)) <= room) {
            buffer_add(out, buffer_text(&line));
        } else {
            width_wrap(out, line.data, room, hang);
        }
        buffer_add_char(out, '\n');
    }
    buffer_free(&line);
    buffer_free(&plain);
    return count_lines(buffer_text(out) + start);
}

// Sets the width of each column, and returns whether they fit. They are equal if that fits.
static bool size_columns(const char *cells, int across, int room,
                         int width[static MOST_CELLS_ACROSS]) {
    Buffer cell = {0};
    memset(width, 0, MOST_CELLS_ACROSS * sizeof *width);
    for (int index = 0; take_line(&cells, &cell); index++) {
        int needed = width_of(buffer_text(&cell)) + CELL_GAP;
        width[index % across] = needed > width[index % across] ? needed : width[index % across];
    }
    buffer_free(&cell);
    int slack = room + CELL_GAP;
    for (int column = 0; column < across; column++) {
        slack -= width[column];
    }
    for (int column = 0; column < across && slack > 0; column++) {
        int extra = smaller(slack, (room + CELL_GAP) / across - width[column]);
        width[column] += extra > 0 ? extra : 0;
        slack -= extra > 0 ? extra : 0;
    }
    return slack >= 0;
}

void layout_cells(Buffer *out, const char *cells, int columns) {
    int room = usable_columns(columns);
    int width[MOST_CELLS_ACROSS];
    int across = MOST_CELLS_ACROSS;
    while (!size_columns(cells, across, room, width) && across > 1) {
        across--;
    }
    Buffer cell = {0};
    for (int column = 0; take_line(&cells, &cell); column = (column + 1) % across) {
        if (column == across - 1 || !*cells) {
            width_cut(out, buffer_text(&cell), room);
            buffer_add_char(out, '\n');
        } else {
            width_pad(out, buffer_text(&cell), width[column]);
        }
    }
    buffer_free(&cell);
}

static void add_title(Buffer *out, const Page *page, int room) {
    Buffer title = {0};
    Buffer bar = {0};
    int title_room = room - 2 - width_of(buffer_text(&page->corner));
    width_cut(&title, buffer_text(&page->title), title_room - 1);
    buffer_add_char(&bar, ' ');
    width_pad(&bar, buffer_text(&title), title_room);
    buffer_printf(&bar, "%s ", buffer_text(&page->corner));
    page_line(out, INK_REVERSE, bar.data);
    buffer_free(&title);
    buffer_free(&bar);
}

static void add_rule(Buffer *out, int room) {
    Buffer rule = {0};
    for (int i = 0; i < room; i++) {
        buffer_add(&rule, "─");
    }
    page_line(out, INK_FAINT, rule.data);
    buffer_free(&rule);
}

// Fills what stands above and below the body, and returns the rows that are left for it.
static int frame(const Page *page, const char *complaint, ConsoleSize size, Buffer *above,
                 Buffer *below) {
    int room = usable_columns(size.columns);
    add_rule(below, room);
    layout_wrap(below, complaint, size.columns);
    layout_wrap(below, buffer_text(&page->foot), size.columns);
    int rows = smaller(size.rows, TALLEST) - 1 - count_lines(below->data);
    add_title(above, page, room);
    size_t title_length = above->length;
    if (page->cells.length > 0) {
        layout_cells(above, page->cells.data, size.columns);
        add_rule(above, room);
    } else {
        buffer_add_char(above, '\n');
    }
    if (rows - count_lines(above->data) < LEAST_BODY_ROWS) {
        buffer_truncate(above, title_length);
    }
    rows -= count_lines(above->data);
    return rows > 0 ? rows : 0;
}

int layout_body_rows(const Page *page, ConsoleSize size) {
    Buffer above = {0};
    Buffer below = {0};
    int rows = frame(page, "", size, &above, &below);
    buffer_free(&above);
    buffer_free(&below);
    return rows;
}

void layout_page(Buffer *out, const Page *page, const char *complaint, ConsoleSize size) {
    Buffer whole = {0};
    Buffer body = {0};
    Buffer below = {0};
    int room = frame(page, complaint, size, &whole, &below);
    int rows = layout_wrap(&body, buffer_text(&page->body), size.columns);
    buffer_add(&whole, layout_skip_lines(buffer_text(&body), rows - room));
    for (int blank = page->tall ? room - rows : smaller(1, room - rows); blank > 0; blank--) {
        buffer_add_char(&whole, '\n');
    }
    buffer_add(&whole, below.data);
    buffer_add(out, layout_skip_lines(whole.data, count_lines(whole.data) - (size.rows - 1)));
    buffer_free(&whole);
    buffer_free(&body);
    buffer_free(&below);
}
