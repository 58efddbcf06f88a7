#include "review/wording.h"

#include <math.h>

Narrator review_narrator(const Review *review, Lang lang) {
    return (Narrator){.lang = lang, .viewer = VIEWER_PUBLIC, .names = review->names};
}

void review_word_title(Buffer *out, const Review *review, Lang lang) {
    Result result = review->end.result;
    Key ending = key_of("event.game_over", RESULT_KEYS[result], NULL);
    catalog_format(
        out, lang, review->number > 0 ? "review.title_numbered" : "review.title",
        ARGS(NUMBER_ARG("number", review->number),
             KEY_ARG("ending", result == RESULT_NONE ? "review.unfinished" : ending.text)));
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
