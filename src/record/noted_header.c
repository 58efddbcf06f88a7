#include "record/noted_header.h"

#include "record/vocabulary.h"
#include "record/words.h"
#include "text/fold.h"
#include "text/typed.h"
#include "text/utf8.h"

#include <string.h>

#define GAPS " ,;:./()=-"
#define DIGITS "0123456789"

// Names keep their spelling, so a place in the folded line has to be found again in the written.
typedef struct {
    const char *text;
    Buffer folded;
    const char *words; // in `folded`, at the first word
} SpeltLine;

// Folds a character at a time, until there are `most` bytes. Returns the text that is left.
static const char *fold_up_to(Buffer *out, const char *text, size_t most) {
    buffer_add(out, "");
    for (const char *end = text + strlen(text); text < end && out->length < most;) {
        const char *start = text;
        utf8_next(&text, end);
        fold_text(out, start, (size_t)(text - start));
    }
    return text;
}

static const char *past_gaps(const char *words) {
    return words + strspn(words, GAPS);
}

static SpeltLine spell(const char *text) {
    SpeltLine line = {.text = text};
    fold_up_to(&line.folded, text, SIZE_MAX);
    const char *comment = strstr(line.folded.data, " #");
    if (comment) {
        buffer_truncate(&line.folded, (size_t)(comment - line.folded.data));
    }
    line.words = past_gaps(line.folded.data);
    return line;
}

// Appends what was written for the words from `start` to `end`, less the gaps that end them.
static const char *as_written(Buffer *out, const SpeltLine *line, const char *start,
                              const char *end) {
    while (end > start && strchr(" ,;:/(=-", end[-1])) {
        end--;
    }
    Buffer passed = {0};
    const char *first = fold_up_to(&passed, line->text, (size_t)(start - line->folded.data));
    const char *last = fold_up_to(&passed, first, (size_t)(end - line->folded.data));
    buffer_free(&passed);
    buffer_add_bytes(out, first, (size_t)(last - first));
    return buffer_text(out);
}

static bool name_seat(Header *header, long seat, const SpeltLine *line, const char *start,
                      const char *end, Error *error) {
    Buffer name = {0};
    bool read = header_name_seat(header, seat, as_written(&name, line, start, end), error);
    buffer_free(&name);
    return read;
}

static bool ends_word(const char *words) {
    return !*words || strchr(GAPS, *words);
}

// The length of a seat's number, which a name may follow at once: "10Kevin". Or 0.
static size_t number_length(const char *words, long *seat) {
    size_t length = typed_number(words, seat);
    size_t digits = strspn(words, DIGITS);
    for (size_t i = 0; !length && i < digits; i++) {
        *seat = i == 0 ? words[i] - '0' : *seat > MAX_SEATS ? *seat : *seat * 10 + words[i] - '0';
    }
    return length ? length : digits;
}

static size_t seat_length(const Header *header, const char *words, long *seat) {
    const char *names[SEAT_SLOTS];
    names_list(names, header->names);
    int named = NO_SEAT;
    size_t name = typed_name(words, &(Roll){header->deal.seat_count, names}, &named);
    size_t number = typed_number(words, seat);
    *seat = name > number ? named : *seat;
    return name > number ? name : number;
}

static bool expected(const char *words, const char *wanted, Error *error) {
    Scanner word = scanner_start(words);
    return scanner_expected(&word, wanted, error);
}

// "玩家：1老王 2阿杰 3 Bo Li". A name runs up to the next word that starts with a number.
static bool read_players(Header *header, const SpeltLine *line, Error *error) {
    const char *next = past_gaps(line->words + typed_starts_with(line->words, "word.note.players"));
    header->has_roll = true;
    for (Seats named = 0; *next;) {
        long seat = 0;
        size_t length = number_length(next, &seat);
        if (!length) {
            return expected(next, "record.want.numbered_name", error);
        }
        const char *name = past_gaps(next + length);
        for (next = name; *next && !number_length(next, &(long){0});) {
            next += strcspn(next, " ,;/");
            next += strspn(next, " ,;/");
        }
        if (!name_seat(header, seat, line, name, next, error)) {
            return false;
        }
        if (seats_has(named, (int)seat)) {
            return error_set(error, 0, "record.seat_doubled", ARGS(NUMBER_ARG("seat", seat)));
        }
        named |= seat_bit((int)seat);
    }
    return true;
}

// The role of "其余平民" or "其余是平民", with the length of it all.
static TermMatch role_of_rest(const char *words) {
    size_t rest = typed_starts_with(words, "word.rest");
    const char *next = past_gaps(words + rest);
    next = past_gaps(next + typed_starts_with(next, "word.note.filler"));
    TermMatch role = vocabulary_match(next, TERM_ROLE);
    role.length = rest && role.length ? (size_t)(next - words) + role.length : 0;
    return role;
}

// The highest seat with a role need not be the table's last.
static bool deal_rest(Header *header, Role role, Error *error) {
    int count = header->deal.seat_count;
    if (!header->has_roll) {
        Board board;
        if (!header->board.id[0] || !header->find_board(header->board.id, &board, error)) {
            return error_set(error, 0, "record.rest_of_whom", NULL);
        }
        count = setup_seat_count(&board.setup);
    }
    bool dealt = true;
    for (int seat = 1; seat <= count && dealt; seat++) {
        dealt = header->deal.role[seat] != ROLE_NONE || header_deal_seat(header, seat, role, error);
    }
    return dealt;
}

// "狼人：2 5 9 11，女巫：小陈，其余平民".
static bool read_roles(Header *header, const SpeltLine *line, Error *error) {
    Role role = ROLE_NONE;
    bool has_seat = true;
    for (const char *next = line->words; *next || !has_seat;) {
        long seat = 0;
        TermMatch word = vocabulary_match(next, TERM_SHORT_ROLE);
        TermMatch rest = role_of_rest(next);
        size_t length = seat_length(header, next, &seat);
        if (has_seat && rest.length > length) {
            length = rest.length;
            if (!deal_rest(header, (Role)rest.value, error)) {
                return false;
            }
        } else if (has_seat && word.length && (!role || word.length > length)) {
            role = (Role)word.value;
            length = word.length;
            has_seat = false;
        } else if (!length) {
            return expected(next, "record.want.seat", error);
        } else if (!header_deal_seat(header, seat, role, error)) {
            return false;
        } else {
            has_seat = true;
        }
        next = past_gaps(next + length);
    }
    return true;
}

typedef struct {
    long seat;
    Role role;
    const char *name;
    const char *name_end;
} NotedSeat;

// "1号 老王 猎人", "1号：猎人 老王", "1.老王（猎人）". The role is a whole word, first or last.
static NotedSeat find_seat(const char *words) {
    NotedSeat found = {0};
    size_t length = number_length(words, &found.seat);
    const char *first = past_gaps(words + length);
    for (const char *next = first; length && *next && !found.role;
         next = past_gaps(next + strcspn(next, GAPS))) {
        TermMatch role = vocabulary_match(next, TERM_ROLE);
        const char *after = past_gaps(next + role.length);
        if (role.length && ends_word(next + role.length) && (next == first || !*after)) {
            found.role = (Role)role.value;
            found.name = next == first ? after : first;
            found.name_end = next == first ? after + strlen(after) : next;
        }
    }
    return found;
}

static bool read_seat(Header *header, const SpeltLine *line, Error *error) {
    NotedSeat found = find_seat(line->words);
    return header_deal_seat(header, found.seat, found.role, error) &&
           (found.name == found.name_end ||
            name_seat(header, found.seat, line, found.name, found.name_end, error));
}

static bool read_caption(Header *header, const char *text, Error *error) {
    SpeltLine line = spell(text);
    Buffer caption = {0};
    as_written(&caption, &line, line.words, line.words + strlen(line.words));
    bool read = !caption.length || name_clean(header->caption, caption.data, error) ||
                error_set(error, 0, "record.title", ARGS(NUMBER_ARG("most", NAME_MAX_CHARACTERS)));
    buffer_free(&caption);
    buffer_free(&line.folded);
    return read;
}

static bool read_date(Header *header, const char *text, Error *error) {
    Scanner scanner = scanner_start(text);
    const char *rest = "";
    return header_read_date(header, &scanner, &rest, error) &&
           (scanner_at_end(&scanner) || read_caption(header, rest, error));
}

static bool is_headed(const char *words, const char *key) {
    size_t length = typed_starts_with(words, key);
    return length && ends_word(words + length);
}

// "3号 女巫 小明", whose name is taken just as it is written.
static bool is_own_seat(const char *text) {
    Scanner scanner = scanner_start(text);
    return scanner_take_number(&scanner, &(int){0}) &&
           role_parse(scanner.word, &(Role){0}, &(Error){0});
}

static NotedHeaderKind kind_of(const Header *header, const SpeltLine *line) {
    const char *words = line->words;
    size_t number = typed_number(words, &(long){0});
    size_t role = vocabulary_match(words, TERM_SHORT_ROLE).length;
    if (strspn(words, DIGITS) == strlen("2026") || header_is_yearless_date(words)) {
        return NOTED_DATE;
    }
    if (is_headed(words + number, "word.note.game")) {
        return NOTED_CAPTION;
    }
    if (is_headed(words, "word.note.players")) {
        return NOTED_PLAYERS;
    }
    if (is_headed(words, "word.note.aside") || is_headed(words, "word.note.aside.header")) {
        return NOTED_ASIDE;
    }
    if (role_of_rest(words).length ||
        (role &&
         (words[role] == ':' || seat_length(header, past_gaps(words + role), &(long){0})))) {
        return NOTED_ROLES;
    }
    return !is_own_seat(line->text) && find_seat(words).role ? NOTED_SEAT : NOTED_NOTHING;
}

NotedHeaderKind noted_header_kind(const Header *header, const char *text) {
    SpeltLine line = spell(text);
    NotedHeaderKind kind = kind_of(header, &line);
    buffer_free(&line.folded);
    return kind;
}

bool noted_header_opens_game(const Header *header, const char *text) {
    SpeltLine line = spell(text);
    NotedHeaderKind kind = kind_of(header, &line);
    bool has_colon = line.words[typed_starts_with(line.words, "word.note.players")] == ':';
    buffer_free(&line.folded);
    return kind == NOTED_DATE || kind == NOTED_CAPTION || (kind == NOTED_PLAYERS && has_colon);
}

bool noted_header_read(Header *header, NotedHeaderKind kind, const char *text, Error *error) {
    SpeltLine line = spell(text);
    bool read = kind == NOTED_DATE      ? read_date(header, text, error)
                : kind == NOTED_CAPTION ? read_caption(header, text, error)
                : kind == NOTED_PLAYERS ? read_players(header, &line, error)
                : kind == NOTED_ROLES   ? read_roles(header, &line, error)
                : kind == NOTED_SEAT    ? read_seat(header, &line, error)
                                        : true;
    buffer_free(&line.folded);
    return read;
}
