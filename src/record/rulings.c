#include "record/rulings.h"

#include "record/words.h"

#include <string.h>

static const char *const WORDS[RULING_COUNT] = {
    [RULING_DEAD] = "dead",       [RULING_TOLD] = "told",     [RULING_GROWL] = "growl",
    [RULING_SHERIFF] = "sheriff", [RULING_WINNER] = "winner", [RULING_WINNERS] = "winners",
};

Findings findings_of(Section section, const Setup *setup, const Log *log, size_t end) {
    Findings findings = {0};
    view_start(&findings.view, setup, VIEWER_JUDGE);
    Seats alive_at_dusk = 0;
    Seats night_dead = 0;
    for (size_t i = 0; i < end; i++) {
        const Event *event = &log->entries[i].event;
        view_hear(&findings.view, event);
        if (findings.view.day != section.number) {
            continue;
        }
        if (event->kind == EVENT_NIGHT) {
            alive_at_dusk = findings.view.alive;
        } else if (event->kind == EVENT_DOOMED) {
            night_dead |= seat_bit(event->seat);
        } else if (event->kind == EVENT_SIDE_SEEN) {
            findings.told[event->seat] = side_key(event->value);
        } else if (event->kind == EVENT_ROLE_SEEN) {
            findings.told[event->seat] = ROLES[event->value].key;
        } else if (event->kind == EVENT_DANCE_SEEN) {
            findings.told[event->seat] = event->value ? "yes" : "no";
        } else if (event->kind == EVENT_GROWL) {
            findings.has_growl = true;
            findings.growl = event->value;
        }
    }
    findings.dead = section.night ? night_dead : alive_at_dusk & ~findings.view.alive & ~night_dead;
    return findings;
}

Ruling findings_ruling(const Findings *findings, RulingKind kind, Seats seats) {
    const char *told = findings->told[seats_first(seats)];
    switch (kind) {
    case RULING_DEAD:
        return (Ruling){kind, findings->dead, NULL};
    case RULING_TOLD:
        return (Ruling){kind, seats, told ? told : "none"};
    case RULING_GROWL:
        return (Ruling){kind, 0, findings->growl ? "yes" : "no"};
    case RULING_SHERIFF:
        return (Ruling){kind, seat_or_nobody(findings->view.sheriff), NULL};
    case RULING_WINNER:
        return (Ruling){kind, 0, RESULT_KEYS[findings->view.result]};
    default:
        return (Ruling){kind, findings->view.winners, NULL};
    }
}

static RulingKind kind_at(const Scanner *scanner) {
    RulingKind kind = 0;
    while (kind < RULING_COUNT && !scanner_is(scanner, WORDS[kind])) {
        kind++;
    }
    return kind;
}

bool ruling_has_line(const Scanner *scanner) {
    return kind_at(scanner) != RULING_COUNT;
}

static bool add_seat(Ruling *ruling, Scanner *scanner, Error *error) {
    int seat = 0;
    if (!scanner_take_seat(scanner, &seat, error)) {
        return false;
    }
    if (seats_has(ruling->seats, seat)) {
        return error_set(error, 0, "record.seat_doubled", ARGS(NUMBER_ARG("seat", seat)));
    }
    ruling->seats |= seat_bit(seat);
    return true;
}

static bool read_seats(Ruling *ruling, Scanner *scanner, Error *error) {
    if (scanner_take(scanner, "none")) {
        return true;
    }
    do {
        if (!add_seat(ruling, scanner, error)) {
            return false;
        }
    } while (ruling->kind != RULING_SHERIFF && !scanner_at_end(scanner));
    return true;
}

static bool take_word(Ruling *ruling, Scanner *scanner, const char *word) {
    ruling->word = word;
    return scanner_take(scanner, word);
}

static bool read_told(Ruling *ruling, Scanner *scanner, Error *error) {
    if (!add_seat(ruling, scanner, error)) {
        return false;
    }
    if (take_word(ruling, scanner, "none") || take_word(ruling, scanner, side_key(SIDE_WOLF)) ||
        take_word(ruling, scanner, side_key(SIDE_GOOD)) || take_word(ruling, scanner, "yes") ||
        take_word(ruling, scanner, "no")) {
        return true;
    }
    uint8_t role = ROLE_NONE;
    if (!role_scan(scanner, &role, error)) {
        return scanner_expected(scanner, "record.want.told", error);
    }
    ruling->word = ROLES[role].key;
    scanner_next(scanner);
    return true;
}

static bool read_arguments(Ruling *ruling, Scanner *scanner, Error *error) {
    switch (ruling->kind) {
    case RULING_TOLD:
        return read_told(ruling, scanner, error);
    case RULING_GROWL:
        return take_word(ruling, scanner, "yes") || take_word(ruling, scanner, "no") ||
               scanner_expected(scanner, "record.want.yes_no", error);
    case RULING_WINNER:
        for (Result result = RESULT_NONE; result < RESULT_COUNT; result++) {
            if (take_word(ruling, scanner, RESULT_KEYS[result])) {
                return true;
            }
        }
        return scanner_expected(scanner, "record.want.result", error);
    default:
        return read_seats(ruling, scanner, error);
    }
}

bool ruling_read(Ruling *ruling, Scanner *scanner, Section section, Error *error) {
    *ruling = (Ruling){.kind = kind_at(scanner)};
    bool night_only = ruling->kind == RULING_TOLD || ruling->kind == RULING_GROWL;
    if (section.night ? ruling->kind == RULING_SHERIFF : night_only) {
        return error_set(error, 0, section.night ? "record.day_only" : "record.night_only",
                         ARGS(TEXT_ARG("word", scanner->word)));
    }
    scanner_next(scanner);
    return read_arguments(ruling, scanner, error) && scanner_finish(scanner, error);
}

bool ruling_equal(Ruling a, Ruling b) {
    return a.seats == b.seats && (!a.word || strcmp(a.word, b.word) == 0);
}

void ruling_format(Buffer *out, Ruling ruling) {
    buffer_add(out, WORDS[ruling.kind]);
    FOR_EACH_SEAT (seat, ruling.seats) {
        buffer_printf(out, " %d", seat);
    }
    if (ruling.word || !ruling.seats) {
        buffer_printf(out, " %s", ruling.word ? ruling.word : "none");
    }
}
