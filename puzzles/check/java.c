#include "puzzles/check/java.h"

#include <ctype.h>
#include <string.h>

static bool is_in_word(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '$' ||
           (character & 0x80);
}

static const char *after(const char *at, const char *closing) {
    const char *end = strstr(at, closing);
    return end ? end + strlen(closing) : at + strlen(at);
}

// The end of the word, comment, literal or single character that starts here.
static const char *token_end(const char *at) {
    if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
        return after(at + 2, at[1] == '/' ? "\n" : "*/");
    }
    const char *end = at + 1;
    if (*at == '"' || *at == '\'') {
        while (*end && *end != *at) {
            end += end[0] == '\\' && end[1] ? 2 : 1;
        }
        return end + (*end != '\0');
    }
    while (is_in_word(*at) && is_in_word(*end)) {
        end++;
    }
    return end;
}

// The next use of the word outside all braces, or NULL.
static const char *find_outer(const char *code, const char *word) {
    int depth = 0;
    for (const char *at = code; at && *at; at = token_end(at)) {
        depth += (*at == '{') - (*at == '}');
        if (depth == 0 && token_end(at) == at + strlen(word) &&
            strncmp(at, word, strlen(word)) == 0) {
            return at;
        }
    }
    return NULL;
}

long java_copy(Buffer *copy, const char *code, bool leetcode) {
    if (leetcode) {
        buffer_add(copy, "import java.util.*; import java.util.function.*; import java.io.*; "
                         "import java.util.stream.*; import java.math.*; import javafx.util.*; ");
    }
    size_t start = copy->length;
    buffer_add(copy, code);
    const char *package = find_outer(code, "package");
    if (!package) {
        return 0;
    }
    for (const char *at = package, *end = after(package, ";"); at < end; at++) {
        copy->data[start + (size_t)(at - code)] = *at == '\n' ? '\n' : ' ';
    }
    long line = 1;
    for (const char *at = code; at < package; at++) {
        line += *at == '\n';
    }
    return line;
}

void java_class_name(Buffer *name, const char *code, bool leetcode) {
    const char *at = leetcode ? NULL : find_outer(find_outer(code, "public"), "class");
    if (!at) {
        buffer_add(name, leetcode ? "Solution" : "Main");
        return;
    }
    do {
        at = token_end(at);
    } while (*at && !is_in_word(*at));
    buffer_add_bytes(name, at, *at ? (size_t)(token_end(at) - at) : 0);
}
