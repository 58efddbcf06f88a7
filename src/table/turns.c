#include "table/turns.h"

#include "bots/random.h"
#include "table/calls.h"
#include "table/laps.h"

bool turn_in_laps(const Course *course) {
    return course->feed.hold == HOLD_DUSK && course_seating(course) == SEATING_ROUND;
}

static Turn first_of(TurnKind kind, Seats seats) {
    return seats ? (Turn){kind, seat_bit(seats_first(seats))} : (Turn){0};
}

static Turn shot_turn(const Course *course, Seats owed) {
    Turn turn = first_of(TURN_SHOT, course_shot_suspects(course) & owed);
    // The lowest seat shoots first, so a shot from below is heard before this turn.
    const Event *next = feed_waiting(&course->feed, &course->log);
    Seats programs = next ? 0 : game_awaited(&course->match.game) & ~course->settings.people;
    int earlier = next && next->kind == EVENT_SHOT ? next->seat : seats_first(programs);
    bool overtaken = earlier != NO_SEAT && earlier < seats_first(turn.seats);
    return overtaken ? (Turn){0} : turn;
}

static bool has_shot_turns(const Course *course, Seating seating) {
    return seating == SEATING_PHONES ? course->settings.pace.seconds[CLOCK_CALL] > 0
                                     : !course_is_open(course);
}

Turn turn_now(const Course *course) {
    Seating seating = course_seating(course);
    Seats owed = course->settings.people & ~course->turns_done;
    switch (course->feed.hold) {
    case HOLD_CARDS:
        return owed && (seating == SEATING_PHONES || seating == SEATING_CALLED)
                   ? (Turn){TURN_CARD, owed}
                   : (Turn){0};
    case HOLD_DUSK:
        return first_of(TURN_NIGHT, seating == SEATING_ROUND ? owed & course->feed.view.alive : 0);
    case HOLD_CALL:
        return first_of(TURN_CALL, call_has_turns(course) ? owed & course->feed.view.alive : 0);
    case HOLD_SHOT:
        return shot_turn(course, has_shot_turns(course, seating) ? owed : 0);
    default:
        return (Turn){0};
    }
}

bool turn_is_shot_on_phone(const Course *course) {
    return turn_now(course).kind == TURN_SHOT && course_seating(course) == SEATING_PHONES;
}

Form turn_form(const Course *course) {
    const View *view = &course->feed.view;
    if (course->feed.hold == HOLD_CALL && !course_is_noted(course)) {
        return form_of(view, view->alive);
    }
    return turn_is_shot_on_phone(course) ? form_of(view, turn_now(course).seats) : (Form){0};
}

// Passes on one seat's secrets from the steps that this lap and the earlier ones settle.
typedef struct {
    Sink sink;
    Sink *news;
    int seat;
    int lap;
    Laps laps;
    bool open; // the present step's events are true, and their lap has come
    bool dawn;
} NewsFilter;

static void filter_news(Sink *sink, const Event *event, Seats audience) {
    NewsFilter *filter = (NewsFilter *)sink;
    filter->dawn |= event->kind == EVENT_DAY;
    if (filter->dawn) {
        return;
    }
    if (event->kind == EVENT_STEP) {
        filter->open = filter->laps.of_step[event->value] <= filter->lap;
    } else if (filter->news && filter->open && seats_has(audience, filter->seat)) {
        filter->news->hear(filter->news, event, audience);
    }
}

// Any legal move will do for someone whose real answer cannot matter in this lap.
static Move stand_in(const Game *game) {
    int seat = seats_first(game_awaited(game));
    Move move;
    return game_decline(game, seat, &move)
               ? move
               : random_choice(seat, game_question(game, seat), &(Rng){0});
}

Game turn_look_ahead(const Course *course, int seat, Sink *news) {
    Game game = course->match.game;
    NewsFilter filter = {
        .sink = {filter_news},
        .news = news,
        .seat = seat,
        .lap = course->lap,
        .laps = laps_plan(&game, &course->feed.view),
        .open = true,
    };
    size_t start = course->feed.view.day == 1 ? 0 : course->feed.released;
    for (size_t i = start; i < course->log.count; i++) {
        const LogEntry *entry = &course->log.entries[i];
        if (entry->event.kind != EVENT_NIGHT) {
            filter_news(&filter.sink, &entry->event, entry->audience);
        }
    }
    while (!filter.dawn) {
        bool due = filter.laps.of_step[game.step] <= course->lap;
        const Move *early = course_early_answer(course, &game);
        if (!early && due && seats_has(game_awaited(&game), seat)) {
            return game;
        }
        filter.open &= early != NULL;
        game_apply(&game, early ? *early : stand_in(&game), &filter.sink);
    }
    game.question.awaited = 0;
    game.step = STEP_NIGHTFALL;
    return game;
}

bool turn_game_for(const Course *course, int seat, Game *game) {
    Turn turn = turn_now(course);
    if (seat > MAX_SEATS || !seats_has(course->settings.people, seat) ||
        (turn.kind && !seats_has(turn.seats, seat))) {
        return false;
    }
    if (turn.kind == TURN_NIGHT) {
        *game = turn_look_ahead(course, seat, NULL);
        return game_awaited(game) != 0;
    }
    *game = course->match.game;
    return course_caught_up(course) && !course->feed.cards_wanted.count;
}

bool turn_shot_is_empty(const Course *course, int seat) {
    Game game;
    return turn_is_shot_on_phone(course) && seats_has(turn_now(course).seats, seat) &&
           !(turn_game_for(course, seat, &game) && seats_has(game_awaited(&game), seat));
}

// In a free discussion the floor is the table's business, and everyone may talk.
static void free_the_floor(const Course *course, Decision *decision) {
    if (decision->awaited) {
        decision->awaited = false;
        decision->option_count--;
        for (int i = 0; i < decision->option_count; i++) {
            decision->options[i] = decision->options[i + 1];
        }
        decision->options[decision->option_count] = (Option){0};
    }
    Game talking = course_game_for_talk(course, decision->seat);
    decision->may_talk = game_decision(&talking, decision->seat).may_talk;
}

Decision turn_decision(const Course *course, int seat) {
    Game game;
    if (turn_shot_is_empty(course, seat)) {
        return (Decision){.seat = seat,
                          .awaited = true,
                          .option_count = 1,
                          .options = {{step_verb(STEP_SHOT), seat_bit(DECLINE)}}};
    }
    if (!turn_game_for(course, seat, &game)) {
        return (Decision){.seat = seat};
    }
    Decision decision = game_decision(&game, seat);
    if (course_in_free_discussion(course)) {
        free_the_floor(course, &decision);
    }
    decision.awaited &= !course_in_open_pause(course);
    // Whether another role's call is still open is a secret, so the pack talks only in its own.
    if (step_is_night(game.step)) {
        decision.may_talk &= game.step == STEP_PACK && !turn_in_laps(course);
    }
    return decision;
}

#define KIND(name) ((TalkKinds)1 << TALK_##name)

_Static_assert(TALK_KIND_COUNT <= 32, "TalkKinds has a bit for each kind");

static bool deck_has(const Course *course, Verb verb) {
    return course->feed.view.setup.deck[step_role(step_asking(verb))] > 0;
}

// Those that could matter with this deck, at this point of the day.
static TalkKinds day_talk(const Course *course) {
    const View *view = &course->feed.view;
    bool has_seer = deck_has(course, VERB_CHECK) || deck_has(course, VERB_DIVINE) ||
                    deck_has(course, VERB_PURIFY);
    bool is_campaign = view->step == STEP_CAMPAIGN || view->step == STEP_CAMPAIGN_PK;
    return KIND(SAY) | KIND(CLAIM) | KIND(REPORT) | KIND(SUSPECT) | KIND(TRUST) | KIND(URGE) |
           KIND(ASK) | (has_seer ? KIND(SIDE) : 0) |
           (deck_has(course, VERB_HEAL) ? KIND(SAVED) : 0) |
           (has_seer && view->setup.rules.sheriff ? KIND(PLAN) : 0) |
           (is_campaign ? KIND(ENDORSE) : 0);
}

// People who share a screen talk aloud, and type only for the bots that would hear.
TalkKinds turn_talk(const Course *course, const Decision *decision) {
    bool night = course->feed.view.night;
    Seats listeners = night ? decision->pack : course->settings.seated;
    bool types =
        course->settings.seating == SEATING_PHONES || (listeners & ~course->settings.people);
    if (!decision->may_talk || !types) {
        return 0;
    }
    return night ? KIND(SAY) | KIND(POINT) | KIND(BLUFF) | KIND(CHARGE) | KIND(HIDE)
                 : day_talk(course);
}

Limits turn_limits(const Course *course, int seat) {
    Limits limits = seat == course->limited_seat ? course->limits : (Limits){0};
    const Game *game = &course->match.game;
    if (course->feed.hold == HOLD_CALL && course_caught_up(course) &&
        seats_has(game_awaited(game), seat)) {
        limits_add(&limits, game, seat);
    }
    return limits;
}
