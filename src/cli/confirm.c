#include "cli/confirm.h"

#include "system/console.h"
#include "text/typed.h"

bool confirm_is_possible(void) {
    return console_is_terminal(stdin) && console_is_terminal(stderr);
}

YesOrNo confirm_ask(const Call *call, const char *key, const Arg *args) {
    Buffer question = {0};
    Buffer line = {0};
    Buffer words = {0};
    catalog_format(&question, call->lang, key, args);
    YesOrNo answer = ANSWERED_NOTHING;
    do {
        fflush(stdout);
        fprintf(stderr, "%s ", question.data);
        bool has_line = console_read_line(&line, CONSOLE_NO_TIMEOUT) == CONSOLE_LINE;
        fputs(has_line && console_is_terminal(stdin) ? "" : "\n", stderr);
        typed_fold(&words, has_line ? buffer_text(&line) : "");
        if (typed_is(words.data, "word.yes")) {
            answer = ANSWERED_YES;
        } else if (typed_is(words.data, "word.no")) {
            answer = ANSWERED_NO;
        }
    } while (words.length > 0 && answer == ANSWERED_NOTHING);
    buffer_free(&question);
    buffer_free(&line);
    buffer_free(&words);
    return answer;
}
