#include "table/form.h"

Form form_of(const View *view, Seats shown_to) {
    Form form = {.shown_to = shown_to, .verb = step_verb(view->step), .extra = VERB_COUNT};
    if (form.verb == VERB_COUNT) {
        return form;
    }
    Step sequel = step_sequel(view->step, setup_has_trait(&view->setup, TRAIT_LEARNS));
    if (sequel != STEP_COUNT) {
        form.extra = form.verb;
        form.verb = step_verb(sequel);
        form.extra_excludes =
            STEPS[sequel]->either_or && STEPS[sequel]->either_or(&view->setup.rules);
    }
    if (VERBS[form.verb].shape == SHAPE_NOTHING) {
        form.extra = form.verb;
    }
    form.seats = verb_seat_count(form.verb);
    form.cards = VERBS[form.verb].shape == SHAPE_ROLE ? SPARE_CARDS : 0;
    form.may_decline = !step_is_compulsory(view->step, &view->setup.rules);
    return form;
}

Move form_move(const Form *form, Pick pick, const Game *game, int seat) {
    Option asked = game_question(game, seat);
    if (asked.verb == form->extra) {
        return move_of(seat, asked.verb, pick.extra ? seats_first(option_targets(asked)) : DECLINE);
    }
    if (form->cards) {
        return move_of(seat, asked.verb, pick.card ? game->spare[pick.card - 1] : DECLINE);
    }
    return (Move){(uint8_t)seat, (uint8_t)asked.verb, pick.seats[0], pick.seats[1], pick.seats[2]};
}
