#include "puzzles/check/page.h"

#include "text/escape.h"
#include "text/width.h"

enum {
    QUOTED_COLUMNS = 160,
    QUOTED_BYTES = 4 * QUOTED_COLUMNS,
};

void page_say(ReportPage *page, const char *style, const char *key, const Arg *args) {
    Buffer sentence = {0};
    catalog_format(&sentence, page->lang, key, args);
    buffer_printf(&page->text, "%s%s", page->text.length > 0 ? "\n" : "", style ? style : "");
    width_wrap(&page->text, buffer_text(&sentence), page->columns, 0);
    buffer_printf(&page->text, "%s\n", style ? page->plain : "");
    buffer_free(&sentence);
}

void page_list(ReportPage *page, const Buffer *text) {
    Buffer item = {0};
    OutputLines lines = lines_of(text);
    for (OutputLine line; (line = lines_next(&lines)).text; buffer_truncate(&item, 0)) {
        buffer_add_bytes(&item, line.text, line.length);
        buffer_add(&page->text, "  ");
        width_wrap(&page->text, item.data, page->columns, 4);
        buffer_add_char(&page->text, '\n');
    }
    buffer_free(&item);
}

void page_add_quoted(ReportPage *page, OutputLine line) {
    Buffer raw = {0};
    for (size_t i = 0; i < line.length && i < QUOTED_BYTES; i++) {
        // A NUL would end the text; as another control code it is shown like the rest.
        buffer_add_bytes(&raw, line.text[i] ? &line.text[i] : "\x01", 1);
    }
    Buffer safe = {0};
    escape_terminal(&safe, buffer_text(&raw));
    width_cut(&page->text, buffer_text(&safe), QUOTED_COLUMNS);
    buffer_free(&safe);
    buffer_free(&raw);
}

void page_quote(ReportPage *page, const Buffer *text, int most, bool from_start) {
    long total = 0;
    for (OutputLines lines = lines_of(text); lines_next(&lines).text;) {
        total++;
    }
    long first = from_start || total < most ? 0 : total - most;
    OutputLines lines = lines_of(text);
    for (long i = 0; i < total && i < first + most; i++) {
        OutputLine line = line_trimmed(lines_next(&lines));
        if (i >= first) {
            buffer_add(&page->text, line.length > 0 ? "  " : "");
            page_add_quoted(page, line);
            buffer_add_char(&page->text, '\n');
        }
    }
}
