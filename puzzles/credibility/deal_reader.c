#include "puzzles/credibility/deal_reader.h"

#include "text/fold.h"

#include <string.h>
#include <strings.h>

// The punctuation of JSON, Python, C++ and Markdown carries nothing that the words do not.
static const bool PUNCTUATION[256] = {
    [' '] = true,  ['\t'] = true, ['\n'] = true, ['\v'] = true, ['\f'] = true,
    [0x1A] = true, [','] = true,  ['['] = true,  [']'] = true,  ['"'] = true,
    ['\''] = true, ['='] = true,  [':'] = true,  [';'] = true,  ['{'] = true,
    ['}'] = true,  ['('] = true,  [')'] = true,  ['*'] = true,  ['`'] = true,
};

static const char *const LABELS[] = {"players", "credibility", "input", "输入", NULL};
static const char *const ANSWERS[] = {"output", "输出", "true", "false", NULL};
static const char *const HEADINGS[] = {"example", "示例", "示例1", "示例2", "示例3", NULL};
static const char *const EXPLANATIONS[] = {"explanation", "解释", NULL};

typedef enum {
    TOKEN_END,
    TOKEN_CARD,
    TOKEN_NUMBER, // or what was meant for one
    TOKEN_OTHER,
} TokenKind;

typedef struct {
    TokenKind kind;
    long line;
    DealCard card;
    char word[WORD_SIZE];
} Token;

void deal_reader_start(DealReader *reader, Source *source) {
    *reader = (DealReader){0};
    words_start(&reader->words, source, PUNCTUATION);
}

void deal_reader_free(DealReader *reader) {
    words_free(&reader->words);
}

static bool is_one_of(const char *word, const char *const list[]) {
    for (; *list; list++) {
        // Most words already differ in their first letter, whatever its case.
        if ((word[0] | ' ') == ((*list)[0] | ' ') && strcasecmp(word, *list) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_digit(char character) {
    return (unsigned)(character - '0') < 10;
}

// Any word at all, the slow way. Labels are passed over.
static Token next_token(Words *words) {
    Token token = {0};
    do {
        if (!words_next(words)) {
            return (Token){.kind = TOKEN_END, .line = words->line};
        }
        token.line = words->line;
        words_take(words, token.word);
    } while (is_one_of(token.word, LABELS));
    bool numeric = is_digit(token.word[token.word[0] == '-' || token.word[0] == '+']);
    token.kind = numeric ? TOKEN_NUMBER : TOKEN_OTHER;
    if (!numeric && deal_card_parse(token.word, &token.card)) {
        token.kind = TOKEN_CARD;
    }
    return token;
}

// The next two take a word only in its usual spelling, and leave all else to next_token. They
// do not branch on which word it is: that cannot be predicted, and would double the run time.

static inline bool take_usual_card(Words *words, uint8_t *card) {
    static const struct {
        char name[WORDS_SLACK];
        unsigned char mask[WORDS_SLACK];
        uint8_t length;
        uint8_t card;
    } BY_INITIAL[32] = {
        ['v' % 32] = {"vil", {255, 255, 255}, 3, CARD_VILLAGER},
        ['w' % 32] = {"ww", {255, 255}, 2, CARD_WOLF},
        ['h' % 32] = {"hunter", {255, 255, 255, 255, 255, 255}, 6, CARD_HUNTER},
        ['i' % 32] = {"idiot", {255, 255, 255, 255, 255}, 5, CARD_IDIOT},
        ['b' % 32] = {"bear", {255, 255, 255, 255}, 4, CARD_TAMER},
    };
    if (!words_next(words)) {
        return false;
    }
    const unsigned char *at = (const unsigned char *)words->at;
    uint64_t text = 0;
    uint64_t name = 0;
    uint64_t mask = 0;
    memcpy(&text, at, sizeof text);
    memcpy(&name, BY_INITIAL[*at % 32].name, sizeof name);
    memcpy(&mask, BY_INITIAL[*at % 32].mask, sizeof mask);
    int length = BY_INITIAL[*at % 32].length;
    if ((text & mask) != name || !PUNCTUATION[at[length]]) {
        return false;
    }
    words->at += length;
    *card = BY_INITIAL[*at % 32].card;
    return true;
}

static inline bool take_usual_credibility(Words *words, uint8_t *credibility) {
    if (!words_next(words)) {
        return false;
    }
    const char *at = words->at;
    int two_digits = is_digit(at[1]);
    if (at[0] < '1' || at[0] > '9' || !PUNCTUATION[(unsigned char)at[1 + two_digits]]) {
        return false;
    }
    words->at += 1 + two_digits;
    *credibility = (uint8_t)(two_digits * 10 * (at[0] - '0') + at[two_digits] - '0');
    return true;
}

static bool refuse(DealReader *reader, const Token *token, const char *key, int seat) {
    if (token->kind == TOKEN_END && source_error(reader->words.source)) {
        reader->error = *source_error(reader->words.source);
        return false;
    }
    return error_set(&reader->error, token->line, key,
                     ARGS(NUMBER_ARG("deal", reader->deals + 1), NUMBER_ARG("seat", seat),
                          TEXT_ARG("word", token->word)));
}

// An explanation names roles too, but never in quotes.
static void skip_explanation(Words *words) {
    char word[WORD_SIZE] = "";
    while (!is_one_of(word, LABELS) && words_next(words) &&
           (words->at == words->window.data || words->at[-1] != '"')) {
        words_take(words, word);
    }
}

// Passes what stands between two of LeetCode's examples: the answer, its explanation, a heading.
static Token token_that_opens_deal(Words *words) {
    Token token = next_token(words);
    while (token.kind == TOKEN_OTHER) {
        bool heading = is_one_of(token.word, HEADINGS);
        if (is_one_of(token.word, EXPLANATIONS)) {
            skip_explanation(words);
        } else if (!heading && !is_one_of(token.word, ANSWERS)) {
            break;
        }
        token = next_token(words);
        if (heading && token.kind == TOKEN_NUMBER) {
            token = next_token(words);
        }
    }
    return token;
}

static bool read_unusual_card(DealReader *reader, int seat, long line, uint8_t *card) {
    Token token = seat == 0 ? token_that_opens_deal(&reader->words) : next_token(&reader->words);
    *card = (uint8_t)token.card;
    if (token.kind == TOKEN_CARD) {
        return true;
    }
    if (token.kind == TOKEN_OTHER) {
        return refuse(reader, &token, "credibility.bad_role", seat);
    }
    if (seat > 0) {
        token.line = line;
        return refuse(reader, &token, "credibility.few_players", seat);
    }
    if (token.kind == TOKEN_NUMBER) {
        return refuse(reader, &token, "credibility.number_first", seat);
    }
    if (reader->deals == 0 || source_error(reader->words.source)) {
        token.line = 1;
        return refuse(reader, &token, "credibility.empty", seat);
    }
    return false;
}

static bool read_unusual_credibility(DealReader *reader, int seat, long line,
                                     uint8_t *credibility) {
    Token token = next_token(&reader->words);
    long long value = 0;
    if (fold_number(token.word, LOWEST_CREDIBILITY, HIGHEST_CREDIBILITY, &value)) {
        *credibility = (uint8_t)value;
        return true;
    }
    if (token.kind == TOKEN_CARD && seat == 0) {
        return refuse(reader, &token, "credibility.many_players", seat);
    }
    if (token.kind == TOKEN_END || token.kind == TOKEN_CARD || is_one_of(token.word, ANSWERS)) {
        token.line = line;
        return refuse(reader, &token, "credibility.few_numbers", seat);
    }
    return refuse(reader, &token, "credibility.bad_number", seat);
}

// Looks no further than the end of the array or line, so that a typed deal is answered at once.
static bool another_number_follows(const Words *words) {
    const char *at = words->at;
    while (PUNCTUATION[(unsigned char)*at] && *at != ']' && *at != '\n') {
        at++;
    }
    return is_digit(*at);
}

bool deal_read(DealReader *reader, CardDeal *deal) {
    Words *words = &reader->words;
    long line = words->line; // of the last word taken
    for (int seat = 0; seat < DEAL_SEATS; seat++, line = words->line) {
        if (!take_usual_card(words, &deal->card[seat]) &&
            !read_unusual_card(reader, seat, line, &deal->card[seat])) {
            return false;
        }
    }
    long cards_line = line;
    for (int seat = 0; seat < DEAL_SEATS; seat++, line = words->line) {
        if (!take_usual_credibility(words, &deal->credibility[seat]) &&
            !read_unusual_credibility(reader, seat, line, &deal->credibility[seat])) {
            return false;
        }
    }
    if (another_number_follows(words)) {
        Token token = next_token(words);
        return refuse(reader, &token, "credibility.many_numbers", DEAL_SEATS);
    }
    return deal_check_cards(deal, ++reader->deals, cards_line, &reader->error);
}
