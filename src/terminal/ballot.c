#include "terminal/ballot.h"

#include "narration/prompts.h"
#include "terminal/ask.h"
#include "terminal/dialog.h"
#include "terminal/feed.h"
#include "terminal/hands.h"
#include "terminal/interruptions.h"
#include "terminal/notebook.h"
#include "terminal/private.h"
#include "terminal/question.h"

static void take_in_secret(Session *session, Seats voters) {
    bool going = true;
    FOR_EACH_SEAT (seat, voters) {
        going = going && (!session_is_shared(session) ||
                          private_cover(session, seat, "cover.ballot") == COVER_LIFTED);
        if (going) {
            Page page = feed_page(session);
            private_mark(&page, session);
            going = question_settle(session, &page, seat);
            page_free(&page);
            private_leave(session);
        }
    }
}

static bool confirm_hands(Session *session, Seats voters, const int target[static SEAT_SLOTS]) {
    Page page = dialog_page(session->screen, "hands.title");
    Buffer label = {0};
    Buffer numbers = {0};
    for (int next = 1; next <= session->roll.count + 1; next++) {
        int seat = next % (session->roll.count + 1); // abstentions come last
        Seats hands = 0;
        FOR_EACH_SEAT (voter, voters) {
            hands |= target[voter] == seat ? seat_bit(voter) : 0;
        }
        if (hands) {
            buffer_truncate(&numbers, 0);
            narrate_seat_numbers(&numbers, page.lang, hands);
            page_tell(
                &page, &page.body, INK_PLAIN, seat ? "hands.for" : "event.ballots.none",
                ARGS(session_seat_arg(session, seat, &label), TEXT_ARG("numbers", numbers.data)));
        }
    }
    page_tell(&page, &page.foot, INK_STRONG, "hands.right", NULL);
    bool right = ask_yes(session, &page, true);
    buffer_free(&label);
    buffer_free(&numbers);
    page_free(&page);
    return right;
}

static bool show_hands(Session *session, const int choices[static SEAT_SLOTS]) {
    Move moves[MAX_SEATS];
    size_t count = 0;
    FOR_EACH_SEAT (seat, table_awaited(session->table)) {
        moves[count++] =
            move_of(seat, session_decision(session, seat)->options[0].verb, choices[seat]);
    }
    if (!session_confirms(session, moves, count)) {
        return false;
    }
    Error error;
    session_time_passes(session);
    PromptId moment = session_status(session)->moment;
    return session_accepts(
        session, table_show_hands(session->table, choices, moment, session->now, &error), &error);
}

static bool all_allowed(const Session *session, Seats voters, const int target[static SEAT_SLOTS]) {
    FOR_EACH_SEAT (voter, voters) {
        if (!option_allows(session_decision(session, voter)->options[0], target[voter])) {
            return false;
        }
    }
    return true;
}

// A line that the host does not confirm can be mended too.
static void take_hands(Session *session, Seats voters) {
    Screen *screen = session->screen;
    PromptId moment = session_status(session)->moment;
    Buffer typed = {0};
    buffer_add(&typed, buffer_text(&screen->answer));
    int target[SEAT_SLOTS] = {0};
    Error error;
    bool taken =
        (hands_read(screen->words.data, &session->roll, voters, target, &error) ||
         screen_complain_of(screen, &error)) &&
        (!all_allowed(session, voters, target) || confirm_hands(session, voters, target)) &&
        show_hands(session, target);
    if (!taken && screen->full && session_status(session)->moment == moment) {
        screen_keep(screen, typed.data);
        if (screen->complaint.length == 0) {
            screen_complain(screen, "hands.not_counted", NULL);
        }
    }
    buffer_free(&typed);
}

static void take_list(Session *session, Seats voters) {
    Screen *screen = session->screen;
    Seats raised = screen_heard(screen, "word.rest") ? voters : 0;
    Error error;
    if (!raised && screen->words.length > 0 &&
        !typed_seats(screen->words.data, &session->roll, &raised, &error)) {
        screen_complain_of(screen, &error);
    } else if (raised & ~voters) {
        screen_complain(screen, "hands.not_asked",
                        ARGS(NUMBER_ARG("seat", seats_first(raised & ~voters))));
    } else {
        int choice[SEAT_SLOTS] = {0};
        FOR_EACH_SEAT (seat, raised) {
            choice[seat] = YES;
        }
        show_hands(session, choice);
    }
}

static void put_ballot(Page *page, const Session *session, Seats voters, Option option) {
    Buffer numbers = {0};
    Buffer targets = {0};
    narrate_seat_numbers(&numbers, page->lang, voters);
    narrate_seat_numbers(&targets, page->lang, session->feed.view.called);
    Seats examples = option_targets(option);
    const Arg *args =
        ARGS(TEXT_ARG("numbers", numbers.data), TEXT_ARG("targets", targets.data),
             NUMBER_ARG("a", seats_first(voters)), NUMBER_ARG("b", seats_nth(voters, 1)),
             NUMBER_ARG("x", seats_last(examples)), NUMBER_ARG("y", seats_first(examples)));
    page_tell(page, &page->foot, INK_STRONG, key_of("ballot", VERBS[option.verb].key, NULL).text,
              args);
    if (option.verb == VERB_WITHDRAW) {
        interruptions_hint(page, session);
    } else {
        bool is_vote = VERBS[option.verb].shape == SHAPE_SEAT;
        page_tell(page, &page->foot, INK_PLAIN, is_vote ? "ballot.by_hands" : "ballot.by_list",
                  args);
        const char *by_enter =
            session_is_shared(session) ? "ballot.in_secret" : "ballot.one_by_one";
        if (!session_is_noted(session) || is_vote) {
            page_tell(page, &page->foot, INK_PLAIN,
                      session_is_noted(session) ? "notebook.result" : by_enter, args);
        }
    }
    buffer_free(&numbers);
    buffer_free(&targets);
}

// A judge presses Enter all day, and has no cover at which to turn back.
static bool wants_turns(Session *session) {
    Screen *screen = session->screen;
    if (session_is_noted(session)) {
        return screen_complain(screen, "hands.needed", NULL);
    }
    if (!screen->full || session_viewer(session) != VIEWER_JUDGE) {
        return true;
    }
    Page page = feed_page(session);
    page_tell(&page, &page.foot, INK_STRONG, "ballot.one_by_one.sure", NULL);
    bool sure = dialog_yes(screen, &page);
    page_free(&page);
    return sure;
}

void ballot_take(Session *session, Seats voters) {
    Option option = session_decision(session, seats_first(voters))->options[0];
    Screen *screen = session->screen;
    Page page = feed_page(session);
    put_ballot(&page, session, voters, option);
    bool answered =
        ask_live(session, &page) && !interruptions_take(session) && !notebook_takes_result(session);
    page_free(&page);
    if (!answered) {
        return;
    }
    announcer_hush(&session->announcer); // or the result would wait behind unread speeches
    if (screen->words.length == 0 && option.verb != VERB_WITHDRAW) {
        if (wants_turns(session)) {
            take_in_secret(session, voters);
        }
    } else if (VERBS[option.verb].shape == SHAPE_SEAT) {
        take_hands(session, voters);
    } else {
        take_list(session, voters);
    }
}
