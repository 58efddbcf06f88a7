#include "table/item.h"

const char *const NOTICE_KEYS[NOTICE_KIND_COUNT] = {
    [NOTICE_NONE] = "",
    [NOTICE_PAUSED] = "notice.paused",
    [NOTICE_UNPAUSED] = "notice.unpaused",
    [NOTICE_MOVED_ON] = "notice.moved_on",
    [NOTICE_UNDONE] = "notice.undone",
    [NOTICE_NIGHT_RESTARTED] = "notice.night_restarted",
    [NOTICE_NIGHT_UNDONE] = "notice.night_undone",
    [NOTICE_TO_BOT] = "notice.to_bot",
    [NOTICE_TO_PERSON] = "notice.to_person",
    [NOTICE_FORFEIT] = "notice.forfeit",
    [NOTICE_JUDGE_VIEW] = "notice.judge_view",
    [NOTICE_REVEALED] = "notice.revealed",
    [NOTICE_PLAYED_ON] = "notice.played_on",
    [NOTICE_NEWS_CALL] = "",
};

void item_tell_notice(Buffer *out, Lang lang, const Item *item) {
    if (*NOTICE_KEYS[item->notice]) {
        catalog_format(out, lang, NOTICE_KEYS[item->notice], ARGS(NUMBER_ARG("seat", item->seat)));
    }
}
