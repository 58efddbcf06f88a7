#include "record/playback.h"

static bool is_in_section(const Game *game, Section section) {
    return !game_is_over(game) && game->day == section.number &&
           step_is_night(game->step) == section.night;
}

// Remembered because night talk may be written after the move that brings the dawn.
static void note_pack(Playback *playback) {
    if (is_in_section(playback->game, playback->section)) {
        playback->night_pack = playback->game->pack & playback->game->alive;
    }
}

static bool opens_section(const Log *log, size_t position) {
    return log->entries[position].event.kind == EVENT_NIGHT ||
           log->entries[position].event.kind == EVENT_DAY;
}

static size_t find_section_end(Playback *playback) {
    while (playback->section_end < playback->log->count &&
           !opens_section(playback->log, playback->section_end)) {
        playback->section_end++;
    }
    return playback->section_end;
}

Playback playback_start(Game *game, const Deal *deal, Log *log) {
    game_start(game, deal, &log->sink);
    return (Playback){.game = game, .log = log};
}

void playback_enter(Playback *playback, Section next) {
    playback->section = next;
    playback->section_end = find_section_end(playback) + 1;
    playback->noted = playback->section_end;
    note_pack(playback);
}

// A step that several seats answer is one point, so all who are left decline together.
static bool decline_point(Game *game, Sink *sink) {
    FOR_EACH_SEAT (seat, game_awaited(game)) {
        Move move;
        if (!game_decline(game, seat, &move)) {
            return false;
        }
        game_apply(game, move, sink);
    }
    return true;
}

static bool compulsory_in_the_way(const Game *game, Error *error) {
    return error_set(error, 0, "record.compulsory",
                     ARGS(NUMBER_ARG("seat", seats_first(game_awaited(game))),
                          TEXT_ARG("verb", VERBS[game->question.verb].word)));
}

// `wolves kill` is judged as the pick of any member who has yet to answer.
static Move move_here(const Game *game, const WrittenAct *written) {
    Move move = written->act.move;
    if (written->by_wolves) {
        move.seat = (uint8_t)seats_first(game_awaited(game));
    }
    return move;
}

// Why a move has no point in a section when its verb was never open to its mover.
static const char *why_never_asked(const Playback *playback, const WrittenAct *written) {
    const Game *game = playback->game;
    Move move = written->act.move;
    if (game_is_over(game)) {
        return "refusal.game_over";
    }
    if (move.seat == JUDGE) {
        return "record.why.not_judges";
    }
    if (move.verb != VERB_LOT_SEAT && verb_is_night(move.verb) != playback->section.night) {
        return playback->section.night ? "record.why.day_verb" : "record.why.night_verb";
    }
    if (move.seat == LOT) {
        return written->by_wolves ? "record.why.no_knife" : "record.why.no_lot";
    }
    if (move.seat > game->seat_count) {
        return "refusal.no_such_seat";
    }
    return seats_has(game->alive, move.seat) ? "record.why.not_asked" : "record.why.dead";
}

// How many points lie before the move's own. Negative if it has none; `trial` is then where the
// search stopped, and `refusal` is from the first point where its verb was open, if any.
static int find_point(const Playback *playback, const WrittenAct *written, Game *trial,
                      Refusal *refusal) {
    *trial = *playback->game;
    *refusal = ACCEPTED;
    for (int skipped = 0; is_in_section(trial, playback->section); skipped++) {
        Refusal here = game_judge(trial, move_here(trial, written));
        if (here == ACCEPTED) {
            return skipped;
        }
        if (*refusal == ACCEPTED && here != REFUSED_NO_DECISION && here != REFUSED_OTHER_DECISION) {
            *refusal = here;
        }
        if (!decline_point(trial, NULL)) {
            break;
        }
    }
    return -1;
}

bool playback_could_move(const Playback *playback, const WrittenAct *written) {
    Game trial;
    Refusal refusal;
    return find_point(playback, written, &trial, &refusal) >= 0;
}

bool playback_move(Playback *playback, const WrittenAct *written, Error *error) {
    Game trial;
    Refusal refusal;
    int skipped = find_point(playback, written, &trial, &refusal);
    if (skipped < 0) {
        if (refusal == ACCEPTED && is_in_section(&trial, playback->section)) {
            return compulsory_in_the_way(&trial, error);
        }
        const char *why =
            refusal == ACCEPTED ? why_never_asked(playback, written) : refusal_key(refusal);
        return error_set(
            error, 0, "record.illegal",
            ARGS(KEY_ARG("why", why), NUMBER_ARG("seat", written->act.move.seat),
                 TEXT_ARG("verb", written->verb_label ? written->verb_label
                                                      : VERBS[written->act.move.verb].word)));
    }
    Game *game = playback->game;
    for (; skipped > 0; skipped--) {
        decline_point(game, &playback->log->sink);
    }
    for (int answers = written->by_wolves ? seats_count(game_awaited(game)) : 1; answers > 0;
         answers--) {
        game_apply(game, move_here(game, written), &playback->log->sink);
    }
    note_pack(playback);
    return true;
}

static Seats those_who_may(const Game *game, Seats seats, Verb verb, Move move) {
    Seats able = 0;
    move.verb = (uint8_t)verb;
    FOR_EACH_SEAT (seat, seats) {
        move.seat = (uint8_t)seat;
        able |= game_judge(game, move) == ACCEPTED ? seat_bit(seat) : 0;
    }
    return able;
}

Verb playback_find_verb(const Playback *playback, const VerbChoice *verbs, Seats movers,
                        Move choice, Seats *rest) {
    Game trial = *playback->game;
    for (bool goes_on = true; goes_on && is_in_section(&trial, playback->section);
         goes_on = decline_point(&trial, NULL)) {
        for (Verb verb = 0; verb < VERB_COUNT; verb++) {
            *rest =
                verbs->has[verb] ? those_who_may(&trial, game_awaited(&trial), verb, choice) : 0;
            if (verbs->has[verb] &&
                (movers ? those_who_may(&trial, movers, verb, choice) == movers : *rest != 0)) {
                return verb;
            }
        }
    }
    *rest = 0;
    Verb first = 0;
    while (!verbs->has[first]) {
        first++;
    }
    return verbs->has[VERB_VOTE] ? VERB_VOTE : first;
}

bool playback_goes_on(const Playback *playback) {
    return is_in_section(playback->game, playback->section);
}

bool playback_decline(Playback *playback) {
    return decline_point(playback->game, &playback->log->sink);
}

void playback_talk(Playback *playback, const Talk *talk) {
    Seats audience =
        playback->section.night ? playback->night_pack | seat_bit(talk->seat) : EVERYONE;
    Event event = {.kind = EVENT_TALK, .seat = talk->seat, .talk = *talk};
    log_insert(playback->log, find_section_end(playback), &event, audience);
}

void playback_to_discussion(Playback *playback) {
    while (is_in_section(playback->game, playback->section) && game_settles_night(playback->game)) {
        decline_point(playback->game, &playback->log->sink);
    }
}

bool playback_play_out(Playback *playback, Error *error) {
    while (is_in_section(playback->game, playback->section)) {
        if (!decline_point(playback->game, &playback->log->sink)) {
            return compulsory_in_the_way(playback->game, error);
        }
    }
    return true;
}
