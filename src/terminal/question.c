#include "terminal/question.h"

#include "narration/prompts.h"
#include "record/words.h"
#include "terminal/ask.h"
#include "terminal/talk.h"
#include "text/fold.h"

#include <string.h>

static void add_choice(Buffer *line, int number, const char *text) {
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    buffer_add(line, line->length > 0 ? "    " : "");
    ink_add(line, INK_NOTICE, digits);
    buffer_printf(line, " %s", text);
}

static void add_seat_choices(Buffer *line, Lang lang, Option option) {
    Seats seats = option_targets(option);
    if (!seats) {
        return;
    }
    Buffer numbers = {0};
    FOR_EACH_SEAT (seat, seats) {
        buffer_printf(&numbers, "%s%d", numbers.length > 0 ? " " : "", seat);
    }
    Buffer inked = {0};
    ink_add(&inked, INK_NOTICE, numbers.data);
    catalog_format(
        line, lang, key_of("question", shape_key(VERBS[option.verb].shape), NULL).text,
        ARGS(TEXT_ARG("action", prompt_action(lang, option.verb)), TEXT_ARG("seats", inked.data)));
    buffer_free(&numbers);
    buffer_free(&inked);
}

// For the shapes whose choices are numbered from 1.
static const char *choice_name(Lang lang, Option option, int choice) {
    switch (VERBS[option.verb].shape) {
    case SHAPE_ROLE:
        return narrate_role_name(lang, (Role)choice);
    case SHAPE_DIRECTION:
        return prompt_direction(lang, choice);
    default:
        return prompt_action(lang, option.verb);
    }
}

static bool takes_seats(Option option) {
    return verb_seat_count(option.verb) > 0;
}

void question_put(Page *page, const Session *session, int seat, Option option) {
    Lang lang = page->lang;
    const char *question = prompt_question(lang, option.verb);
    Buffer line = {0};
    if (seat == NO_SEAT || seat == session->guest || seat == session_viewer(session)) {
        buffer_add(&line, question);
    } else {
        Buffer label = {0};
        narrate_player(&label, &session->feed.narrator, seat);
        narrate_sentence(&line, &session->feed.narrator, "talk.line",
                         ARGS(TEXT_ARG("seat", label.data), TEXT_ARG("words", question)));
        buffer_free(&label);
    }
    page_line(&page->foot, INK_STRONG, line.data);
    buffer_truncate(&line, 0);
    int number = 0;
    Option numbered = takes_seats(option) ? (Option){0} : option;
    FOR_EACH_PICK (choice, numbered) {
        add_choice(&line, ++number, choice_name(lang, option, choice));
    }
    if (takes_seats(option)) {
        add_seat_choices(&line, lang, option);
    }
    if (option_allows(option, DECLINE) && VERBS[option.verb].shape != SHAPE_DIRECTION) {
        add_choice(&line, DECLINE, prompt_decline(lang, option.verb));
        buffer_add(&line, option_picks(option) ? "" : catalog_text(lang, "question.only"));
    }
    page_line(&page->foot, INK_PLAIN, buffer_text(&line));
    int picked = seat == NO_SEAT ? NO_SEAT : session_decision(session, seat)->pack_pick;
    if (picked != NO_SEAT) {
        page_tell(page, &page->foot, INK_PLAIN, "question.pack_pick",
                  ARGS(NUMBER_ARG("seat", picked)));
    }
    buffer_free(&line);
}

static bool read_numbered(Screen *screen, Option option, int *choice) {
    const char *words = buffer_text(&screen->words);
    Choices choices = option_picks(option);
    long long number = 0;
    if (fold_number(words, 1, bits_count(choices), &number)) {
        *choice = bits_nth(choices, (int)number - 1);
        return true;
    }
    Role role = ROLE_NONE;
    Error error;
    Shape shape = VERBS[option.verb].shape;
    if (shape == SHAPE_ROLE && role_parse(words, &role, &error)) {
        *choice = (int)role;
    } else if (shape == SHAPE_DIRECTION && screen_heard(screen, "word.up")) {
        *choice = UP;
    } else if (shape == SHAPE_DIRECTION && screen_heard(screen, "word.down")) {
        *choice = DOWN;
    } else {
        return screen_complain(screen, "typed.a_choice", NULL);
    }
    return true;
}

static bool read_seats(Session *session, Move *move) {
    Seats seats = 0;
    Error error;
    if (!typed_seats(buffer_text(&session->screen->words), &session->roll, &seats, &error)) {
        return screen_complain_of(session->screen, &error);
    }
    if (seats_count(seats) > verb_seat_count(move->verb) ||
        seats_count(seats) < verb_fewest_seats(move->verb)) {
        Key wanted = key_of("typed", shape_key(VERBS[move->verb].shape), NULL);
        return screen_complain(session->screen, wanted.text, NULL);
    }
    FOR_EACH_SEAT (seat, seats) {
        move_add_seat(move, seat);
    }
    return true;
}

static bool is_a_name(const Session *session) {
    for (int seat = 1; seat <= session->roll.count; seat++) {
        if (name_same(session->roll.names[seat], session->screen->answer.data)) {
            return true;
        }
    }
    return false;
}

// "刀6" under "刀：1 2 …" is "6". Where a pack's bots listen, it is talk.
static void drop_action(Session *session, int seat, Verb verb) {
    Buffer *words = &session->screen->words;
    Buffer action = {0};
    bool may_drop = !is_a_name(session) && !(seat != NO_SEAT && talk_offered(session, seat));
    for (Lang lang = 0; may_drop && lang < LANG_COUNT; lang++) {
        typed_fold(&action, prompt_action(lang, verb));
        size_t length = typed_begins(buffer_text(words), action.data, action.length);
        length += length > 0 ? strspn(words->data + length, ": ") : 0;
        if (length > 0 && length < words->length) {
            memmove(words->data, words->data + length, words->length - length);
            buffer_truncate(words, words->length - length);
            break;
        }
    }
    buffer_free(&action);
}

bool question_read(Session *session, int seat, Option option, Move *move) {
    Screen *screen = session->screen;
    if (takes_seats(option)) {
        drop_action(session, seat, option.verb);
    }
    const char *words = buffer_text(&screen->words);
    Choices targets = option_picks(option);
    bool agrees = screen_heard(screen, "word.yes") && !typed_looks_like_number(words);
    agrees |= fold_equal(words, prompt_action(screen->lang, option.verb));
    int choice = DECLINE;
    Error error;
    *move = move_of(seat, option.verb, DECLINE);
    bool declines = screen_heard(screen, "word.none") || screen_heard(screen, "word.abstain") ||
                    fold_equal(words, prompt_decline(screen->lang, option.verb));
    if ((agrees || declines) && takes_seats(option) && is_a_name(session)) {
        return screen_complain(screen, "typed.name_or_word", ARGS(TEXT_ARG("typed", words)));
    }
    if (declines || (!targets && !*words)) {
        return true;
    }
    if (verb_seat_count(option.verb) > 1) {
        return read_seats(session, move);
    }
    if (agrees && bits_count(targets) <= 1) {
        choice = targets ? option_next(option, DECLINE) : seat; // any seat will draw the reason
    } else if (!takes_seats(option)) {
        if (!read_numbered(screen, option, &choice)) {
            return false;
        }
    } else if (!typed_seat(words, &session->roll, &choice, &error)) {
        return screen_complain_of(screen, &error);
    }
    move->choice = (uint8_t)choice;
    return true;
}

bool question_play(Session *session, Seats seats) {
    const Decision *decision = session_decision(session, seats_first(seats));
    Move move;
    if (!question_read(session, seats_first(seats), decision->options[0], &move)) {
        const char *words = buffer_text(&session->screen->words);
        if (talk_offered(session, seats_first(seats)) && *words &&
            !typed_looks_like_number(words)) {
            buffer_truncate(&session->screen->complaint, 0);
            talk_take(session, seats_first(seats));
        }
        return false;
    }
    Move moves[MAX_SEATS];
    size_t count = 0;
    FOR_EACH_SEAT (seat, seats) {
        moves[count] = move;
        moves[count++].seat = (uint8_t)seat;
    }
    return session_play_all(session, moves, count);
}

void question_put_open(Page *page, const Session *session, Seats seats) {
    int first = seats_first(seats);
    question_put(page, session, seats_several(seats) ? NO_SEAT : first,
                 session_decision(session, first)->options[0]);
    if (talk_offered(session, first)) {
        page_tell(page, &page->foot, INK_FAINT, "speech.to_pack", NULL);
    }
}

bool question_settle(Session *session, Page *page, int seat) {
    question_put_open(page, session, seat_bit(seat));
    while (ask(session, page)) {
        session_time_passes(session);
        if (question_play(session, seat_bit(seat))) {
            return true;
        }
    }
    return false;
}
