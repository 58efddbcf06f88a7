#include "narration/talk.h"

static void add_reason(Buffer *out, const Narrator *narrator, const Talk *talk,
                       const char *target) {
    if (!talk_takes_reason((TalkKind)talk->kind) || !talk->text) {
        return;
    }
    Key key = key_of("because", talk->text, NULL);
    if (!catalog_find(narrator->lang, key.text)) {
        return;
    }
    Buffer seats[MAX_REASON_SEATS] = {0};
    for (int i = 0; i < MAX_REASON_SEATS; i++) {
        narrate_seat(&seats[i], narrator, talk->reason_seats[i]);
    }
    catalog_format(out, narrator->lang, key.text,
                   ARGS(TEXT_ARG("target", target), TEXT_ARG("a", seats[0].data),
                        TEXT_ARG("b", seats[1].data), TEXT_ARG("c", seats[2].data),
                        TEXT_ARG("d", seats[3].data)));
    for (int i = 0; i < MAX_REASON_SEATS; i++) {
        buffer_free(&seats[i]);
    }
}

void narrate_words(Buffer *out, const Narrator *narrator, const Talk *talk) {
    if (talk->kind == TALK_SAY) {
        buffer_add(out, talk->text && *talk->text ? talk->text : "…");
        return;
    }
    Buffer target = {0};
    Buffer reason = {0};
    narrate_seat(&target, narrator, talk->target);
    add_reason(&reason, narrator, talk, target.data);
    Role role = talk_takes_role(talk->kind) ? (Role)talk->value : ROLE_NONE;
    const char *variant = reason.length ? "because" : NULL;
    if (talk->kind == TALK_REPORT) {
        variant = side_key((Side)talk->value);
    } else if (!variant && talk->target == talk->seat) {
        variant = "self";
    }
    narrate_sentence(out, narrator,
                     key_or_general(narrator->lang, "talk", TALK_KEYS[talk->kind], variant).text,
                     ARGS(TEXT_ARG("target", target.data), TEXT_ARG("reason", reason.data),
                          TEXT_ARG("role", narrate_role_name(narrator->lang, role)),
                          NUMBER_ARG("common", role_has(role, TRAIT_COMMON))));
    buffer_free(&target);
    buffer_free(&reason);
}

void narrate_talk(Buffer *out, const Narrator *narrator, const Talk *talk) {
    Buffer speaker = {0};
    Buffer words = {0};
    narrate_player(&speaker, narrator, talk->seat);
    narrate_words(&words, narrator, talk);
    narrate_sentence(out, narrator, "talk.line",
                     ARGS(TEXT_ARG("seat", speaker.data), TEXT_ARG("words", words.data)));
    buffer_free(&speaker);
    buffer_free(&words);
}
