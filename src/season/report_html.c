#include "base/embedded.h"
#include "season/report.h"
#include "text/escape.h"

#include <string.h>

typedef struct {
    TableSink sink;
    Buffer *out;
    const char *layout;
    size_t cells;
} HtmlTable;

static void begin_table(TableSink *sink, const char *layout) {
    HtmlTable *table = (HtmlTable *)sink;
    table->layout = layout;
    table->cells = 0;
    buffer_add(table->out, "<div class=\"wide\" tabindex=\"0\"><table>");
}

static void add_cell(TableSink *sink, const char *text) {
    HtmlTable *table = (HtmlTable *)sink;
    size_t columns = strlen(table->layout);
    size_t column = table->cells % columns;
    const char *tag = table->cells++ < columns ? "th" : "td";
    buffer_printf(table->out, "%s<%s%s><bdi>", column == 0 ? "\n<tr>" : "", tag,
                  table->layout[column] == 'l' ? " class=\"name\"" : "");
    escape_html(table->out, text);
    buffer_printf(table->out, "</bdi></%s>%s", tag, column == columns - 1 ? "</tr>" : "");
}

static void end_table(TableSink *sink) {
    buffer_add(((HtmlTable *)sink)->out, "\n</table></div>\n");
}

static void add_element(Buffer *out, const char *tag, const char *text) {
    buffer_printf(out, "<%s>", tag);
    escape_html(out, text);
    buffer_printf(out, "</%s>\n", tag);
}

static void add_tables(Buffer *out, const Standings *standings) {
    Lang lang = standings->club->lang;
    HtmlTable table = {{begin_table, add_cell, end_table}, .out = out};
    add_element(out, "aside", catalog_text(lang, "stats.page_swipe"));
    report_players(&table.sink, standings);
    add_element(out, "small", catalog_text(lang, "stats.page_legend"));
    add_element(out, "h2", catalog_text(lang, "web.standings.roles"));
    report_roles(&table.sink, standings->by_role, lang);
    for (int i = 0; i < standings->player_count; i++) {
        buffer_add(out, "<details>");
        add_element(out, "summary", standings->players[i].name);
        report_roles(&table.sink, standings->players[i].by_role, lang);
        buffer_add(out, "</details>\n");
    }
    add_element(out, "h2", catalog_text(lang, "web.standings.boards"));
    report_boards(&table.sink, standings);
}

void report_html(Buffer *out, const Standings *standings) {
    Lang lang = standings->club->lang;
    const char *title = catalog_text(lang, "web.standings");
    buffer_printf(out,
                  "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
                  lang == LANG_ZH ? "zh-Hans" : lang_code(lang));
    add_element(out, "title", title);
    buffer_printf(out, "<style>\n%s</style>\n<main>\n",
                  embedded_find("web/standings_page.css")->data);
    add_element(out, "h1", title);
    Buffer summary = {0};
    report_summary(&summary, standings);
    add_element(out, "p", summary.data);
    buffer_free(&summary);
    if (standings->counted > 0) {
        add_tables(out, standings);
    }
    buffer_add(out, "</main>\n</html>\n");
}
