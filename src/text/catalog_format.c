// Fills the placeholders of catalogue sentences.
#include "text/catalog.h"

#include "text/escape.h"

#include <string.h>

enum {
    MAX_DEPTH = 8, // of forms within forms and keys within keys
};

typedef struct {
    const char *start;
    const char *end;
} Span;

typedef struct {
    Buffer *out;
    Lang lang;
    const Arg *args;
    void (*add_text)(Buffer *out, const char *text);
    Span pending[MAX_DEPTH]; // what is left of the sentence and of each text opened inside it
    int depth;
} Filler;

static void open_span(Filler *filler, const char *start, const char *end) {
    if (filler->depth < MAX_DEPTH) {
        filler->pending[filler->depth++] = (Span){start, end};
    }
}

static void open_key(Filler *filler, const char *key) {
    const char *text = catalog_text(filler->lang, key);
    open_span(filler, text, text + strlen(text));
}

static const Arg *find_arg(const Arg *args, const char *name, size_t length) {
    for (; args && args->name; args++) {
        if (strncmp(args->name, name, length) == 0 && args->name[length] == '\0') {
            return args;
        }
    }
    return NULL;
}

// The first `wanted` outside any inner braces, or `end`.
static const char *find_outer(const char *text, const char *end, char wanted) {
    for (int open = 0; text < end && (open > 0 || *text != wanted); text++) {
        open += (*text == '{') - (*text == '}');
    }
    return text;
}

// `forms` is empty for {name}, and "|one|many" otherwise.
static void fill_placeholder(Filler *filler, const Arg *arg, Span forms) {
    if (forms.start < forms.end) {
        const char *bar = find_outer(forms.start + 1, forms.end, '|');
        if (arg->number == 1 || bar == forms.end) {
            open_span(filler, forms.start + 1, bar);
        } else {
            open_span(filler, bar + 1, forms.end);
        }
    } else if (arg->kind == ARG_NUMBER) {
        buffer_printf(filler->out, "%lld", arg->number);
    } else if (arg->text && arg->kind == ARG_KEY) {
        open_key(filler, arg->text);
    } else if (arg->text) {
        filler->add_text(filler->out, arg->text);
    }
}

static void fill(Filler *filler, const char *key) {
    open_key(filler, key);
    while (filler->depth > 0) {
        Span *rest = &filler->pending[filler->depth - 1];
        const char *brace = memchr(rest->start, '{', rest->end - rest->start);
        buffer_add_bytes(filler->out, rest->start, (brace ? brace : rest->end) - rest->start);
        if (!brace) {
            filler->depth--;
            continue;
        }
        const char *name = brace + 1;
        const char *close = find_outer(name, rest->end, '}');
        size_t length = strcspn(name, "|}");
        const Arg *arg = close < rest->end ? find_arg(filler->args, name, length) : NULL;
        rest->start = arg ? close + 1 : name;
        if (arg) {
            fill_placeholder(filler, arg, (Span){name + length, close});
        } else {
            buffer_add_char(filler->out, '{');
        }
    }
}

void catalog_format(Buffer *out, Lang lang, const char *key, const Arg *args) {
    fill(&(Filler){.out = out, .lang = lang, .args = args, .add_text = buffer_add}, key);
}

void catalog_format_error(Buffer *out, Lang lang, const Error *error) {
    Arg list[ERROR_MAX_ARGS + 1];
    const Arg *args = error_args(error, list);
    fill(&(Filler){.out = out, .lang = lang, .args = args, .add_text = escape_terminal},
         error->key);
}
