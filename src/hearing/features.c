#include "hearing/features.h"

#include "base/memory.h"
#include "hearing/framing.h"
#include "hearing/leaning.h"

// Features of different families never share a hash but by chance.
typedef enum {
    FAMILY_BIAS,
    FAMILY_RUN,
    FAMILY_FORM,
    FAMILY_FORM_PAIR,
    FAMILY_SENSE,
    FAMILY_SENSE_PAIR,
    FAMILY_NEAR_PAIR,
    FAMILY_SETTING,
    FAMILY_LEANING,
    FAMILY_FRAMING,
} Family;

// Four readings of the words round a mention, each leaving out more than the one before.
typedef enum {
    GRAIN_FORMS,
    GRAIN_SENSES,
    GRAIN_GIST,     // without the faint senses
    GRAIN_DICTATED, // nor punctuation
} Grain;

enum {
    SAME_SEAT = SENSE_COUNT, // beside the senses: SENSE_SEAT is then any other
    RUN = 5,                 // the longest run of terms on one side
    REACH = 16,              // terms on one side
    NEAR = 4,                // senses on one side
    LEFT = 0,
    RIGHT = 1,
};

static const bool FAINT[SAME_SEAT + 1] = {
    [SENSE_NONE] = true,       [SENSE_NUMBER] = true,   [SENSE_SEAT_BEFORE] = true,
    [SENSE_SEAT_AFTER] = true, [SENSE_UNIT] = true,     [SENSE_HAVE] = true,
    [SENSE_LIST] = true,       [SENSE_IS] = true,       [SENSE_ARE] = true,
    [SENSE_ALL] = true,        [SENSE_SURE] = true,     [SENSE_MAYBE] = true,
    [SENSE_SEEMS] = true,      [SENSE_TODAY] = true,    [SENSE_SPEECH] = true,
    [SENSE_WE] = true,         [SENSE_EVERYONE] = true,
};

typedef struct {
    Features *features;
    const Terms *terms;
    const Mention *mention;
    uint32_t topic;          // a seat by day, a seat by night, or a role
    uint32_t near[2 * NEAR]; // the closest senses, each with its side
    int near_count;
    bool by_checker; // the speaker claims the role that checks
} Finder;

static void add(Finder *finder, Family family, uint32_t tag, uint32_t what) {
    Features *features = finder->features;
    if (features->count < MAX_FEATURES) {
        features->at[features->count++] =
            form_join(form_join(finder->topic << 24 | (uint32_t)family << 16, tag), what);
    }
}

static uint32_t sense_at(const Finder *finder, int place) {
    Sense sense = terms_sense(finder->terms, place);
    if (sense == SENSE_STOP || sense == SENSE_I || !finder->terms->at[place].seats) {
        return sense;
    }
    return finder->terms->at[place].seats & finder->mention->seats ? SAME_SEAT : SENSE_SEAT;
}

static uint32_t form_at(const Finder *finder, int place) {
    uint32_t sense = sense_at(finder, place);
    bool is_mark = sense == SENSE_STOP || sense == SENSE_SEAT || sense == SAME_SEAT;
    return is_mark ? sense : finder->terms->at[place].form;
}

// How a term reads at a grain, or 0 if it is left out.
static uint32_t symbol_at(const Finder *finder, int place, Grain grain) {
    if (grain == GRAIN_FORMS) {
        return form_at(finder, place) | 1U << 31;
    }
    uint32_t sense = sense_at(finder, place);
    if (grain == GRAIN_SENSES) {
        return sense == SENSE_COMMA ? SENSE_STOP : sense;
    }
    if (sense != SENSE_QUESTION && (sense_ends_clause(sense) || sense == SENSE_AND)) {
        bool is_inside = place >= 0 && place < finder->terms->count - 1;
        return grain == GRAIN_DICTATED && is_inside ? 0 : SENSE_STOP;
    }
    return FAINT[sense] ? 0 : sense;
}

typedef struct {
    Grain grain;
    uint32_t left[RUN + 1];
    uint32_t right[RUN + 1];
    int left_count;
    int right_count;
} Runs;

// runs[N] is the hash of the N nearest symbols on one side. Returns the largest N.
static int find_runs(const Finder *finder, int side, Grain grain, uint32_t runs[static RUN + 1]) {
    int step = side == LEFT ? -1 : 1;
    int count = 0;
    uint32_t previous = 0;
    runs[0] = side;
    for (int i = 1, place = finder->mention->place + step;
         i <= REACH && count < RUN && place >= -1 && place <= finder->terms->count;
         i++, place += step) {
        uint32_t symbol = symbol_at(finder, place, grain);
        if (symbol && (symbol != SENSE_STOP || previous != SENSE_STOP)) {
            runs[count + 1] = form_join(runs[count], symbol);
            count++;
            previous = symbol;
        }
    }
    return count;
}

static Runs runs_of(const Finder *finder, Grain grain) {
    Runs runs = {.grain = grain};
    runs.left_count = find_runs(finder, LEFT, grain, runs.left);
    runs.right_count = find_runs(finder, RIGHT, grain, runs.right);
    return runs;
}

// Every run of up to `longest` symbols that passes through the mention.
static void add_runs(Finder *finder, const Runs *runs, int longest, uint32_t tag) {
    for (int i = 0; i <= runs->left_count; i++) {
        for (int j = !i; j <= runs->right_count && i + j <= longest; j++) {
            add(finder, FAMILY_RUN, tag << 2 | runs->grain, runs->left[i] * 3 + runs->right[j]);
        }
    }
}

// The words on one side in no order, told apart by what lies between them and the mention.
static void add_bag(Finder *finder, int side) {
    int step = side == LEFT ? -1 : 1;
    uint32_t clauses = 0;
    uint32_t past_seat = 0;
    uint32_t past_stop = 0;
    uint32_t last_sense = 0;
    int near = 0;
    for (int i = 1, place = finder->mention->place + step;
         i <= REACH && place >= 0 && place < finder->terms->count; i++, place += step) {
        uint32_t sense = sense_at(finder, place);
        uint32_t zone = side | past_seat << 1 | past_stop << 2 | (clauses > 1 ? 2 : clauses) << 3;
        if (!clauses || (clauses == 1 && !past_seat && !finder->mention->role)) {
            add(finder, FAMILY_FORM, zone, form_at(finder, place));
        }
        if (!clauses && i > 1) {
            add(finder, FAMILY_FORM_PAIR, zone,
                form_at(finder, place) * 3 + form_at(finder, place - step));
        }
        if (!FAINT[sense]) {
            add(finder, FAMILY_SENSE, zone | (uint32_t)(i > 6) << 5, sense);
            if (last_sense) {
                add(finder, FAMILY_SENSE_PAIR, zone, last_sense << 8 | sense);
            }
            last_sense = sense;
            if (!clauses && !past_seat && near < NEAR && !sense_ends_clause(sense)) {
                finder->near[finder->near_count++] = sense << 1 | side;
                near++;
            }
        }
        past_seat |= sense == SENSE_SEAT;
        clauses += sense_ends_clause(sense);
        if (sense_ends_sentence(sense) && (past_seat || past_stop++)) {
            break;
        }
    }
}

// A fact about the whole sentence or speech, alone and with each near sense.
static void add_setting(Finder *finder, uint32_t setting) {
    add(finder, FAMILY_SETTING, setting, 0);
    for (int i = 0; i < finder->near_count; i++) {
        add(finder, FAMILY_SETTING, setting, finder->near[i]);
    }
}

// Whether one of `senses` comes before any of `ends`, going from the mention by `step`.
static bool reaches(const Finder *finder, int step, const uint8_t *senses, const uint8_t *ends) {
    for (int i = 1; i <= 2 * REACH; i++) {
        Sense sense = terms_sense(finder->terms, finder->mention->place + i * step);
        if (sense_among(sense, senses)) {
            return true;
        }
        if (sense_ends_sentence(sense) || sense_among(sense, ends)) {
            break;
        }
    }
    return false;
}

// Why the words round the mention may not be the speaker's own view.
typedef enum {
    MOOD_PLAIN,
    MOOD_SUPPOSED,
    MOOD_ASKED,
    MOOD_QUOTED,
    MOOD_OBJECT, // of what another seat does
} Mood;

static Mood mood_of(const Finder *finder) {
    const uint8_t *turns = SENSES(SENSE_BUT, SENSE_SO, SENSE_THINK);
    const uint8_t *clause = SENSES(SENSE_COMMA, SENSE_BUT, SENSE_SO, SENSE_BECAUSE);
    if (reaches(finder, -1, SENSES(SENSE_IF, SENSE_HOPE), turns) ||
        reaches(finder, 1, SENSES(SENSE_IF), clause)) {
        return MOOD_SUPPOSED;
    }
    if (reaches(finder, -1, SENSES(SENSE_ASK, SENSE_UNSURE), clause) ||
        reaches(finder, 1, SENSES(SENSE_ASK, SENSE_QUESTION, SENSE_UNSURE), clause)) {
        return MOOD_ASKED;
    }
    if (reaches(finder, -1, SENSES(SENSE_SAYS), turns)) {
        return MOOD_QUOTED;
    }
    const uint8_t *fresh =
        SENSES(SENSE_COMMA, SENSE_BUT, SENSE_SO, SENSE_BECAUSE, SENSE_AND, SENSE_I);
    return reaches(finder, -1, SENSES(SENSE_SEAT), fresh) ? MOOD_OBJECT : MOOD_PLAIN;
}

static void add_framings(Finder *finder, Leanings leanings, uint32_t tag) {
    const uint8_t *const deeds[] = {
        SENSES(SENSE_CHECK, SENSE_CHECKED, SENSE_RESULT, SENSE_FOUND_WOLF, SENSE_FOUND_GOOD,
               SENSE_BADGE_FLOW),
        SENSES(SENSE_VOTE, SENSE_VOTED, SENSE_OUT),
        SENSES(SENSE_BADGE),
        SENSES(SENSE_SAVE, SENSE_SILVER),
    };
    for (uint32_t i = 0; i < COUNT_OF(deeds); i++) {
        Framing framing = framing_of(finder->terms, finder->mention, deeds[i]);
        uint32_t deed = i << 8 | framing.doer << 4 | framing.tense;
        uint32_t placed = deed << 4 | framing.gap << 1 | framing.follows;
        if (framing.gap) {
            add(finder, FAMILY_FRAMING, tag, placed);
            add(finder, FAMILY_FRAMING, 1 << 8 | tag << 3 | leanings.ever, deed);
            add(finder, FAMILY_FRAMING, 2 << 8 | (tag & 1) << 3 | leanings.ever, placed);
            add(finder, FAMILY_FRAMING, 3 << 8 | (tag & 1) << 3 | leanings.own,
                i << 8 | framing.gap << 4 | framing.tense);
            add(finder, FAMILY_FRAMING, 4 << 8 | finder->by_checker << 3 | leanings.own, placed);
        }
    }
}

static void add_leanings(Finder *finder, Mood mood, bool is_long) {
    Leanings leanings = leanings_of(finder->terms, finder->mention);
    uint32_t tag = mood << 1 | is_long;
    add_framings(finder, leanings, tag);
    add(finder, FAMILY_LEANING, tag, leanings.own);
    add(finder, FAMILY_LEANING, tag, 1 << 8 | leanings.own << 4 | leanings.later);
    add(finder, FAMILY_LEANING, tag, 2 << 8 | leanings.own << 4 | leanings.ever);
    add(finder, FAMILY_LEANING, tag, 3 << 8 | leanings.ever);
    for (int i = 0; i < finder->near_count; i++) {
        add(finder, FAMILY_LEANING, 1 << 8 | finder->near[i], leanings.own);
    }
}

static void add_settings(Finder *finder, Role claimed, bool is_long) {
    const Mention *mention = finder->mention;
    int to_end = finder->terms->count - mention->place;
    Mood mood = mood_of(finder);
    const bool settings[] = {
        is_long,
        !is_long,
        is_long && mention->is_last,
        is_long && mention->is_first && mention->is_last,
        is_long && to_end <= 12,
        is_long && to_end <= 32,
        is_long && mention->place <= 12,
        is_long && seats_several(mention->seats),
        mood == MOOD_SUPPOSED,
        mood == MOOD_ASKED,
        mood == MOOD_QUOTED,
        mood == MOOD_OBJECT,
        !mention->role && finder->by_checker,
        !mention->role && claimed && sense_of_role(claimed) == SENSE_HEALER,
    };
    for (uint32_t i = 0; i < COUNT_OF(settings); i++) {
        if (settings[i]) {
            add_setting(finder, i);
        }
    }
    if (!mention->role) {
        add_leanings(finder, mood, is_long);
    }
}

void features_find(Features *features, const Utterance *utterance, const Mention *mention,
                   Role claimed) {
    Finder finder = {.features = features,
                     .terms = &utterance->terms,
                     .mention = mention,
                     .topic = mention->role ? 2 : utterance->by_night,
                     .by_checker = claimed && sense_of_role(claimed) == SENSE_CHECKER};
    const Term *term = &utterance->terms.at[mention->place];
    bool is_long = utterance_is_long(utterance);
    features->count = 0;
    add(&finder, FAMILY_BIAS, 0, 0);
    add(&finder, FAMILY_BIAS, 1, term->form);
    Runs forms = runs_of(&finder, GRAIN_FORMS);
    Runs senses = runs_of(&finder, GRAIN_SENSES);
    Runs gist = runs_of(&finder, GRAIN_GIST);
    Runs dictated = runs_of(&finder, GRAIN_DICTATED);
    add_runs(&finder, &forms, 3, 0);
    add_runs(&finder, &senses, 4, 0);
    add_runs(&finder, &gist, RUN, 0);
    add_runs(&finder, &dictated, 4, 0);
    add_runs(&finder, &gist, 3, 1 + is_long);
    add_bag(&finder, LEFT);
    add_bag(&finder, RIGHT);
    for (int i = 0; i < finder.near_count; i++) {
        for (int j = 0; j < i; j++) {
            add(&finder, FAMILY_NEAR_PAIR, finder.near[i], finder.near[j]);
        }
    }
    add_settings(&finder, claimed, is_long);
    if (term->sense != SENSE_SEAT) {
        add_setting(&finder, (uint32_t)term->sense << 8);
        add_runs(&finder, &gist, 2, (uint32_t)term->sense << 2);
    }
}
