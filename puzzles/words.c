#include "puzzles/words.h"

#include "text/fold.h"
#include "text/utf8.h"

#include <string.h>

static const char PADDING[WORDS_SLACK] = {0};

void words_start(Words *words, Source *source, const bool separates[static 256]) {
    *words = (Words){.source = source, .separates = separates, .at = PADDING, .line = 1};
}

void words_free(Words *words) {
    buffer_free(&words->window);
    buffer_free(&words->unfinished);
}

// Keeps back the window's last word, unless it is already too long to be any use.
static void hold_back_last_word(Words *words) {
    Buffer *window = &words->window;
    size_t start = window->length;
    while (start > 0 && !words->separates[(unsigned char)window->data[start - 1]]) {
        start--;
    }
    if (window->length - start < WORD_SIZE) {
        buffer_add_bytes(&words->unfinished, window->data + start, window->length - start);
        buffer_truncate(window, start);
    }
}

bool words_refill(Words *words) {
    Buffer *window = &words->window;
    buffer_truncate(window, 0);
    buffer_add(window, buffer_text(&words->unfinished));
    buffer_truncate(&words->unfinished, 0);
    SourceBlock block;
    bool more = source_block(words->source, &block);
    if (more) {
        if (block.ascii) {
            buffer_add_bytes(window, block.text, block.length);
        } else {
            fold_text(window, block.text, block.length);
        }
        hold_back_last_word(words);
    } else if (source_error(words->source)) {
        buffer_truncate(window, 0); // half a number must not pass for a whole one
    }
    more = more || window->length > 0;
    buffer_add_bytes(window, PADDING, sizeof PADDING);
    words->at = window->data;
    return more;
}

void words_take(Words *words, char word[static WORD_SIZE]) {
    size_t length = 0;
    while (words->at[length] && !words->separates[(unsigned char)words->at[length]]) {
        length++;
    }
    if (length < WORD_SIZE) {
        memcpy(word, words->at, length);
        word[length] = '\0';
    } else {
        int kept = (int)utf8_valid_prefix(words->at, WORD_SIZE - sizeof "…");
        snprintf(word, WORD_SIZE, "%.*s…", kept, words->at);
    }
    words->at += length;
}
