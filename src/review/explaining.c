#include "review/explaining.h"

#include "narration/events.h"
#include "review/judging.h"
#include "rules/win.h"

#include <math.h>

enum {
    QUOTED_CHECKS = 2
};

static void add_gap(Buffer *out, Lang lang) {
    buffer_add(out, lang == LANG_ZH ? "" : " ");
}

const char *explain_side(Lang lang, Result side) {
    return catalog_text(lang, key_or_general(lang, "review", "team", RESULT_KEYS[side]).text);
}

// NULL for a game that ended in some other way, such as by the judge's word.
static const char *goal_met(const Game *game) {
    Seats living =
        game->alive & ~(game->rules.idiot_counts == IDIOT_COUNTS_DEAD ? game->flipped : 0);
    int wolves = seats_count(living & game->of_class[CLASS_WOLF]);
    int gods = seats_count(living & game->of_class[CLASS_GOD]);
    int villagers = seats_count(living & game->of_class[CLASS_VILLAGER]);
    int rule = game->rules.win_rule;
    if (win_check(game) != game->result) {
        return game->result == RESULT_DRAW && game->day >= game->rules.max_days ? "days" : NULL;
    }
    if (game->result != RESULT_WOLVES) {
        return RESULT_KEYS[game->result];
    }
    if (gods + villagers == 0) {
        return "no_good";
    }
    if (gods == 0 && win_wolves_have_won(rule, (Remnant){false, true, true, -1})) {
        return "no_god";
    }
    if (villagers == 0 && win_wolves_have_won(rule, (Remnant){true, false, true, -1})) {
        return "no_villager";
    }
    return wolves >= gods + villagers ? "numbers" : NULL;
}

// The first sentence that the beat's moves gave rise to.
static void add_outcome(Buffer *out, const Review *review, Lang lang, const Beat *beat) {
    Narrator judge = review_judge(review, lang);
    bool has_moved = false;
    for (size_t i = beat->first; i < beat->end; i++) {
        const Event *event = &review->log->entries[i].event;
        has_moved |= event->kind == EVENT_MOVE;
        judge.brief = event->kind != EVENT_MOVE || event->move.choice != DECLINE ||
                      STEPS[beat->step]->sealed || STEPS[beat->step]->by_pack;
        if (has_moved && event->kind != EVENT_TALK && event->kind != EVENT_BALLOTS &&
            event->kind != EVENT_UNCOUNTED && narrate_event(out, &judge, event)) {
            return;
        }
    }
}

static void add_gist(Buffer *out, const Narrator *judge, const char *key, int seat, int target) {
    Buffer speaker = {0};
    Buffer named = {0};
    narrate_player(&speaker, judge, seat);
    narrate_player(&named, judge, target);
    add_gap(out, judge->lang);
    narrate_sentence(out, judge, key,
                     ARGS(TEXT_ARG("seat", speaker.data), TEXT_ARG("target", named.data)));
    buffer_free(&speaker);
    buffer_free(&named);
}

// Speeches are remembered by the checks that were reported, and by whom the table turned on.
static void add_speeches(Buffer *out, const Review *review, Lang lang, const Beat *beat) {
    Narrator judge = review_judge(review, lang);
    const Talk *report[SEAT_SLOTS] = {0};
    int calls[SEAT_SLOTS] = {0};
    int accused = NO_SEAT;
    Step step = beat->step;
    for (size_t i = beat->first; i < beat->end; i++) {
        const Event *event = &review->log->entries[i].event;
        const Talk *talk = &event->talk;
        if (event->kind == EVENT_TALK) {
            step = event->delivery.step ? (Step)event->delivery.step : step;
            report[talk->seat] = talk->kind == TALK_REPORT ? talk : report[talk->seat];
            accused = talk->kind == TALK_URGE && ++calls[talk->target] > calls[accused]
                          ? talk->target
                          : accused;
        }
    }
    const char *kind = STEPS[step]->election ? "election" : step_key(step);
    buffer_add(out, catalog_text(lang, key_or_general(lang, "review", "speeches", kind).text));
    for (int seat = 1, quoted = 0; seat <= MAX_SEATS && quoted < QUOTED_CHECKS; seat++) {
        if (report[seat]) {
            Key key = key_of("review.reports", side_key((Side)report[seat]->value), NULL);
            add_gist(out, &judge, key.text, seat, report[seat]->target);
            quoted++;
        }
    }
    if (calls[accused] > 1) {
        add_gist(out, &judge, "review.accused", NO_SEAT, accused);
    }
}

static void add_time(Buffer *out, Lang lang, const Beat *beat) {
    review_word_time(out, lang, beat->day, step_is_night(beat->step));
    buffer_add(out, catalog_text(lang, "review.colon"));
}

static void add_beat(Buffer *out, const Review *review, Lang lang, const Beat *beat) {
    add_time(out, lang, beat);
    (beat->kind == BEAT_TALK ? add_speeches : add_outcome)(out, review, lang, beat);
}

// Whom the victim took with him is often the whole point.
void explain_beat(Buffer *out, const Review *review, Lang lang, int index) {
    const Beats *beats = &review->analysis->beats;
    const Beat *beat = &beats->each[index];
    add_beat(out, review, lang, beat);
    Choices victims = beat->fallen & answers_upshot(&beat->answers);
    for (const Beat *later = beat + 1; later < beats->each + beats->count; later++) {
        Choices taken = later->fallen & later->answers.named;
        if (later->day == beat->day && !step_is_night(later->step) && verb_is_weapon(later->verb) &&
            (later->answers.movers & victims) && taken) {
            add_gap(out, lang);
            add_outcome(out, review, lang, later);
            victims = taken;
        }
    }
}

void explain_start(Buffer *out, const Review *review, Lang lang, int index) {
    const Beat *beat = &review->analysis->beats.each[index];
    review_word_time(out, lang, beat->day, step_is_night(beat->step));
    buffer_add(out, " · ");
    if (beat->kind == BEAT_TALK) {
        const char *kind = STEPS[beat->step]->election ? "election" : step_key(beat->step);
        buffer_add(out, catalog_text(lang, key_or_general(lang, "review", "start", kind).text));
    } else if (beat_is_vote(beat)) {
        review_word_event(out, review, lang,
                          &(Event){.kind = EVENT_STEP, .value = (uint8_t)beat->step});
    } else {
        buffer_add(out, catalog_text(lang, key_of("verb", VERBS[beat->verb].key, NULL).text));
    }
}

// An ending that no goal explains is announced just before the result.
static void add_announcement(Buffer *out, const Review *review, Lang lang) {
    const Beats *beats = &review->analysis->beats;
    const LogEntry *entry = &review->log->entries[review->log->count - 1];
    while (entry->event.kind != EVENT_GAME_OVER) {
        entry--;
    }
    Narrator judge = review_judge(review, lang);
    add_time(out, lang, &beats->each[beats->count - 1]);
    narrate_event(out, &judge, &entry[-1].event);
}

static void add_last_deaths(Buffer *out, const Review *review, Lang lang, int index) {
    const Beats *beats = &review->analysis->beats;
    const Beat *beat = &beats->each[index];
    if (!step_is_night(beat->step)) {
        add_beat(out, review, lang, beat);
        return;
    }
    add_time(out, lang, beat);
    Narrator judge = review_judge(review, lang);
    FOR_EACH_SEAT (seat, beat->fallen) {
        if (seat != seats_first(beat->fallen)) {
            add_gap(out, lang);
        }
        narrate_event(out, &judge,
                      &(Event){.kind = EVENT_DOOMED,
                               .seat = (uint8_t)seat,
                               .causes = beats->end.causes[seat]});
    }
}

void explain_ending(Buffer *out, const Review *review, Lang lang) {
    const Beats *beats = &review->analysis->beats;
    const char *goal = goal_met(&beats->end);
    if (!goal) {
        add_announcement(out, review, lang);
        return;
    }
    buffer_add(out, catalog_text(lang, key_of("review.goal", goal, NULL).text));
    int last = beats->count - 1;
    while (last >= 0 && !beats->each[last].fallen) {
        last--;
    }
    if (last >= 0) {
        add_gap(out, lang);
        add_last_deaths(out, review, lang, last);
    }
}

void explain_method(Buffer *out, const Review *review, Lang lang) {
    int playouts = review->analysis->playouts;
    int error = playouts ? (int)lround(100 / sqrt(playouts)) : 0; // two standard errors, at worst
    catalog_format(out, lang, playouts ? "review.method" : "review.too_long",
                   ARGS(NUMBER_ARG("playouts", playouts), NUMBER_ARG("error", error)));
}

// No number of playouts makes a position certain.
static int percent_of(double chance) {
    return review_percent(fmin(fmax(chance, 0.01), 0.99));
}

int explain_percent(const Analysis *analysis, int index, Result side) {
    double chance = analysis_chance(analysis, index, side);
    return index == analysis->beats.count ? review_percent(chance) : percent_of(chance);
}

static int percent_before(const Analysis *analysis, int index, Result side) {
    return explain_percent(analysis, beats_opening(&analysis->beats, index), side);
}

void explain_swing(Buffer *out, const Review *review, Lang lang, const TurningPoint *point) {
    int before = percent_before(review->analysis, point->beat, point->side);
    int after = explain_percent(review->analysis, point->beat + 1, point->side);
    bool moved = fabs(analysis_swing(review->analysis, point->beat, point->side)) >= NOTABLE_SWING;
    const char *way = !moved ? "none" : after > before ? "up" : "down";
    narrate_sentence(out, &(Narrator){.lang = lang}, key_of("review.swing", way, NULL).text,
                     ARGS(TEXT_ARG("side", explain_side(lang, point->side)),
                          NUMBER_ARG("before", before), NUMBER_ARG("after", after)));
}

static void add_choice(Buffer *out, const Narrator *narrator, Verb verb, int choice) {
    Lang lang = narrator->lang;
    if (choice == DECLINE || VERBS[verb].shape == SHAPE_NOTHING) {
        buffer_add(out, catalog_text(lang, verb_seat_count(verb) ? "review.nobody"
                                           : choice              ? "review.to_act"
                                                                 : "review.to_wait"));
    } else if (verb_seat_count(verb) > 0) {
        narrate_player(out, narrator, choice);
    } else if (VERBS[verb].shape == SHAPE_ROLE) {
        buffer_add(out, narrate_role_name(lang, (Role)choice));
    } else {
        buffer_printf(out, "%d", choice);
    }
}

bool explain_verdict(Buffer *out, const Review *review, Lang lang, const TurningPoint *point) {
    static const char *const KEYS[] = {[VERDICT_SOUND] = "sound",
                                       [VERDICT_GUESS] = "guess",
                                       [VERDICT_DOUBTFUL] = "doubtful",
                                       [VERDICT_BLUNDER] = "blunder"};
    const Analysis *analysis = review->analysis;
    int seat = seats_first(point->makers);
    Verdict verdict = analysis->findings[point->beat].judged[seat].verdict;
    if (verdict == VERDICT_NONE) {
        return false;
    }
    Result team = (Result)analysis->beats.each[point->beat].team[seat];
    bool was_costly = analysis_swing(analysis, point->beat, team) <= -NOTABLE_SWING;
    Narrator narrator = review_narrator(review, lang);
    narrator.names = seats_several(point->makers) ? NULL : narrator.names;
    Buffer makers = {0};
    narrate_seats(&makers, &narrator, point->makers);
    narrate_sentence(out, &narrator,
                     key_of("review.verdict", KEYS[verdict], was_costly ? "cost" : NULL).text,
                     ARGS(TEXT_ARG("seats", makers.data)));
    buffer_free(&makers);
    return true;
}

void explain_grounds(Buffer *out, const Review *review, Lang lang, const TurningPoint *point) {
    const Beat *beat = &review->analysis->beats.each[point->beat];
    int seat = seats_first(point->makers);
    const Judgement *judged = &review->analysis->findings[point->beat].judged[seat];
    Narrator narrator = review_narrator(review, lang);
    Buffer maker = {0};
    Buffer chosen = {0};
    Buffer usual = {0};
    narrate_seat(&maker, &narrator, seat);
    add_choice(&chosen, &narrator, beat->verb, beat->answers.choice[seat]);
    add_choice(&usual, &narrator, beat->verb, judged->usual);
    const Arg *args =
        ARGS(TEXT_ARG("seat", maker.data), TEXT_ARG("chosen", chosen.data),
             TEXT_ARG("usual", usual.data), NUMBER_ARG("share", lround(100 * judged->share)),
             NUMBER_ARG("usual_share", lround(100 * judged->usual_share)),
             NUMBER_ARG("suspicion", review_percent(judged->suspicion)),
             NUMBER_ARG("usual_suspicion", review_percent(judged->usual_suspicion)));
    bool agrees = judged->usual == beat->answers.choice[seat];
    if (judged->has_suspicions) {
        narrate_sentence(out, &narrator,
                         agrees || judged->usual == DECLINE ? "review.knew" : "review.knew.both",
                         args);
        add_gap(out, lang);
    }
    narrate_sentence(out, &narrator, agrees ? "review.bots.agree" : "review.bots.differ", args);
    buffer_free(&maker);
    buffer_free(&chosen);
    buffer_free(&usual);
}

// A vote's alternative is another result, which some of the voters may have wanted all along.
static const char *branch_key(const Beat *beat, int choice) {
    if (choice == DECLINE) {
        return "review.branch.none";
    }
    if (beat_is_vote(beat)) {
        return STEPS[beat->step]->election ? "review.branch.elected" : "review.branch.exiled";
    }
    return "review.branch.other";
}

int explain_branches(Branch branches[static MAX_BRANCHES], const Review *review, Lang lang,
                     const TurningPoint *point) {
    const Beat *beat = &review->analysis->beats.each[point->beat];
    Narrator judge = review_judge(review, lang);
    int count = 0;
    branches[count] =
        (Branch){.percent = explain_percent(review->analysis, point->beat + 1, point->side),
                 .was_played = true};
    buffer_add(&branches[count++].label, catalog_text(lang, "review.branch.played"));
    for (int i = 0; i < point->alternative_count; i++) {
        const Alternative *other = &point->alternatives[i];
        Buffer choice = {0};
        add_choice(&choice, &judge, beat->verb, other->choice);
        branches[count] = (Branch){.percent = percent_of(prospects_of(&other->odds, point->side))};
        narrate_sentence(&branches[count++].label, &judge, branch_key(beat, other->choice),
                         ARGS(TEXT_ARG("choice", choice.data)));
        buffer_free(&choice);
    }
    branches[count] =
        (Branch){.percent = percent_before(review->analysis, point->beat, point->side)};
    bool has_speeches = beats_opening(&review->analysis->beats, point->beat) < point->beat;
    buffer_add(&branches[count++].label,
               catalog_text(lang, has_speeches ? "review.branch.speeches" : "review.branch.bots"));
    return count;
}

void explain_ballots(Buffer *out, const Review *review, Lang lang, int seat) {
    int at_wolves = 0;
    int cast = review_ballots_cast(review, seat, &at_wolves);
    catalog_format(out, lang, cast ? "review.accuracy" : "review.accuracy.none",
                   ARGS(NUMBER_ARG("wolves", at_wolves), NUMBER_ARG("cast", cast)));
}

bool explain_deed(Buffer *out, const Review *review, Lang lang, int seat, int sign) {
    const Analysis *analysis = review->analysis;
    int index = judge_deed(analysis, seat, sign);
    if (index < 0) {
        return false;
    }
    const Beat *beat = &analysis->beats.each[index];
    Narrator judge = review_judge(review, lang);
    buffer_add(out, catalog_text(lang, sign > 0 ? "review.best" : "review.worst"));
    add_time(out, lang, beat);
    if (beat_is_vote(beat)) {
        Buffer target = {0};
        add_choice(&target, &judge, beat->verb, beat->answers.choice[seat]);
        const char *kind = beat->answers.choice[seat] == DECLINE ? "none"
                           : STEPS[beat->step]->election         ? "election"
                                                                 : NULL;
        catalog_format(out, lang, key_of("review", "ballot", kind).text,
                       ARGS(TEXT_ARG("target", target.data)));
        buffer_free(&target);
    } else {
        add_outcome(out, review, lang, beat);
    }
    Result team = (Result)beat->team[seat];
    if (fabs(analysis_swing(analysis, index, team)) < NOTABLE_SWING ||
        !judge_is_answerable(analysis, index, seat)) {
        return true;
    }
    add_gap(out, lang);
    catalog_format(out, lang, "review.deed",
                   ARGS(NUMBER_ARG("before", percent_before(analysis, index, team)),
                        NUMBER_ARG("after", explain_percent(analysis, index + 1, team))));
    return true;
}
