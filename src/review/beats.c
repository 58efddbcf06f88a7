#include "review/beats.h"

#include "base/memory.h"

void answers_hear(Answers *answers, Verb verb, const Event *event) {
    Move move = event->move;
    if (event->kind == EVENT_MOVE && move.verb == verb && move.seat != LOT) {
        if (move.seat != JUDGE) {
            answers->movers |= seat_bit(move.seat);
            answers->choice[move.seat] = move.choice;
        }
        if (move.choice != DECLINE) {
            answers->named |= verb_seat_count(verb) ? move_seats(move) : choice_bit(move.choice);
        }
    } else if (event->kind == EVENT_BALLOTS && event->target != NO_SEAT &&
               event->value >= answers->most_votes) {
        answers->leaders = event->value > answers->most_votes ? 0 : answers->leaders;
        answers->leaders |= seat_bit(event->target);
        answers->most_votes = event->value;
    }
}

Choices answers_upshot(const Answers *answers) {
    Choices upshot = answers->leaders ? answers->leaders : answers->named;
    return upshot ? upshot : choice_bit(DECLINE);
}

typedef struct {
    Beats beats;
    size_t capacity;
    bool is_open; // the latest beat's question has answers still to come
} Cutter;

static BeatKind kind_of(Move move) {
    if (step_asking(move.verb) == STEP_COUNT) {
        return BEAT_CUT_IN;
    }
    bool is_decision = verb_is_night(move.verb) || verb_seat_count(move.verb) > 0;
    return is_decision && move.seat != LOT ? BEAT_DECISION : BEAT_TALK;
}

static void note_teams(Beat *beat, const Game *game) {
    Game ended = *game;
    for (Result result = RESULT_NONE + 1; result < RESULT_COUNT; result++) {
        ended.result = (uint8_t)result;
        FOR_EACH_SEAT (seat, game_winners(&ended)) {
            beat->team[seat] = (uint8_t)result;
        }
    }
}

static Seats seats_out(const Game *game) {
    Seats out = game->flipped;
    FOR_EACH_SEAT (seat, seats_up_to(game->seat_count)) {
        out |= game->causes[seat] || !seats_has(game->alive, seat) ? seat_bit(seat) : 0;
    }
    return out;
}

static Beat *begin(Cutter *cutter, BeatKind kind, size_t first) {
    Beats *beats = &cutter->beats;
    beats->each =
        memory_grow(beats->each, &cutter->capacity, (size_t)beats->count + 1, sizeof(Beat));
    Beat *beat = &beats->each[beats->count++];
    *beat = (Beat){.kind = kind,
                   .first = first,
                   .day = beats->end.day,
                   .step = beats->end.step,
                   .verb = VERB_COUNT,
                   .alive = beats->end.alive,
                   .out = seats_out(&beats->end)};
    note_teams(beat, &beats->end);
    return beat;
}

// Talk by day is a beat of its own, and the pack's is part of its pick. A lot belongs to whatever
// called for it, unless a record has put the day's talk before it.
static void place_move(Cutter *cutter, const Log *log, size_t position) {
    const Game *game = &cutter->beats.end;
    const Beat *latest = cutter->beats.count ? &cutter->beats.each[cutter->beats.count - 1] : NULL;
    Move move = log->entries[position].event.move;
    if (STEPS[game->step]->pause) {
        return; // it belongs to the vote
    }
    size_t talk = position;
    while (talk > 0 && log->entries[talk - 1].event.kind == EVENT_TALK) {
        talk--;
    }
    bool is_lone_lot = move.seat == LOT && (talk == position || step_is_night(game->step));
    if (latest && (is_lone_lot || (cutter->is_open && move.verb == latest->verb))) {
        return;
    }
    BeatKind kind = kind_of(move);
    bool by_night = step_is_night(game->step);
    bool has_talk = kind == BEAT_TALK || (talk < position && !by_night);
    if (has_talk && !(latest && latest->kind == BEAT_TALK && latest->day == game->day)) {
        begin(cutter, BEAT_TALK, talk);
    }
    if (kind != BEAT_TALK) {
        Beat *beat = begin(cutter, kind, by_night ? talk : position);
        beat->verb = move.verb;
        if (kind == BEAT_DECISION) {
            beat->legal = game_question(game, seats_first(game_awaited(game))).choices;
        }
    }
}

static void fill(Beat *beat, const Log *log, size_t end) {
    beat->end = end;
    for (size_t i = beat->first; i < end; i++) {
        const Event *event = &log->entries[i].event;
        answers_hear(&beat->answers, beat->verb, event);
        beat->is_spoken |= event->kind == EVENT_TALK && event->talk.kind != TALK_SAY &&
                           log->entries[i].audience == EVERYONE;
    }
}

static void count_acts(Beats *beats, const Log *log) {
    size_t acts = 0;
    size_t position = 0;
    for (Beat *beat = beats->each; beat < beats->each + beats->count; beat++) {
        for (; position < beat->first; position++) {
            acts += event_is_act(&log->entries[position].event);
        }
        beat->act_count = acts;
    }
}

Beats beats_cut(const Deal *deal, const Log *log) {
    Cutter cutter = {0};
    Beats *beats = &cutter.beats;
    game_start(&beats->end, deal, NULL);
    for (size_t i = 0; i < log->count; i++) {
        const Event *event = &log->entries[i].event;
        if (event->kind == EVENT_MOVE) {
            place_move(&cutter, log, i);
            cutter.is_open = event->move.seat != JUDGE && seats_several(game_awaited(&beats->end));
            game_apply(&beats->end, event->move, NULL);
        }
    }
    Seats out = seats_out(&beats->end);
    const Beat *next = NULL;
    for (int i = beats->count - 1; i >= 0; i--) {
        Beat *beat = &beats->each[i];
        fill(beat, log, next ? next->first : log->count);
        bool same_night = next && step_is_night(beat->step) && beat_phase(next) == beat_phase(beat);
        out = next && !same_night ? next->out : out;
        beat->fallen = out & ~beat->out;
        beat->is_silent_farewell = beat->kind == BEAT_TALK && beat->step == STEP_LAST_WORDS &&
                                   !beat->is_spoken && next && step_is_night(next->step);
        next = beat;
    }
    count_acts(beats, log);
    return *beats;
}

bool beats_offer_start(const Beats *beats, int index) {
    const Beat *first = beats_start(beats, index);
    while (first < &beats->each[index] && beat_is_forced(first)) {
        first++;
    }
    return first == &beats->each[index] && !beat_is_forced(first);
}
