#include "terminal/feed.h"

#include "narration/events.h"
#include "narration/prompts.h"
#include "narration/talk.h"
#include "table/secrets.h"
#include "terminal/layout.h"
#include "terminal/roster.h"

// Room for the longest question and its hints.
#define TALLEST_FOOT "\n\n\n\n"

static Ink ink_of(const Item *item) {
    switch (item->event.kind) {
    case EVENT_STEP:
    case EVENT_DIRECTION:
    case EVENT_FIRST_SEAT:
        return INK_FAINT;
    case EVENT_TALK:
        if (item->event.delivery.glosses) {
            return INK_GOOD;
        }
        // fall through
    case EVENT_BALLOTS:
        return item->secret ? INK_SECRET : INK_PLAIN;
    default:
        return item->secret ? INK_SECRET : INK_STRONG;
    }
}

// Whether a person works the game from this account, and so needs the calls and every answer.
static bool is_script(const Session *session) {
    return session->feed.narrator.viewer == VIEWER_JUDGE && session_status(session)->people;
}

static bool tell_step(Buffer *out, const Session *session, Narrator *narrator, const Event *event) {
    if (step_is_night((Step)event->value)) {
        return is_script(session) && !session_is_noted(session) &&
               narrate_aloud(out, narrator, event);
    }
    return (event->value != STEP_SHOT || is_script(session)) && narrate_event(out, narrator, event);
}

static bool tell_event(Buffer *out, const Session *session, Narrator *narrator, const Item *item) {
    const Event *event = &item->event;
    narrator->brief = event->kind == EVENT_MOVE || event->kind == EVENT_TALK ||
                      (item->secret && !is_script(session));
    if (event->kind == EVENT_STEP) {
        return tell_step(out, session, narrator, event);
    }
    if (is_script(session) && !item->secret && event->kind != EVENT_FLOOR &&
        event->kind != EVENT_FINAL_ROLE) {
        // The judge reads these out, so they name no role.
        Narrator herald = {narrator->lang, VIEWER_PUBLIC, narrator->names, narrator->brief,
                           .orators = narrator->orators};
        return narrate_event(out, &herald, event);
    }
    // The roster shows the floor, and the judge every card.
    bool on_roster = event->kind == EVENT_FLOOR || event->kind == EVENT_FINAL_ROLE ||
                     (narrator->viewer == VIEWER_JUDGE && session->screen->full &&
                      (event->kind == EVENT_CARD || event->kind == EVENT_PACKMATE));
    return narrate_event(out, narrator, event) && !on_roster;
}

// Adds what stands before the words in a line of talk, in bold, and returns its length.
static size_t add_speaker(Buffer *out, const Narrator *narrator, const Item *item,
                          const Buffer *line) {
    Buffer part = {0};
    narrate_saying(&part, narrator, &item->event);
    size_t length = line->length - part.length;
    buffer_truncate(&part, 0);
    buffer_add_bytes(&part, line->data, length);
    ink_add(out, INK_STRONG, buffer_text(&part));
    buffer_free(&part);
    return length;
}

static void add_event_line(Buffer *out, const Session *session, Narrator *narrator,
                           const Item *item) {
    Buffer text = {0};
    bool is_heading = item->event.kind == EVENT_NIGHT || item->event.kind == EVENT_DAY;
    if (is_heading) {
        buffer_add(&text, "── ");
    } else if (item->secret) {
        buffer_add(&text, "* ");
    }
    if (tell_event(&text, session, narrator, item)) {
        buffer_add(&text, is_heading ? " ──" : "");
        size_t name_length = item->event.kind == EVENT_TALK && !item->event.delivery.glosses
                                 ? add_speaker(out, narrator, item, &text)
                                 : 0;
        page_line(out, is_heading ? INK_NOTICE : ink_of(item), text.data + name_length);
    }
    buffer_free(&text);
}

static bool is_talk(const Item *item) {
    return item->notice == NOTICE_NONE && item->event.kind == EVENT_TALK;
}

static void add_item_line(Buffer *out, const Session *session, Narrator *narrator,
                          const Item *item) {
    Buffer silence = {0};
    if (silence_tell(&silence, narrator, session->feed.silence, item)) {
        page_line(out, INK_PLAIN, silence.data);
    }
    buffer_free(&silence);
    if (item->notice == NOTICE_NONE) {
        add_event_line(out, session, narrator, item);
        return;
    }
    Buffer text = {0};
    item_tell_notice(&text, narrator->lang, item);
    // Nobody needs telling of what they have just done themselves at this keyboard.
    bool is_own = item->notice == NOTICE_MOVED_ON ||
                  (item->notice == NOTICE_JUDGE_VIEW && narrator->viewer == VIEWER_JUDGE);
    if (text.length > 0 && !is_own) {
        page_line(out, INK_ALARM, text.data);
    }
    buffer_free(&text);
}

// One speech is one paragraph, for as long as its line can be added to.
static bool continues_talk(const Session *session, const Item *item) {
    const Account *feed = &session->feed;
    return is_talk(item) && item->event.delivery.goes_on && item->event.seat == feed->talker &&
           (session->screen->full || feed->seen < feed->text.length);
}

static void add_more_talk(Account *feed, const Item *item) {
    Buffer words = {0};
    buffer_truncate(&feed->text, feed->text.length - 1);
    feed->seen = feed->seen < feed->text.length ? feed->seen : feed->text.length;
    narrate_more_talk(&words, &feed->narrator, &item->event);
    page_line(&feed->text, ink_of(item), words.data);
    buffer_free(&words);
}

void feed_add(Session *session, const Item *item) {
    Account *feed = &session->feed;
    size_t length = feed->text.length;
    feed->narrator.orators = session_status(session)->orators;
    if (continues_talk(session, item)) {
        add_more_talk(feed, item);
    } else {
        add_item_line(&feed->text, session, &feed->narrator, item);
    }
    silence_hear(&feed->silence, &feed->narrator, item, feed->text.length > length);
    if (feed->text.length > length) {
        feed->talker = is_talk(item) ? item->event.seat : NO_SEAT;
    }
    if (item->notice == NOTICE_NONE) {
        view_hear(&feed->view, &item->event);
        feed->last_talker = is_talk(item) ? item->event.talk.seat : NO_SEAT;
    }
    if (is_talk(item) && item->event.talk.kind == TALK_CLAIM && !item->secret) {
        feed->claim[item->event.talk.seat] = item->event.talk.value;
    }
}

void feed_restart(Session *session, bool known) {
    Account *feed = &session->feed;
    int viewer = session_viewer(session);
    buffer_free(&feed->text);
    *feed = (Account){
        .narrator = {session->screen->lang, viewer, .names = session->roll.names},
        .epoch = session_status(session)->epoch,
    };
    view_start(&feed->view, &table_board(session->table)->setup, viewer);
    size_t last_line = 0;
    for (const Item *item; known && (item = table_read(session->table, viewer, &feed->cursor));) {
        size_t length = feed->text.length;
        feed_add(session, item);
        last_line = feed->text.length > length && !is_talk(item) ? length : last_line;
    }
    feed->seen = last_line;
}

bool feed_would_overflow(const Session *session, const Item *item) {
    const Account *feed = &session->feed;
    if (!session->screen->full || feed->seen == feed->text.length) {
        return false;
    }
    Narrator narrator = feed->narrator;
    Page page = {.lang = narrator.lang};
    buffer_add(&page.body, feed->text.data + feed->seen);
    size_t unseen = page.body.length;
    add_item_line(&page.body, session, &narrator, item);
    buffer_add(&page.foot, TALLEST_FOOT);
    roster_add(&page, session, &feed->view);
    ConsoleSize size = console_size(stdout);
    Buffer wrapped = {0};
    bool overflows =
        page.body.length > unseen &&
        layout_wrap(&wrapped, page.body.data, size.columns) > layout_body_rows(&page, size);
    buffer_free(&wrapped);
    page_free(&page);
    return overflows;
}

void feed_note(Session *session, const char *key, const Arg *args) {
    Page page = {.lang = session->screen->lang};
    page_tell(&page, &session->feed.text, INK_FAINT, key, args);
    session->feed.talker = NO_SEAT;
}

const char *feed_time_key(const View *view) {
    if (view->day == 0) {
        return "feed.deal";
    }
    return view->night ? "event.night" : "event.day";
}

void feed_add_time(Buffer *out, const Session *session) {
    const View *view = &session->feed.view;
    catalog_format(out, session->screen->lang, feed_time_key(view),
                   ARGS(NUMBER_ARG("value", view->day)));
}

static void add_title(Page *page, const Session *session) {
    const View *view = &session->feed.view;
    feed_add_time(&page->title, session);
    bool names_step = !view->night || view->viewer == VIEWER_JUDGE;
    Role called = session_status(session)->news_call;
    const char *step =
        called ? narrate_role_name(page->lang, called) : prompt_step(page->lang, view->step);
    if (names_step && *step) {
        buffer_add(&page->title, " · ");
        narrate_sentence(&page->title, &session->feed.narrator, "feed.step",
                         ARGS(TEXT_ARG("text", step)));
    }
}

static void add_judges_lines(Page *page, const Session *session) {
    Script script = script_of_notebook(session->table, page->lang);
    Buffer text = {0};
    for (size_t i = 0; i < script.count; i++) {
        buffer_printf(&text, "%s%s", i ? " " : "", script.lines[i].text.data);
    }
    if (text.length > 0) {
        page_tell(page, &page->foot, INK_NOTICE, "notebook.say", ARGS(TEXT_ARG("text", text.data)));
    }
    Narrator narrator = {page->lang, VIEWER_JUDGE, .names = session->roll.names};
    size_t position = 0;
    for (const Event *event; (event = secrets_to_show(session->table, &position));) {
        buffer_truncate(&text, 0);
        if (narrate_event(&text, &narrator, event)) {
            page_tell(page, &page->foot, INK_SECRET, "notebook.show",
                      ARGS(TEXT_ARG("text", text.data)));
        }
    }
    buffer_free(&text);
    script_free(&script);
}

Page feed_page(Session *session) {
    Account *feed = &session->feed;
    Page page = {.lang = session->screen->lang, .tall = true};
    if (session->screen->full) {
        add_title(&page, session);
        roster_add(&page, session, &feed->view);
    }
    buffer_add(&page.body, buffer_text(&feed->text) + (session->screen->full ? 0 : feed->seen));
    feed->seen = feed->text.length;
    if (session_is_noted(session)) {
        add_judges_lines(&page, session);
    }
    return page;
}
