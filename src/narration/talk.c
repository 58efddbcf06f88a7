#include "narration/talk.h"

#include "base/rng.h"
#include "view/delivery.h"

#include <string.h>

static const char *const MANNERS[MANNER_COUNT] = {"blunt", "careful", "clubman", "friendly"};

// Which of an entry's wordings to use: the one `repeats` places after the one that `start` picks.
typedef struct {
    unsigned start;
    unsigned repeats;
    bool skips_first; // if there are others
} Choice;

// An entry has a wording on each line. False if the choice has come round to a used one.
static bool add_wording(Buffer *out, Lang lang, Key key, Choice choice, const Arg *args) {
    Buffer all = {0};
    catalog_format(&all, lang, key.text, args);
    const char *line = buffer_text(&all);
    unsigned count = 1;
    for (const char *end = line; (end = strchr(end, '\n')); end++) {
        count++;
    }
    unsigned first = choice.skips_first && count > 1;
    for (unsigned skip = first + (choice.start + choice.repeats) % (count - first); skip > 0;
         skip--) {
        line += strcspn(line, "\n") + 1;
    }
    buffer_add_bytes(out, line, strcspn(line, "\n"));
    buffer_free(&all);
    return choice.repeats < count;
}

static bool has_reason(Lang lang, const Talk *talk) {
    return talk_takes_reason((TalkKind)talk->kind) && talk->text &&
           catalog_find(lang, key_of("because", talk->text, NULL).text);
}

static bool add_reason(Buffer *out, const Narrator *narrator, const Talk *talk, Choice choice) {
    Buffer seats[1 + MAX_REASON_SEATS] = {0};
    for (int i = 0; i <= MAX_REASON_SEATS; i++) {
        narrate_seat(&seats[i], narrator, i == 0 ? talk->target : talk->reason_seats[i - 1]);
    }
    bool fresh = add_wording(out, narrator->lang, key_of("because", talk->text, NULL), choice,
                             ARGS(TEXT_ARG("target", seats[0].data), TEXT_ARG("a", seats[1].data),
                                  TEXT_ARG("b", seats[2].data), TEXT_ARG("c", seats[3].data),
                                  TEXT_ARG("d", seats[4].data)));
    for (int i = 0; i <= MAX_REASON_SEATS; i++) {
        buffer_free(&seats[i]);
    }
    return fresh;
}

// The part of a key that says what the line holds, or NULL.
static const char *content_of(Lang lang, const Talk *talk) {
    if (talk->kind == TALK_REPORT) {
        return side_key((Side)talk->value);
    }
    if (has_reason(lang, talk)) {
        return "because";
    }
    if (talk->kind == TALK_CLAIM) {
        return role_has((Role)talk->value, TRAIT_COMMON) ? "common" : NULL;
    }
    return talk->target == talk->seat ? "self" : NULL;
}

static bool narrow(Key *key, Lang lang, const char *detail, bool applies) {
    Key narrower = key_of(key->text, detail, NULL);
    bool found = applies && catalog_find(lang, narrower.text);
    *key = found ? narrower : *key;
    return found;
}

// Narrows the key to the first circumstance that has wordings of its own, or else to the speaker's
// manner. Returns how often the line has been said with that key, at most.
static unsigned suit_occasion(Key *key, Lang lang, const Event *event) {
    const Delivery *delivery = &event->delivery;
    if (narrow(key, lang, event->talk.text, event->talk.text != NULL) ||
        narrow(key, lang, "again", delivery->own_repeat) ||
        narrow(key, lang, "more", delivery->same_kind) ||
        narrow(key, lang, "reply", delivery->replies && !delivery->goes_on)) {
        return delivery->repeats;
    }
    if (narrow(key, lang, "dying", delivery->step == STEP_LAST_WORDS) ||
        narrow(key, lang, "in_discussion", delivery->step == STEP_DISCUSSION)) {
        return delivery->step_repeats;
    }
    return !narrow(key, lang, "first_day", delivery->day == 1) &&
                   narrow(key, lang, MANNERS[manner_of(event->talk.seat)], true)
               ? delivery->manner_repeats
               : delivery->repeats;
}

// The same for all who say the same thing on one day, so that each can take the next wording.
static unsigned first_wording(const Event *event) {
    const Talk *talk = &event->talk;
    const uint8_t parts[] = {event->delivery.day, event->delivery.origin, talk->kind,
                             talk->target == talk->seat ? 0 : talk->target, talk->reason_seats[0]};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof parts; i++) {
        hash = hash << 8 | parts[i];
    }
    return (uint16_t)rng_mix(hash);
}

static void add_sentence(Buffer *out, const Narrator *narrator, const Event *event, bool plain) {
    const Talk *talk = &event->talk;
    Lang lang = narrator->lang;
    const char *content = content_of(lang, talk);
    Key key = key_or_general(lang, "talk", TALK_KEYS[talk->kind], content);
    Key saying = key_of("saying", key.text + strlen("talk."), NULL);
    Choice choice = {0};
    if (!plain) {
        choice = (Choice){first_wording(event), suit_occasion(&saying, lang, event), false};
        key = catalog_find(lang, saying.text) ? saying : key;
    }
    Buffer target = {0};
    Buffer reason = {0};
    Buffer why = {0};
    Buffer words = {0};
    Buffer speaker = {0};
    narrate_seat(&target, narrator, talk->target);
    narrate_seat(&speaker, narrator, talk->seat);
    bool fresh = false;
    if (talk->kind == TALK_REMARK && has_reason(lang, talk)) {
        fresh = add_reason(&reason, narrator, talk, choice); // it is the whole sentence
    } else if (has_reason(lang, talk)) {
        add_reason(&reason, narrator, talk, (Choice){0});
        add_reason(&why, narrator, talk,
                   (Choice){choice.start >> 8, event->delivery.repeats, true});
    }
    Role role = talk_takes_role((TalkKind)talk->kind) ? (Role)talk->value : ROLE_NONE;
    fresh |= add_wording(&words, lang, key, choice,
                         ARGS(TEXT_ARG("target", target.data), TEXT_ARG("reason", reason.data),
                              TEXT_ARG("why", why.data),
                              TEXT_ARG("role", narrate_role_name(lang, role))));
    narrate_sentence(out, narrator,
                     fresh                        ? "saying.fresh"
                     : event->delivery.own_repeat ? "saying.worn.own"
                                                  : "saying.worn",
                     ARGS(TEXT_ARG("words", words.data), TEXT_ARG("seat", speaker.data)));
    buffer_free(&target);
    buffer_free(&reason);
    buffer_free(&why);
    buffer_free(&words);
    buffer_free(&speaker);
}

static bool is_oratory(const Narrator *narrator, const Event *event) {
    return seats_has(narrator->orators, event->talk.seat) && event->delivery.origin != NO_SEAT;
}

void narrate_saying(Buffer *out, const Narrator *narrator, const Event *event) {
    const Talk *talk = &event->talk;
    if (talk->kind == TALK_SAY) {
        buffer_add(out, talk->text && *talk->text ? talk->text : "…");
    } else {
        add_sentence(out, narrator, event, !is_oratory(narrator, event));
    }
}

void narrate_words(Buffer *out, const Narrator *narrator, const Talk *talk) {
    narrate_saying(out, narrator, &(Event){.kind = EVENT_TALK, .talk = *talk});
}

void narrate_talk(Buffer *out, const Narrator *narrator, const Event *event) {
    Buffer speaker = {0};
    Buffer words = {0};
    narrate_player(&speaker, narrator, event->talk.seat);
    narrate_saying(&words, narrator, event);
    narrate_sentence(out, narrator, event->delivery.glosses ? "talk.gloss" : "talk.line",
                     ARGS(TEXT_ARG("seat", speaker.data), TEXT_ARG("words", words.data)));
    buffer_free(&speaker);
    buffer_free(&words);
}

void narrate_more_talk(Buffer *out, const Narrator *narrator, const Event *event) {
    buffer_add(out, catalog_text(narrator->lang, "saying.gap"));
    narrate_saying(out, narrator, event);
}
