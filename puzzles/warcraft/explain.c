#include "puzzles/warcraft/explain.h"

void explain_note(void *explainer, const char *clock, const char *key, const Arg *args) {
    const Explainer *self = explainer;
    Buffer line = {0};
    buffer_printf(&line, "%s" EXPLANATION_MARK "%s", self->style, clock);
    catalog_format(&line, self->lang, key, args);
    buffer_printf(&line, "%s\n", self->plain);
    printer_add(self->printer, line.data);
    buffer_free(&line);
}
