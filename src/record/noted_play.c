#include "record/noted_play.h"

#include "record/outcomes.h"
#include "rules/step.h"
#include "text/catalog.h"

#include <stdio.h>

typedef struct {
    Sections *sections;
    const Game *game;
    long line;
    Verb last_verb; // of the line's latest move; VERB_COUNT before any
    Error *error;
    bool is_chinese;
    bool is_election; // the line began "警长票："
    Seats last_subject;
} NotedPlay;

static RecordStatus wrong(const NotedPlay *play, const char *key, const Arg *args) {
    error_set(play->error, play->line, key, args);
    return RECORD_WRONG;
}

static Role role_of(const NotedPlay *play, int seat) {
    Move take = play->sections->waiting_take;
    return take.seat == seat && take.choice ? take.choice : play->game->role[seat];
}

static Seats holders_of(const NotedPlay *play, Role role) {
    Seats holders = 0;
    FOR_EACH_SEAT (seat, seats_up_to(play->game->seat_count)) {
        holders |= role_of(play, seat) == role ? seat_bit(seat) : 0;
    }
    return holders;
}

// Who has a move that names no mover: a role's one holder, or the sheriff.
static Seats usual_movers(const NotedPlay *play, const Note *note) {
    Seats movers = 0;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (note->verbs.has[verb] && verb_is_night(verb)) {
            movers |= holders_of(play, role_with_night_verb(verb));
        } else if (note->verbs.has[verb] &&
                   (verb == VERB_BADGE || verb == VERB_ORDER || verb == VERB_DECIDE)) {
            movers |= seat_or_nobody(play->game->sheriff);
        }
    }
    return movers;
}

static bool fits_role(const NotedPlay *play, int seat, Role role) {
    return role_of(play, seat) == role || play->game->role[seat] == role ||
           (role == role_plain(SIDE_WOLF) && role_is_wolf(role_of(play, seat)));
}

// Puts seats in place of a role, the sheriff or nobody. In "1号死亡，开枪带走11" the subject goes
// on.
static RecordStatus find_seats(NotedPlay *play, const Note *note, NoteSubject *who) {
    char key[ROLE_KEY_SIZE] = "";
    *who = note->who;
    for (int i = 0; who->role && i < who->count; i++) {
        if (!fits_role(play, who->seats[i], who->role)) {
            return wrong(play, "record.other_role",
                         ARGS(NUMBER_ARG("seat", who->seats[i]),
                              KEY_ARG("role", role_name_key(who->role, key))));
        }
    }
    if (who->count > 0 || who->rest) {
        play->last_subject = note_seats(who);
        return RECORD_AGREES;
    }
    Seats seats = who->role      ? holders_of(play, who->role)
                  : who->sheriff ? seat_or_nobody(play->game->sheriff)
                                 : usual_movers(play, note);
    if (!seats && !who->role && !who->sheriff && !play->sections->playback.section.night) {
        seats = play->last_subject;
    }
    play->last_subject = seats;
    who->seats[who->count++] = (uint8_t)seats_first(seats);
    return seats_count(seats) == 1 ? RECORD_AGREES : wrong(play, "record.which_seat", NULL);
}

// Of those that share a word, the seat's own, or else one that it may have learnt from the deck.
static Verb night_verb(const NotedPlay *play, const VerbChoice *verbs, int seat) {
    Verb found = VERB_COUNT;
    int best = -1;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (verbs->has[verb]) {
            Role role = role_with_night_verb(verb);
            int fit =
                role == role_card(role_of(play, seat)) ? 2 : play->sections->setup.deck[role] > 0;
            found = fit > best ? verb : found;
            best = fit > best ? fit : best;
        }
    }
    return found;
}

// A word for any ballot means the first vote that all of the group can still take part in. The
// groups of one line are of one vote, and notes that spell out the election's ballots keep the
// plain word for the exile.
static VerbChoice narrow_ballots(const NotedPlay *play, VerbChoice verbs) {
    if (verbs.has[VERB_VOTE] && verbs.has[VERB_ELECT]) {
        if (play->last_verb != VERB_COUNT && verbs.has[play->last_verb]) {
            verbs = (VerbChoice){0};
            verbs.has[play->last_verb] = true;
        } else if (play->is_election) {
            verbs.has[VERB_VOTE] = verbs.has[VERB_REVOTE] = false;
        } else if (play->sections->names_election) {
            verbs.has[VERB_ELECT] = verbs.has[VERB_REELECT] = false;
        }
    }
    return verbs;
}

static RecordStatus play_for(NotedPlay *play, const Note *note, int seat, Verb verb) {
    PlayLine line = {.line = play->line, .written.act.move = note->move, .told = note->told};
    line.written.act.move.seat = (uint8_t)seat;
    line.written.act.move.verb = (uint8_t)verb;
    line.written.by_wolves = seat == NO_SEAT;
    play->last_verb = verb;
    if (play->is_chinese) {
        char key[SCANNER_WORD_SIZE];
        snprintf(key, sizeof key, "verb.%s", VERBS[verb].key);
        line.written.verb_label = catalog_find(LANG_ZH, key);
    }
    RecordStatus status = sections_play(play->sections, &line, play->error);
    // A judge who meant the exile is not told of an election that the notes never mention.
    if (status == RECORD_WRONG && note->verbs.has[VERB_VOTE] && !play->is_election &&
        (verb == VERB_ELECT || verb == VERB_REELECT)) {
        return wrong(play,
                     play->game->election.suspended ? "record.election_resumed"
                                                    : "record.election_open",
                     ARGS(NUMBER_ARG("seat", seat)));
    }
    return status;
}

static RecordStatus settle(const NotedPlay *play, VoteOutcome outcome, Seats seats) {
    Sections *sections = play->sections;
    if (sections->playback.section.night) {
        error_set(play->error, play->line, "record.vote_by_night", NULL);
        return RECORD_MALFORMED;
    }
    // In "3、7平票，PK" both words tell of the one tie.
    bool is_repeat = outcome == OUTCOME_TIE && !seats && sections->has_just_tied;
    sections->has_just_tied = outcome == OUTCOME_TIE && !is_repeat;
    bool holds = is_repeat || outcome_settle(&sections->playback, outcome, seats, play->error);
    play->error->line = play->line;
    return holds ? RECORD_AGREES : RECORD_WRONG;
}

static RecordStatus lacks_day(const NotedPlay *play) {
    return wrong(play, "record.no_day_heading",
                 ARGS(NUMBER_ARG("number", play->sections->playback.section.number)));
}

static bool is_day_move(const Note *note) {
    bool by_night = note->verbs.has[VERB_CONCEDE];
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        by_night |= note->verbs.has[verb] && verb_is_night(verb);
    }
    return !by_night;
}

static RecordStatus play_move(NotedPlay *play, const Note *note) {
    const Playback *playback = &play->sections->playback;
    if (note->verbs.has[VERB_KILL] && note->who.count == 0 &&
        (!note->who.role || note->who.role == role_plain(SIDE_WOLF))) {
        return play_for(play, note, NO_SEAT, VERB_KILL);
    }
    if (!note->who.count && (note->move.verb == VERB_REMOVE || note->move.verb == VERB_DECLARE)) {
        return play_for(play, note, JUDGE, note->move.verb);
    }
    if (playback->section.night && is_day_move(note)) {
        return lacks_day(play);
    }
    NoteSubject who;
    RecordStatus status = find_seats(play, note, &who);
    if (status != RECORD_AGREES) {
        return status;
    }
    Seats listed = note_seats(&who);
    // 翻牌 is also said of an idiot who is voted out, and of a dead hunter before his shot.
    if (note->verbs.has[VERB_REVEAL] && note->move.choice && who.count == 1 &&
        !playback->section.night) {
        Role role = role_of(play, who.seats[0]);
        bool is_out =
            listed & (play->game->flipped | ~play->game->alive | play->sections->night_dead);
        if (role_has(role, TRAIT_FLIPS) || (role_has(role, TRAIT_SHOOTS) && is_out)) {
            return is_out ? RECORD_AGREES : settle(play, OUTCOME_EXILED, listed);
        }
    }
    Seats rest = 0;
    Verb verb = night_verb(play, &note->verbs, seats_first(listed));
    if (!playback->section.night) {
        VerbChoice verbs = narrow_ballots(play, note->verbs);
        verb = playback_find_verb(playback, &verbs, listed, note->move, &rest);
        play->sections->names_election |=
            !note->verbs.has[VERB_VOTE] && (verb == VERB_ELECT || verb == VERB_REELECT);
    }
    for (int i = 0; i < who.count && status == RECORD_AGREES; i++) {
        status = play_for(play, note, who.seats[i], verb);
    }
    if (who.rest && !rest && !listed && verb != play->last_verb) {
        return wrong(play, "record.no_rest", NULL);
    }
    FOR_EACH_SEAT (seat, who.rest ? rest & ~listed : 0) {
        status = status == RECORD_AGREES ? play_for(play, note, seat, verb) : status;
    }
    return status;
}

// The night's lines are still waiting to be played, so the victim is looked for among them.
static RecordStatus play_for_victim(NotedPlay *play, Note note) {
    Seats victims = 0;
    for (size_t i = 0; i < play->sections->night_count; i++) {
        const PlayLine *line = &play->sections->night[i];
        Move move = line->written.act.move;
        if (!line->written.act.is_talk && !line->must_be_refused && move.verb == VERB_KILL &&
            move.choice && move.choice <= play->game->seat_count) {
            victims |= seat_bit(move.choice);
        }
    }
    note.move.choice = (uint8_t)seats_first(victims);
    return seats_count(victims) == 1 ? play_move(play, &note)
                                     : wrong(play, "record.which_victim", NULL);
}

static RecordStatus play_talk(NotedPlay *play, const Note *note) {
    // "2号跳预言家，报4查杀" is not something that the pack says.
    if (play->sections->playback.section.night && note->talk.kind == TALK_REPORT &&
        play->last_subject && !note->who.count && !note->who.role && !note->who.sheriff) {
        return lacks_day(play);
    }
    NoteSubject who;
    RecordStatus status =
        note->who.rest ? wrong(play, "record.which_seat", NULL) : find_seats(play, note, &who);
    for (int i = 0; status == RECORD_AGREES && i < who.count; i++) {
        PlayLine line = {.line = play->line, .written.act = {.is_talk = true, .talk = note->talk}};
        line.written.act.talk.seat = who.seats[i];
        status = sections_play(play->sections, &line, play->error);
        if (status == RECORD_AGREES && note->next_plan) {
            line.written.act.talk.target = note->next_plan;
            status = sections_play(play->sections, &line, play->error);
        }
    }
    return status;
}

static RecordStatus rule(const NotedPlay *play, RulingKind kind, Seats seats, const char *word) {
    return sections_rule(play->sections, (Ruling){kind, seats, word}, play->line, play->error);
}

// A day's notes name the night's dead at dawn, and its own as they fall. Neither ends the day.
static bool have_just_died(const NotedPlay *play, Seats seats) {
    const Sections *sections = play->sections;
    Seats today = sections->alive_at_dusk & ~play->game->alive & ~sections->night_dead;
    return !sections->playback.section.night && seats &&
           (seats == sections->night_dead || (seats & today) == seats);
}

static RecordStatus check_peace(const NotedPlay *play) {
    const Sections *sections = play->sections;
    if (sections->playback.section.night) {
        return rule(play, RULING_DEAD, 0, NULL);
    }
    return sections->night_dead ? wrong(play, "record.no_peace",
                                        ARGS(NUMBER_ARG("seat", seats_first(sections->night_dead))))
                                : RECORD_AGREES;
}

static RecordStatus check_sheriff(const NotedPlay *play, Seats seats) {
    if (play->sections->playback.section.night || STEPS[play->game->step]->election) {
        return settle(play, OUTCOME_ELECTED, seats);
    }
    return seats == seat_or_nobody(play->game->sheriff) ? RECORD_AGREES
                                                        : rule(play, RULING_SHERIFF, seats, NULL);
}

static RecordStatus declare(const NotedPlay *play, Result result) {
    PlayLine line = {.line = play->line, .written.act.move = move_of(JUDGE, VERB_DECLARE, result)};
    return sections_play(play->sections, &line, play->error);
}

// The notes do not say how the one voted out voted.
static RecordStatus exile_by_all(NotedPlay *play, Seats exiled) {
    Note ballot = {.move = move_of(NO_SEAT, VERB_VOTE, seats_first(exiled))};
    ballot.verbs.has[VERB_VOTE] = ballot.verbs.has[VERB_REVOTE] = true;
    Seats voters = 0;
    Verb verb =
        playback_find_verb(&play->sections->playback, &ballot.verbs, 0, ballot.move, &voters);
    RecordStatus status = RECORD_AGREES;
    FOR_EACH_SEAT (seat, voters & ~exiled) {
        status = status == RECORD_AGREES ? play_for(play, &ballot, seat, verb) : status;
    }
    play->last_verb = VERB_COUNT;
    return status == RECORD_AGREES ? settle(play, OUTCOME_EXILED, exiled) : status;
}

static RecordStatus play_fact(NotedPlay *play, const Note *note) {
    bool by_night = play->sections->playback.section.night;
    Seats seats = note->seats;
    NoteSubject who;
    if (seats && find_seats(play, note, &who) != RECORD_AGREES) {
        return RECORD_WRONG;
    }
    switch (note->marker) {
    case MARKER_ASIDE:
        return RECORD_AGREES;
    case MARKER_UNANIMOUS:
        return exile_by_all(play, seats);
    case MARKER_WINNER:
        return rule(play, RULING_WINNER, 0, RESULT_KEYS[note->result]);
    case MARKER_CONCEDED:
        return declare(play, RESULT_VILLAGE);
    case MARKER_CALLED:
        return declare(play, RESULT_WOLVES);
    case MARKER_DISCUSSION:
        return sections_discuss(play->sections, play->line, play->error);
    case MARKER_PEACE:
        return check_peace(play);
    case MARKER_DEAD:
    case MARKER_OUT:
        if (have_just_died(play, seats)) {
            return RECORD_AGREES;
        }
        return note->marker == MARKER_DEAD || by_night ? rule(play, RULING_DEAD, seats, NULL)
                                                       : settle(play, OUTCOME_EXILED, seats);
    case MARKER_EXILED:
        return settle(play, OUTCOME_EXILED, seats);
    case MARKER_ELECTED:
        return settle(play, OUTCOME_ELECTED, seats);
    case MARKER_NO_SHERIFF:
    case MARKER_SHERIFF:
        return check_sheriff(play, seats);
    case MARKER_TIE:
        return settle(play, OUTCOME_TIE, seats);
    default: // a result, as it is typed at the terminal
        return settle(play,
                      seats_several(seats)                ? OUTCOME_TIE
                      : STEPS[play->game->step]->election ? OUTCOME_ELECTED
                                                          : OUTCOME_EXILED,
                      seats);
    }
}

static RecordStatus open_poll(NotedPlay *play, Verb verb) {
    if (play->sections->playback.section.night) {
        error_set(play->error, play->line, "record.vote_by_night", NULL);
        return RECORD_MALFORMED;
    }
    play->last_verb = VERB_COUNT;
    play->is_election = verb == VERB_ELECT;
    play->sections->names_election |= verb == VERB_VOTE;
    return RECORD_AGREES;
}

// By day "3号验5查杀" is what 3 says, true or not.
static bool is_told_check(const NotedPlay *play, const Note *note) {
    return note->verbs.has[VERB_CHECK] && note->told && !note->who.role &&
           !play->sections->playback.section.night;
}

static RecordStatus play_note(NotedPlay *play, const Note *note) {
    if (note->kind == NOTE_HEADING || play->sections->playback.section.number == 0) {
        play->last_subject = 0;
        return sections_enter(play->sections, note->section, play->line, play->error);
    }
    // Judges often head the first day only at dawn, which is after the election.
    Section section = play->sections->playback.section;
    if (section.night && note->kind == NOTE_MOVE && note->verbs.has[VERB_RUN]) {
        RecordStatus status = sections_enter(play->sections, (Section){section.number, false},
                                             play->line, play->error);
        if (status != RECORD_AGREES) {
            return status;
        }
        play->sections->is_unheaded = true;
    }
    if (note->for_victim) {
        return play_for_victim(play, *note);
    }
    if (note->kind == NOTE_POLL) {
        return open_poll(play, note->move.verb);
    }
    if (is_told_check(play, note)) {
        Talk report = {
            .kind = TALK_REPORT, .target = note->move.choice, .value = (uint8_t)note->told};
        return play_talk(play, &(Note){.who = note->who, .talk = report});
    }
    if (note->kind == NOTE_FACT) {
        play->is_election &= note->marker == MARKER_TIE;
        play->last_verb = VERB_COUNT;
        return play_fact(play, note);
    }
    return note->kind == NOTE_TALK ? play_talk(play, note) : play_move(play, note);
}

RecordStatus noted_play(Sections *sections, const NotedLine *noted, long line, Error *error) {
    NotedPlay play = {.sections = sections,
                      .game = sections->playback.game,
                      .line = line,
                      .last_verb = VERB_COUNT,
                      .error = error,
                      .is_chinese = noted->is_chinese};
    RecordStatus status = RECORD_AGREES;
    for (int i = 0; i < noted->count && status == RECORD_AGREES; i++) {
        status = play_note(&play, &noted->notes[i]);
    }
    return status;
}
