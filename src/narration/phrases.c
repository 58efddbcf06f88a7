#include "narration/phrases.h"

#include "narration/cues.h"
#include "rules/role.h"
#include "rules/step.h"

#include <stdlib.h>

// A verdict and the seats that it is about, which may come in either order.
typedef struct {
    Seats seats;
    const Wording *verdict;
    bool verdict_first;
    bool negated;
    bool checked; // the speaker says that they checked these seats
    bool of_self; // "I am…"
} Statement;

typedef struct {
    const Speaker *speaker;
    Talk *understood;
    size_t count;
    bool claims_seer;
    Statement open;
    Statement last;    // the latest that was complete, for "him" and for "…, 5 and 7"
    Statement waiting; // seats that ended a clause with no verdict yet
} PhraseReader;

static void understand(PhraseReader *reader, TalkKind kind, int target, int value) {
    for (size_t i = 0; i < reader->count; i++) {
        const Talk *known = &reader->understood[i];
        if (known->kind == kind && known->target == target) {
            return;
        }
    }
    if (reader->count < PHRASES_MAX) {
        reader->understood[reader->count++] = (Talk){.seat = (uint8_t)reader->speaker->seat,
                                                     .kind = (uint8_t)kind,
                                                     .target = (uint8_t)target,
                                                     .value = (uint8_t)value};
    }
}

static bool accuses(const Wording *verdict) {
    return verdict->kind == CUE_ROLE
               ? role_is_wolf((Role)verdict->value)
               : verdict->kind == CUE_FOUND_WOLF || verdict->kind == CUE_SUSPECT;
}

static bool is_report(const PhraseReader *reader, const Statement *statement) {
    const Wording *verdict = statement->verdict;
    if (verdict->kind == CUE_FOUND_WOLF || verdict->kind == CUE_FOUND_GOOD) {
        return !statement->negated;
    }
    bool gives_side = verdict->kind == CUE_GOOD || (verdict->kind == CUE_ROLE && accuses(verdict));
    return gives_side && (statement->checked || reader->claims_seer);
}

static void understand_seat(PhraseReader *reader, const Statement *statement, int seat) {
    CueKind kind = statement->verdict->kind;
    bool wolf = accuses(statement->verdict) != statement->negated;
    if (kind == CUE_URGE || kind == CUE_POINT) {
        bool by_night = reader->speaker->by_night;
        if (!statement->negated && (by_night || kind == CUE_URGE)) {
            understand(reader, by_night ? TALK_POINT : TALK_URGE, seat, 0);
        }
    } else if (reader->speaker->by_night) {
        return;
    } else if (is_report(reader, statement)) {
        understand(reader, TALK_REPORT, seat, wolf ? SIDE_WOLF : SIDE_GOOD);
    } else {
        understand(reader, wolf ? TALK_SUSPECT : TALK_TRUST, seat, 0);
    }
}

static void close_statement(PhraseReader *reader) {
    FOR_EACH_SEAT (seat, reader->open.seats) {
        understand_seat(reader, &reader->open, seat);
    }
    reader->last = reader->open;
    reader->open = (Statement){0};
}

static bool is_complete(const Statement *statement) {
    return statement->verdict && statement->seats;
}

static void take_waiting(PhraseReader *reader) {
    reader->open.seats |= reader->waiting.seats;
    reader->open.checked |= reader->waiting.checked;
    reader->waiting = (Statement){0};
}

static void read_seat(PhraseReader *reader, int seat) {
    Statement *open = &reader->open;
    if (seat == reader->speaker->seat && !reader->speaker->by_night) {
        open->of_self |= !open->verdict && !open->seats;
    } else if (seat >= 1 && seat <= reader->speaker->seat_count) {
        if (is_complete(open) && !open->verdict_first) {
            bool checked = open->checked;
            close_statement(reader);
            open->checked = checked;
        }
        if (!open->verdict) {
            take_waiting(reader);
        }
        open->seats |= seat_bit(seat);
        open->of_self = false;
    }
}

static void read_verdict(PhraseReader *reader, const Wording *cue) {
    Statement *open = &reader->open;
    bool describes = cue->kind <= CUE_GOOD;
    if (open->of_self && describes) {
        if (cue->kind == CUE_ROLE && !open->negated && !reader->speaker->by_night) {
            understand(reader, TALK_CLAIM, NO_SEAT, cue->value);
            reader->claims_seer = cue->value == (int)step_role(step_asking(VERB_CHECK));
        }
        *open = (Statement){0};
        return;
    }
    if (is_complete(open) && open->verdict->kind == CUE_TRUST && describes &&
        cue[1].kind != CUE_SEAT) {
        open->verdict = cue; // "I believe 3 is a wolf"
        open->verdict_first = false;
        return;
    }
    if (is_complete(open)) {
        close_statement(reader);
    }
    if (open->verdict && cue->kind == CUE_ROLE) {
        return; // "I trust the seer, 4"
    }
    open->verdict = cue;
    open->verdict_first = !open->seats;
}

// For a word that can only begin a statement.
static Statement *fresh_statement(PhraseReader *reader) {
    if (is_complete(&reader->open)) {
        close_statement(reader);
    }
    return &reader->open;
}

static void read_cue(PhraseReader *reader, const Wording *cue) {
    switch (cue->kind) {
    case CUE_SEAT:
        read_seat(reader, cue->value);
        break;
    case CUE_I_AM:
        *fresh_statement(reader) = (Statement){.of_self = true};
        break;
    case CUE_PRONOUN:
        if (!reader->open.seats) {
            take_waiting(reader);
            reader->open.seats = reader->open.seats ? reader->open.seats : reader->last.seats;
        }
        break;
    case CUE_NOT:
        fresh_statement(reader)->negated ^= true;
        break;
    case CUE_CHECKED:
        fresh_statement(reader)->checked = true;
        break;
    default:
        if (cue->kind == CUE_ROLE || cue->kind >= CUE_FOUND_WOLF) {
            read_verdict(reader, cue);
        }
    }
}

static void end_clause(PhraseReader *reader) {
    Statement *open = &reader->open;
    if (open->verdict && !open->seats) {
        take_waiting(reader);
    }
    bool bare_seats = open->seats && !open->verdict && !open->checked;
    if (bare_seats && reader->last.verdict_first) {
        Seats more = open->seats;
        *open = reader->last;
        open->seats = more;
    }
    if (is_complete(open)) {
        close_statement(reader);
    } else if (open->seats && !open->negated) {
        reader->waiting = *open;
    }
    *open = (Statement){0};
}

size_t phrases_read(const char *text, const Speaker *speaker, Talk understood[static PHRASES_MAX]) {
    PhraseReader reader = {.speaker = speaker, .understood = understood};
    size_t count = 0;
    Wording *cues = cues_find(text, speaker, &count);
    for (size_t start = 0, end = 0; start < count; start = ++end) {
        bool hearsay = false;
        for (; cues[end].kind != CUE_BREAK; end++) {
            hearsay |= cues[end].kind == CUE_HEARSAY;
        }
        if (hearsay) {
            reader.last = reader.waiting = (Statement){0};
        }
        for (size_t i = start; i < end && !hearsay; i++) {
            read_cue(&reader, &cues[i]);
        }
        end_clause(&reader);
    }
    Seats named = reader.waiting.seats;
    if (speaker->by_night && named && !seats_several(named) && reader.count == 0) {
        understand(&reader, TALK_POINT, seats_first(named), 0);
    }
    free(cues);
    return reader.count;
}
