#include "record/act_text.h"

#include "base/memory.h"
#include "record/words.h"
#include "text/name.h"
#include "text/suggest.h"

#include <string.h>

// Stands for 0 and for numbers too big for a Move, so that the rules refuse them as seats.
enum {
    ABSENT_SEAT = UINT8_MAX
};

static void format_choice(Buffer *out, Move move) {
    if (move.choice == DECLINE) {
        buffer_add(out, " none");
        return;
    }
    switch (VERBS[move.verb].shape) {
    case SHAPE_NOTHING:
        break;
    case SHAPE_ROLE:
        buffer_printf(out, " %s", ROLES[move.choice].key);
        break;
    case SHAPE_RESULT:
        buffer_printf(out, " %s", RESULT_KEYS[move.choice]);
        break;
    case SHAPE_DIRECTION:
        buffer_add(out, move.choice == DOWN ? " down" : " up");
        break;
    default:
        for (int i = 0; i < move_seat_count(move); i++) {
            buffer_printf(out, " %d", move_seat_at(move, i));
        }
    }
}

static void format_talk(Buffer *out, const Talk *talk) {
    buffer_printf(out, "%d %s", talk->seat, TALK_KEYS[talk->kind]);
    if (talk->kind == TALK_SAY) {
        buffer_printf(out, "%s%s", *talk->text ? " " : "", talk->text);
    }
    if (talk_takes_target(talk->kind)) {
        buffer_printf(out, " %d", talk->target);
    }
    if (talk_takes_role(talk->kind)) {
        buffer_printf(out, " %s", ROLES[talk->value].key);
    }
    if (talk->kind == TALK_REPORT) {
        buffer_printf(out, " %s", side_key(talk->value));
    }
    if (talk_takes_reason(talk->kind) && talk->text) {
        buffer_printf(out, " because %s", talk->text);
        for (int i = 0; i < MAX_REASON_SEATS && talk->reason_seats[i]; i++) {
            buffer_printf(out, " %d", talk->reason_seats[i]);
        }
    }
}

void act_format(Buffer *out, const Act *act) {
    if (act->is_talk) {
        format_talk(out, &act->talk);
        return;
    }
    if (act->move.seat == JUDGE) {
        buffer_add(out, "judge ");
    } else if (act->move.seat != LOT) {
        buffer_printf(out, "%d ", act->move.seat);
    }
    buffer_add(out, VERBS[act->move.verb].word);
    format_choice(out, act->move);
}

static bool scan_seat(Scanner *scanner, uint8_t *seat, Error *error) {
    int number = 0;
    if (!scanner_take_number(scanner, &number)) {
        return scanner_expected(scanner, "record.want.seat", error);
    }
    *seat = number < 1 || number == JUDGE || number > ABSENT_SEAT ? ABSENT_SEAT : (uint8_t)number;
    return true;
}

static bool scan_role(Scanner *scanner, uint8_t *role, Error *error) {
    bool known = role_scan(scanner, role, error);
    scanner_next(scanner);
    return known;
}

static bool scan_result(Scanner *scanner, uint8_t *result, Error *error) {
    static const Result DECLARABLE[] = {RESULT_VILLAGE, RESULT_WOLVES, RESULT_DRAW};
    for (size_t i = 0; i < COUNT_OF(DECLARABLE); i++) {
        if (scanner_take(scanner, RESULT_KEYS[DECLARABLE[i]])) {
            *result = (uint8_t)DECLARABLE[i];
            return true;
        }
    }
    return scanner_expected(scanner, "record.want.declared", error);
}

static bool scan_seats(Scanner *scanner, Move *move, Error *error) {
    int most = move_is_result(*move) ? MAX_NAMED : verb_seat_count(move->verb);
    for (int i = 0; i < verb_fewest_seats(move->verb) || (i < most && !scanner_at_end(scanner));
         i++) {
        uint8_t seat = NO_SEAT;
        if (!scan_seat(scanner, &seat, error)) {
            return false;
        }
        move_add_seat(move, seat);
    }
    return true;
}

static bool scan_choice(Scanner *scanner, Move *move, Error *error) {
    if (scanner_take(scanner, "none")) {
        return true;
    }
    switch (VERBS[move->verb].shape) {
    case SHAPE_NOTHING:
        move->choice = YES;
        return true;
    case SHAPE_ROLE:
        return scan_role(scanner, &move->choice, error);
    case SHAPE_RESULT:
        return scan_result(scanner, &move->choice, error);
    case SHAPE_DIRECTION:
        move->choice = scanner_is(scanner, "down") ? DOWN : UP;
        return scanner_take(scanner, "up") || scanner_take(scanner, "down") ||
               scanner_expected(scanner, "record.want.direction", error);
    default:
        return scan_seats(scanner, move, error);
    }
}

static bool unknown_verb(const Scanner *scanner, Error *error) {
    if (scanner_at_end(scanner)) {
        return scanner_expected(scanner, "record.want.verb", error);
    }
    Suggestion suggestion = {.typed = scanner->word};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        suggest_consider(&suggestion, VERBS[verb].word);
    }
    for (TalkKind kind = 0; kind < TALK_KIND_COUNT; kind++) {
        suggest_consider(&suggestion, TALK_KEYS[kind]);
    }
    return unknown_word("record.kind.verb", scanner->word, suggestion.best, error);
}

// Where two verbs share a word, the arguments tell them apart.
static bool scan_move(Scanner *scanner, Move *move, Error *error) {
    bool known = false;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (!scanner_is(scanner, VERBS[verb].word)) {
            continue;
        }
        Scanner arguments = *scanner;
        scanner_next(&arguments);
        *move = move_of(move->seat, verb, DECLINE);
        Error later;
        Error *fault = known ? &later : error;
        if (scan_choice(&arguments, move, fault) && scanner_finish(&arguments, fault)) {
            return true;
        }
        known = true;
    }
    return known ? false : unknown_verb(scanner, error);
}

static bool check_at_table(int seat, int seat_count, Error *error) {
    return !seat_count || seat <= seat_count ||
           error_set(error, 0, "record.talk_seat", ARGS(NUMBER_ARG("seats", seat_count)));
}

static bool scan_reason(Scanner *scanner, Talk *talk, int seat_count, Buffer *storage,
                        Error *error) {
    if (scanner_at_end(scanner)) {
        return scanner_expected(scanner, "record.want.reason", error);
    }
    // No catalogue has any other key, and another might not read back as one word.
    if (!scanner->word[strspn(scanner->word, "abcdefghijklmnopqrstuvwxyz0123456789_-.")]) {
        buffer_add(storage, scanner->word);
        talk->text = storage->data;
    }
    scanner_next(scanner);
    for (int i = 0; !scanner_at_end(scanner); i++) {
        uint8_t seat = NO_SEAT;
        if (!scan_seat(scanner, &seat, error) || !check_at_table(seat, seat_count, error)) {
            return false;
        }
        if (talk->text && i < MAX_REASON_SEATS) {
            talk->reason_seats[i] = seat;
        }
    }
    return true;
}

static bool scan_talk(Scanner *scanner, Talk *talk, int seat_count, Buffer *storage, Error *error) {
    buffer_truncate(storage, 0);
    if (talk->kind == TALK_SAY) {
        bool fits = speech_clean(storage, scanner_text(scanner), error);
        talk->text = buffer_text(storage);
        return fits;
    }
    scanner_next(scanner);
    if (talk_takes_target(talk->kind) && (!scan_seat(scanner, &talk->target, error) ||
                                          !check_at_table(talk->target, seat_count, error))) {
        return false;
    }
    if (talk_takes_role(talk->kind) && !scan_role(scanner, &talk->value, error)) {
        return false;
    }
    if (talk->kind == TALK_REPORT) {
        talk->value = scanner_is(scanner, side_key(SIDE_WOLF)) ? SIDE_WOLF : SIDE_GOOD;
        if (!scanner_take(scanner, side_key(talk->value))) {
            return scanner_expected(scanner, "record.want.side", error);
        }
    }
    if (talk_takes_reason(talk->kind) && scanner_take(scanner, "because")) {
        return scan_reason(scanner, talk, seat_count, storage, error);
    }
    return scanner_finish(scanner, error);
}

bool act_scan(WrittenAct *written, Scanner *scanner, int seat_count, Buffer *storage,
              Error *error) {
    *written = (WrittenAct){0};
    Act *act = &written->act;
    if (scanner_is(scanner, VERBS[VERB_LOT_SEAT].word)) {
        return scan_move(scanner, &act->move, error);
    }
    if (scanner_take(scanner, "judge")) {
        act->move.seat = JUDGE;
        return scan_move(scanner, &act->move, error);
    }
    if (scanner_take(scanner, "wolves")) {
        written->by_wolves = true;
        return scanner_is(scanner, VERBS[VERB_KILL].word)
                   ? scan_move(scanner, &act->move, error)
                   : scanner_expected(scanner, "record.want.kill", error);
    }
    uint8_t seat = NO_SEAT;
    if (!scan_seat(scanner, &seat, error)) {
        return false;
    }
    for (TalkKind kind = 0; kind < TALK_KIND_COUNT; kind++) {
        if (scanner_is(scanner, TALK_KEYS[kind])) {
            *act = (Act){.is_talk = true, .talk = {.seat = seat, .kind = (uint8_t)kind}};
            return check_at_table(seat, seat_count, error) &&
                   scan_talk(scanner, &act->talk, seat_count, storage, error);
        }
    }
    if (scanner_is(scanner, VERBS[VERB_LOT_SEAT].word)) {
        return scanner_expected(scanner, "record.want.verb", error);
    }
    act->move.seat = seat;
    return scan_move(scanner, &act->move, error);
}

bool act_parse(Act *act, const char *line, Buffer *storage, Error *error) {
    Scanner scanner = scanner_start(line);
    if (scanner_is(&scanner, "wolves")) {
        return scanner_expected(&scanner, "record.want.seat", error);
    }
    WrittenAct written;
    bool parsed = act_scan(&written, &scanner, 0, storage, error);
    *act = written.act;
    return parsed;
}
