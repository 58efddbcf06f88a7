#include "table/form.h"

static bool is_compulsory(Verb verb) {
    return verb == VERB_TAKE || verb == VERB_LINK || verb == VERB_MODEL || verb == VERB_DREAM;
}

Form form_of(const View *view, Seats shown_to) {
    Form form = {.shown_to = shown_to, .verb = step_verb(view->step), .extra = VERB_COUNT};
    if (form.verb == VERB_COUNT) {
        return form;
    }
    if (form.verb == VERB_HEAL) {
        form.extra = VERB_HEAL;
        form.verb = VERB_POISON;
        form.extra_excludes = !view->setup.rules.witch_both_potions;
    }
    Shape shape = VERBS[form.verb].shape;
    form.seats = shape == SHAPE_TWO_SEATS ? 2 : shape == SHAPE_SEAT;
    form.cards = shape == SHAPE_ROLE ? SPARE_CARDS : 0;
    form.may_decline = !is_compulsory(form.verb);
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
    return (Move){(uint8_t)seat, (uint8_t)asked.verb, pick.seats[0], pick.seats[1]};
}
