// Judges moves and drives the steps. The rules themselves are in the steps' files.
#include "rules/game.h"

#include "rules/cards.h"
#include "rules/flow.h"
#include "rules/night.h"
#include "rules/tally.h"

#define CUT_IN(name) extern const Interruption name##_CUT_IN;
#include "rules/roster.inc"

static const Interruption *const INTERRUPTIONS[CUT_IN_COUNT] = {
#define CUT_IN(name) &name##_CUT_IN,
#include "rules/roster.inc"
};

static __attribute__((noinline)) void run_to_next_decision(Game *game, Sink *sink) {
    while (!game_awaited(game) && !game_is_over(game)) {
        const StepRules *step = STEPS[game->step];
        flow_enter(game, step->close ? step->close(game, sink) : step->then, sink);
    }
}

void game_start(Game *game, const Deal *deal, Sink *sink) {
    cards_deal(game, deal);
    night_plan(game);
    game->election.due = game->rules.sheriff;
    for (int seat = 1; sink && seat <= game->seat_count; seat++) {
        TELL(sink, seat_bit(seat), EVENT_CARD, .seat = (uint8_t)seat,
             .value = (uint8_t)role_card(game->role[seat]));
        if (ROLES[game->role[seat]].passes_for) {
            TELL(sink, JUDGE_ONLY, EVENT_TRUE_CARD, .seat = (uint8_t)seat,
                 .value = game->role[seat]);
        }
    }
    flow_enter(game, STEP_NIGHTFALL, sink);
    run_to_next_decision(game, sink);
}

static bool is_awaited(const Game *game, int seat) {
    return seat <= MAX_SEATS && seats_has(game_awaited(game), seat);
}

// The step's question as it stands for one seat. `own` is room for it.
static inline const Question *question_for(const Game *game, int seat, Question *own) {
    if (!game->question.is_deferred) {
        return &game->question;
    }
    night_ask(game, seat, own);
    return own;
}

Option game_question(const Game *game, int seat) {
    Question own;
    return (Option){game->question.verb, question_choices(question_for(game, seat, &own), seat)};
}

Refusal game_limit(const Game *game, int seat) {
    Question own;
    const Question *question = question_for(game, seat, &own);
    return question->bar_count ? (Refusal)question->bar_reason[question->bar_count - 1] : ACCEPTED;
}

static bool may_cut_in(const Game *game, const Interruption *interruption, int seat) {
    Seats movers = game->alive | seat_bit(JUDGE);
    return seat <= JUDGE && seats_has(interruption->open_to(game) & movers, seat);
}

static void ask_interruption(const Game *game, const Interruption *interruption, int seat,
                             Question *question) {
    question_ask(question, seat_bit(seat),
                 interruption->choices ? interruption->choices : game->alive);
    question->not_self = interruption->choices ? 0 : seat_bit(seat);
}

Decision game_ask(const Game *game, int seat) {
    Decision decision = {
        .seat = seat, .awaited = true, .option_count = 1, .options = {game_question(game, seat)}};
    if (decision.options[0].verb == VERB_KILL) {
        decision.pack = cards_living_pack(game);
        decision.pack_pick = game->tally.latest;
    }
    return decision;
}

Decision game_decision(const Game *game, int seat) {
    Decision decision = {.seat = seat};
    if (seat < 0 || (seat > game->seat_count && seat != JUDGE)) {
        return decision;
    }
    if (is_awaited(game, seat)) {
        decision = game_ask(game, seat);
    }
    decision.may_talk = game_may_talk(game, seat);
    for (int i = 0; i < CUT_IN_COUNT; i++) {
        if (may_cut_in(game, INTERRUPTIONS[i], seat)) {
            Question question;
            ask_interruption(game, INTERRUPTIONS[i], seat, &question);
            decision.options[decision.option_count++] =
                (Option){INTERRUPTIONS[i]->verb, question_choices(&question, seat)};
        }
    }
    return decision;
}

static inline bool answers_question(const Game *game, Move move) {
    return move.verb == game->question.verb && is_awaited(game, move.seat);
}

static Refusal explain_choice(const Game *game, const Question *question, Move move, int choice) {
    Shape shape = VERBS[move.verb].shape;
    bool is_seat = verb_seat_count(move.verb) > 0;
    if (choice == DECLINE) {
        bool must_choose = shape != SHAPE_NOTHING && answers_question(game, move);
        return must_choose ? REFUSED_COMPULSORY : REFUSED_BAD_ARGUMENT;
    }
    if (is_seat && choice > game->seat_count) {
        return REFUSED_NO_SUCH_SEAT;
    }
    for (int i = 0; choice < CHOICE_LIMIT && i < question->bar_count; i++) {
        if (question->barred[i] & choice_bit(choice)) {
            return (Refusal)question->bar_reason[i];
        }
    }
    if (!is_seat) {
        return REFUSED_BAD_ARGUMENT;
    }
    return question->choices & choice_bit(choice) ? REFUSED_SELF : REFUSED_DEAD;
}

static inline bool is_choice(const Question *question, int seat, int choice) {
    return choice < CHOICE_LIMIT && (question_choices(question, seat) & choice_bit(choice));
}

static Refusal judge_choice(const Game *game, const Question *question, Move move, int choice) {
    return is_choice(question, move.seat, choice) ? ACCEPTED
                                                  : explain_choice(game, question, move, choice);
}

static Refusal judge_answer(const Game *game, const Question *question, Move move) {
    Refusal refusal = judge_choice(game, question, move, move.choice);
    int wanted = move_seat_count(move);
    for (int i = 1; i < MAX_NAMED && refusal == ACCEPTED; i++) {
        int seat = move_seat_at(move, i);
        if ((seat != NO_SEAT) != (i < wanted)) {
            refusal = REFUSED_BAD_ARGUMENT;
        } else if (seat != NO_SEAT) {
            bool is_repeat = seat == move.choice || seat == move_seat_at(move, i - 1);
            refusal = is_repeat ? REFUSED_SAME_SEAT : judge_choice(game, question, move, seat);
        }
    }
    return refusal;
}

static const Interruption *interruption_for(Verb verb) {
    for (int i = 0; i < CUT_IN_COUNT; i++) {
        if (INTERRUPTIONS[i]->verb == verb) {
            return INTERRUPTIONS[i];
        }
    }
    return NULL;
}

static Refusal judge_interruption(const Game *game, Move move) {
    if (game_is_over(game)) {
        return REFUSED_GAME_OVER;
    }
    if (move.seat == JUDGE && tally_awaits_all(game, move.verb)) {
        return judge_answer(game, &game->question, move);
    }
    const Interruption *interruption = interruption_for(move.verb);
    if (interruption && may_cut_in(game, interruption, move.seat)) {
        Question question;
        ask_interruption(game, interruption, move.seat, &question);
        return judge_answer(game, &question, move);
    }
    return game_decision(game, move.seat).option_count ? REFUSED_OTHER_DECISION
                                                       : REFUSED_NO_DECISION;
}

Refusal game_judge(const Game *game, Move move) {
    Question own;
    return answers_question(game, move)
               ? judge_answer(game, question_for(game, move.seat, &own), move)
               : judge_interruption(game, move);
}

static Seats move_audience(const Game *game, Move move) {
    if (move.seat == JUDGE) {
        return JUDGE_ONLY;
    }
    return STEPS[game->step]->by_pack ? cards_living_pack(game) : seat_or_nobody(move.seat);
}

static inline void play_answer(Game *game, Move move, Sink *sink) {
    game->question.awaited ^= seat_bit(move.seat);
    STEPS[game->step]->play(game, move, sink);
}

static __attribute__((noinline)) Refusal judge_and_play(Game *game, Move move, Sink *sink) {
    Refusal refusal = game_judge(game, move);
    if (refusal != ACCEPTED) {
        return refusal;
    }
    TELL(sink, move_audience(game, move), EVENT_MOVE,
         .seat = move.seat == JUDGE ? NO_SEAT : move.seat, .move = move);
    if (answers_question(game, move)) {
        play_answer(game, move, sink);
    } else if (move_is_result(move)) {
        tally_take_result(game, move_seats(move), sink);
    } else {
        interruption_for(move.verb)->play(game, move, sink);
    }
    run_to_next_decision(game, sink);
    return ACCEPTED;
}

// Nearly every move of a playout is a single legal choice with nobody listening.
Refusal game_apply(Game *game, Move move, Sink *sink) {
    if (sink || !answers_question(game, move) || (move.second | move.third) ||
        !is_choice(&game->question, move.seat, move.choice)) {
        return judge_and_play(game, move, sink);
    }
    play_answer(game, move, NULL);
    if (!game_awaited(game)) {
        run_to_next_decision(game, NULL);
    }
    return ACCEPTED;
}

bool game_decline(const Game *game, int seat, Move *move) {
    Option option = game_question(game, seat);
    bool has_default = seat == LOT || option.verb == VERB_DONE;
    *move = move_of(seat, option.verb, has_default ? option_next(option, DECLINE) : DECLINE);
    return option_allows(option, move->choice);
}

Seats game_landed(const Game *game, int seat, Verb verb) {
    return night_deed(game, seat, verb)->tonight.landed;
}
