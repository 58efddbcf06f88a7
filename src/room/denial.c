#include "room/denial.h"

json_t *denial_to_json(const Denial *denial, Lang lang) {
    static const char *const KEYS[DENIAL_KIND_COUNT] = {
        [DENIED_BAD_REQUEST] = "bad_request",
        [DENIED_BAD_TOKEN] = "bad_token",
        [DENIED_FORBIDDEN] = "forbidden",
        [DENIED_NOT_FOUND] = "not_found",
        [DENIED_STALE] = "stale",
        [DENIED_REFUSED] = "refused",
        [DENIED_TOO_FAST] = "too_fast",
        [DENIED_FULL] = "full",
        [DENIED_NOT_SAVED] = "not_saved",
    };
    Buffer message = {0};
    catalog_format_error(&message, lang, &denial->error);
    json_t *answer = json_pack("{ss ss ss}", "error", KEYS[denial->kind], "cause",
                               denial->error.key, "message", buffer_text(&message));
    buffer_free(&message);
    return answer;
}
