#include "scoring.h"

#include <stdio.h>

static Meaning hear(const uint8_t *weights, const Example *example) {
    Meaning heard;
    heard.count = hearing_read_with(weights, example->text, &example->speaker, heard.at);
    return heard;
}

static void compare(Agreement *agreement, Seats heard, Seats meant) {
    agreement->both += seats_count(heard & meant);
    agreement->heard += seats_count(heard);
    agreement->meant += seats_count(meant);
}

void score_speech(SpeechScore *score, const uint8_t *weights, const Example *example) {
    Meaning heard = hear(weights, example);
    const Meaning *meant = &example->meant;
    score->claim.both += meaning_claim(meant) && meaning_claim(&heard) == meaning_claim(meant);
    score->claim.heard += meaning_claim(&heard) != ROLE_NONE;
    score->claim.meant += meaning_claim(meant) != ROLE_NONE;
    compare(&score->suspect, meaning_views(&heard, SIDE_WOLF), meaning_views(meant, SIDE_WOLF));
    compare(&score->trust, meaning_views(&heard, SIDE_GOOD), meaning_views(meant, SIDE_GOOD));
    compare(&score->urge, meaning_seats(&heard, TALK_URGE), meaning_seats(meant, TALK_URGE));
    Seats reported = meaning_seats(&heard, TALK_REPORT);
    score->reports += seats_count(reported);
    if (!meaning_claims(meant, SENSE_CHECKER)) {
        score->invented += seats_count(reported);
    } else if (example->checked) {
        score->true_checks.both += seats_count(reported & example->checked);
        score->true_checks.heard += seats_count(reported);
        score->true_checks.meant++;
        score->last_checks_heard += (reported & example->checked_last) != 0;
    }
}

static double share(int part, int all) {
    return all ? (double)part / all : 0;
}

static double f1(Agreement agreement) {
    return share(2 * agreement.both, agreement.heard + agreement.meant);
}

void print_speech_heading(void) {
    puts("F1, cross-validated by game; then reports invented, and of true seers, the reports\n"
         "that were true checks and the latest checks that were heard:\n"
         "claim  suspect  trust   urge  invented    true   heard");
}

void print_speech_score(const char *label, const SpeechScore *score) {
    printf("%.3f    %.3f  %.3f  %.3f    %5.1f%%  %5.1f%%  %5.1f%%  %s\n", f1(score->claim),
           f1(score->suspect), f1(score->trust), f1(score->urge),
           100 * share(score->invented, score->reports),
           100 * share(score->true_checks.both, score->true_checks.heard),
           100 * share(score->last_checks_heard, score->true_checks.meant), label);
}

// The kinds of the talk in `some` that `other` lacks, as bits.
static unsigned kinds_beyond(const Meaning *some, const Meaning *other) {
    unsigned kinds = 0;
    for (size_t i = 0; i < some->count; i++) {
        const Talk *talk = &some->at[i];
        bool is_shared = false;
        for (size_t j = 0; j < other->count; j++) {
            is_shared |= other->at[j].kind == talk->kind && other->at[j].target == talk->target &&
                         other->at[j].value == talk->value;
        }
        kinds |= is_shared ? 0 : 1U << talk->kind;
    }
    return kinds;
}

static void print_miss(const char *fault, const Example *line, const Meaning *heard) {
    Buffer text = {0};
    buffer_printf(&text, "%s: %s\n    meant: ", fault, line->text);
    meaning_format(&text, &line->meant);
    buffer_add(&text, "\n    heard: ");
    meaning_format(&text, heard);
    puts(text.data);
    buffer_free(&text);
}

bool score_lines(const char *label, const uint8_t *weights, const Examples *lines,
                 bool list_misses) {
    unsigned scored = 1U << TALK_CLAIM | 1U << TALK_REPORT | 1U << TALK_SUSPECT | 1U << TALK_TRUST |
                      1U << TALK_URGE;
    for (size_t i = 0; i < lines->count; i++) {
        scored |= kinds_beyond(&lines->at[i].meant, &(Meaning){0});
    }
    int whole = 0;
    int misread = 0;
    int invented = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const Example *line = &lines->at[i];
        Meaning heard = hear(weights, line);
        unsigned wrong = kinds_beyond(&heard, &line->meant) & scored;
        bool is_whole = !wrong && !kinds_beyond(&line->meant, &heard);
        whole += is_whole;
        misread += wrong != 0;
        invented += (int)(wrong >> TALK_REPORT & 1);
        if (list_misses && !is_whole) {
            print_miss(wrong ? "misread" : "in part", line, &heard);
        }
    }
    int count = (int)lines->count;
    printf("%s: %d lines, %d wholly understood (%.1f%%), %d misread (%.1f%%), %d with an invented "
           "check\n",
           label, count, whole, 100 * share(whole, count), misread, 100 * share(misread, count),
           invented);
    return whole == count;
}
