#include "review/wording.h"

#include "narration/events.h"

#include <math.h>
#include <string.h>

Narrator review_narrator(const Review *review, Lang lang) {
    return (Narrator){.lang = lang, .viewer = VIEWER_PUBLIC, .names = review->names};
}

Narrator review_judge(const Review *review, Lang lang) {
    Narrator judge = {.lang = lang, .viewer = VIEWER_JUDGE, .names = review->names};
    memcpy(judge.role, review->analysis->deal.role, sizeof judge.role);
    return judge;
}

bool review_word_event(Buffer *out, const Review *review, Lang lang, const Event *event) {
    if (event->kind == EVENT_STEP) {
        const char *verb = VERBS[step_verb((Step)event->value)].key;
        buffer_add(out, catalog_text(lang, key_or_general(lang, "review", "round", verb).text));
        return true;
    }
    bool shows_cards =
        review->tells_all && event->kind != EVENT_TALK && event->kind != EVENT_BALLOTS;
    Narrator narrator = shows_cards ? review_judge(review, lang) : review_narrator(review, lang);
    narrator.brief = true;
    return narrate_event(out, &narrator, event);
}

bool review_night_is_told(const Review *review, const ReviewDay *day) {
    Buffer words = {0};
    bool is_told = false;
    for (size_t i = day->first_event; i < day->dawn_event && !is_told; i++) {
        is_told = review_word_event(&words, review, LANG_EN, &review->story[i].event);
    }
    buffer_free(&words);
    return is_told;
}

void review_word_time(Buffer *out, Lang lang, int day, bool night) {
    catalog_format(out, lang, night ? "review.night" : "review.day", ARGS(NUMBER_ARG("day", day)));
}

void review_word_round(Buffer *out, Lang lang, const ReviewVote *round) {
    Key key = key_or_general(lang, "review", "column", VERBS[step_verb(round->step)].key);
    catalog_format(out, lang, key.text, ARGS(NUMBER_ARG("day", round->day)));
}

void review_word_left(Buffer *out, const Review *review, Lang lang, const ReviewDay *day) {
    catalog_format(out, lang, review->analysis ? "review.left" : "review.alive",
                   ARGS(NUMBER_ARG("wolves", day->left[CLASS_WOLF]),
                        NUMBER_ARG("gods", day->left[CLASS_GOD]),
                        NUMBER_ARG("villagers", day->left[CLASS_VILLAGER]),
                        NUMBER_ARG("count", seats_count(day->survivors))));
    if (review->analysis && day->left[CLASS_NONE] > 0) {
        catalog_format(out, lang, "review.left.others",
                       ARGS(NUMBER_ARG("count", day->left[CLASS_NONE])));
    }
}

void review_word_title(Buffer *out, const Review *review, Lang lang) {
    Result result = review->end.result;
    Key ending = key_of("event.game_over", RESULT_KEYS[result], NULL);
    catalog_format(
        out, lang, review->number > 0 ? "review.title_numbered" : "review.title",
        ARGS(NUMBER_ARG("number", review->number),
             KEY_ARG("ending", result == RESULT_NONE ? "review.unfinished" : ending.text)));
}

bool review_word_occasion(Buffer *out, const Review *review) {
    bool has_both = review->date.day && *review->title;
    buffer_printf(out, "%s%s%s", review->title, has_both ? " · " : "",
                  date_text(review->date).text);
    return review->date.day || *review->title;
}

void review_word_viewer(Buffer *out, const Review *review, Lang lang) {
    int viewer = review->end.viewer;
    if (viewer == VIEWER_PUBLIC) {
        buffer_add(out, catalog_text(lang, "review.seen_by_public"));
        return;
    }
    Narrator narrator = review_narrator(review, lang);
    Buffer seat = {0};
    narrate_seat(&seat, &narrator, viewer);
    catalog_format(out, lang, "review.seen_by_seat", ARGS(TEXT_ARG("seat", buffer_text(&seat))));
    buffer_free(&seat);
}

const char *review_identity(const Review *review, Lang lang, int seat) {
    const View *end = &review->end;
    if (end->role[seat] != ROLE_NONE) {
        return narrate_role_name(lang, (Role)end->role[seat]);
    }
    if (end->side[seat] == SIDE_UNKNOWN) {
        return "";
    }
    return catalog_text(lang, key_of("review.side", side_key((Side)end->side[seat]), NULL).text);
}

int review_percent(double chance) {
    const double rounding = 1e-9;
    int percent = (int)lround(100 * chance);
    if (percent == 0 && chance > rounding) {
        return 1;
    }
    return percent == 100 && chance < 1 - rounding ? 99 : percent;
}
