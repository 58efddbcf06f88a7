#include "hearing/mentions.h"

#include "base/memory.h"
#include "hearing/references.h"

#include <stdlib.h>
#include <string.h>

enum {
    CUE_REACH = 12 // terms
};

#define BIT(asked) (1U << ASK_##asked)
#define FOUND (BIT(FOUND_WOLF) | BIT(FOUND_GOOD))

static const unsigned ALWAYS_BY_DAY = BIT(SUSPECT) | BIT(TRUST) | BIT(URGE);
static const unsigned BY_NIGHT = BIT(POINT) | BIT(BLUFF) | BIT(CHARGE) | BIT(HIDE);

// Whatever the weights say, these are heard only near a word that could mean them.
static const unsigned CUED_BY[SENSE_COUNT] = {
    [SENSE_CHECK] = FOUND | BIT(PLAN),
    [SENSE_CHECKED] = FOUND,
    [SENSE_RESULT] = FOUND,
    [SENSE_FOUND_WOLF] = FOUND,
    [SENSE_FOUND_GOOD] = FOUND,
    [SENSE_ORDINAL] = FOUND,
    [SENSE_CHECKER] = FOUND,
    [SENSE_BADGE_FLOW] = BIT(PLAN),
    [SENSE_SIDE] = BIT(SIDE),
    [SENSE_SAVE] = BIT(SAVED),
    [SENSE_SILVER] = BIT(SAVED),
    [SENSE_BADGE] = BIT(ENDORSE),
    [SENSE_ASK] = BIT(ASK),
    [SENSE_QUESTION] = BIT(ASK),
    [SENSE_YOU] = BIT(ASK),
    [SENSE_LISTEN] = BIT(ASK),
};

static unsigned asked_by_day(const Terms *terms, int place) {
    unsigned asked = ALWAYS_BY_DAY;
    for (int i = place - CUE_REACH; i <= place + CUE_REACH; i++) {
        asked |= CUED_BY[terms_sense(terms, i)];
    }
    return asked;
}

static Mention mention_at(const Terms *terms, int place, const Speaker *speaker) {
    const Term *term = &terms->at[place];
    Mention mention = {.place = place, .seats = term->seats};
    if (speaker->by_night) {
        mention.asked = mention.seats ? BY_NIGHT : 0;
    } else if (term->role) {
        mention.role = (Role)term->role;
        mention.asked = BIT(CLAIM);
    } else {
        mention.seats &= ~seat_bit(speaker->seat);
        mention.asked = mention.seats ? asked_by_day(terms, place) : 0;
    }
    return mention;
}

// Whether it names something that is not yet among `seats` and `roles`. Adds what it names.
static bool names_anew(const Mention *mention, Seats *seats, RoleSet *roles) {
    bool is_new = mention->role ? !roles_has(*roles, mention->role) : mention->seats & ~*seats;
    *seats |= mention->seats;
    roles_add(roles, mention->role);
    return is_new;
}

Utterance utterance_read(const char *text, const Speaker *speaker) {
    Terms terms = terms_read(text, speaker);
    references_resolve(&terms, speaker);
    Mention *mentions = memory_new(terms.count + 1, sizeof(Mention));
    int count = 0;
    for (int place = 0; place < terms.count; place++) {
        mentions[count] = mention_at(&terms, place, speaker);
        count += mentions[count].asked != 0;
    }
    if (count > MAX_MENTIONS) {
        int half = MAX_MENTIONS / 2;
        memmove(mentions + half, mentions + count - half, half * sizeof(Mention));
        count = MAX_MENTIONS;
    }
    Seats seats[2] = {0};
    RoleSet roles[2] = {{0}};
    for (int i = 0, j = count - 1; i < count; i++, j--) {
        mentions[i].is_first = names_anew(&mentions[i], &seats[0], &roles[0]);
        mentions[j].is_last = names_anew(&mentions[j], &seats[1], &roles[1]);
    }
    return (Utterance){terms, speaker->by_night, mentions, count};
}

void utterance_free(Utterance *utterance) {
    free(utterance->terms.at);
    free(utterance->mentions);
}
