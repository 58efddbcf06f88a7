#include "terminal/takeback.h"

#include "narration/prompts.h"
#include "terminal/dialog.h"

static void add_move(Buffer *out, Lang lang, Move move) {
    if (move.choice == DECLINE) {
        buffer_add(out, prompt_decline(lang, move.verb));
        return;
    }
    buffer_add(out, prompt_action(lang, move.verb));
    if (move_seat_count(move) > 0) {
        buffer_add(out, " ");
        narrate_seat_numbers(out, lang, move_seats(move));
    }
}

static const char *key_for(const Session *session, const Undoing *undoing) {
    if (undoing->is_cards || undoing->is_go_on) {
        return undoing->is_cards ? "aside.undo.cards" : "aside.undo.go_on";
    }
    bool is_entry = session_is_noted(session);
    if (is_entry && undoing->move.seat == LOT) {
        return "aside.undo.lot";
    }
    if (is_entry && undoing->move.verb != VERB_DONE && !STEPS[undoing->where.step]->sealed) {
        return "aside.undo.move";
    }
    return undoing->where.speaker ? "aside.undo.speech" : "aside.undo.step";
}

static void offer_step(Page *page, const Session *session, int number) {
    Undoing undoing = table_undoing(session->table);
    const Rewind *where = &undoing.where;
    const char *key = key_for(session, &undoing);
    Buffer label = {0};
    Buffer move = {0};
    if (strcmp(key, "aside.undo.move") == 0) {
        add_move(&move, page->lang, undoing.move);
    }
    const char *step = where->called ? narrate_role_name(page->lang, where->called)
                                     : prompt_step(page->lang, where->step);
    page_choice(page, number, key,
                ARGS(KEY_ARG("time", undoing.by_night ? "event.night" : "event.day"),
                     NUMBER_ARG("value", where->day), TEXT_ARG("step", step),
                     TEXT_ARG("move", buffer_text(&move)),
                     session_seat_arg(session, where->speaker, &label)));
    buffer_free(&label);
    buffer_free(&move);
}

Aside takeback_ask(Session *session) {
    const TableStatus *status = session_status(session);
    if (!status->can_undo && !status->can_restart_night) {
        screen_complain(session->screen, "aside.undo.cannot", NULL);
        return ASIDE_DONE;
    }
    Page page = dialog_page(session->screen, "aside.undo");
    int choices = 0;
    if (status->can_undo) {
        offer_step(&page, session, ++choices);
    }
    if (status->can_restart_night) {
        page_choice(&page, ++choices, "aside.undo.night", NULL);
    }
    page_choice(&page, 0, "aside.undo.nothing", NULL);
    page_tell(&page, &page.foot, INK_STRONG, "aside.undo.ask", NULL);
    int choice = 0;
    bool wanted = dialog_number(session->screen, &page, 0, choices, &choice) && choice > 0;
    page_free(&page);
    if (!wanted) {
        return ASIDE_DONE;
    }
    Error error;
    session_time_passes(session);
    TableResult result = (choice == 1 && status->can_undo ? table_undo : table_restart_night)(
        session->table, status->moment, session->now, &error);
    return session_accepts(session, result, &error) ? ASIDE_MOVED_ON : ASIDE_DONE;
}
