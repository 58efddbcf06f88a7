#include "review/judging.h"

#include <math.h>

static const double OFTEN = 0.15;       // of the bots' choices
static const double HARDLY = 0.04;      // likewise
static const double AGREED = 0.3;       // the share at which their favourite is more than a toss-up
static const double ALIKE = 0.15;       // two suspicions that differ by less
static const double TRUSTED = 0.25;     // a suspicion below it
static const double CLEARLY_MORE = 1.5; // times another
static const double SLIGHT = 0.01;      // less than any swing that is told
// What could have been avoided says more of a game than what was bad luck or well played.
static const double DOUBTFUL_WEIGHT = 3;
static const double BLUNDER_WEIGHT = 1;  // is added, so that it is named whatever it cost
static const double UNDONE_WEIGHT = 0.5; // a setback to the winners does not say why they won

static int most_frequent(const uint8_t counts[static CHOICE_LIMIT], Choices among) {
    int best = -1;
    for (int choice = 0; choice < CHOICE_LIMIT; choice++) {
        if ((among & choice_bit(choice)) && counts[choice] > (best < 0 ? 0 : counts[best])) {
            best = choice;
        }
    }
    return best;
}

// `wolf` is what the seat believed, or NULL if he knew the wolves.
static Judgement judge(const Beat *beat, const Finding *finding, int seat, const float *wolf) {
    const uint8_t *counts = finding->choices[seat];
    int choice = beat->answers.choice[seat];
    int usual = most_frequent(counts, ~(Choices)0);
    if (usual < 0 || verb_seat_count(beat->verb) > 1) {
        return (Judgement){0};
    }
    Judgement judged = {.usual = usual,
                        .usual_share = (double)counts[usual] / finding->odds.count,
                        .share = (double)counts[choice] / finding->odds.count};
    judged.has_suspicions = wolf && verb_seat_count(beat->verb) == 1 && choice != DECLINE;
    if (judged.has_suspicions) {
        judged.suspicion = wolf[choice];
        judged.usual_suspicion = wolf[usual];
    }
    bool looked_alike = judged.has_suspicions && usual != DECLINE &&
                        fabs(judged.suspicion - judged.usual_suspicion) < ALIKE;
    bool struck_a_friend =
        judged.has_suspicions && STEPS[beat->step]->shows != SHOWS_ANSWER &&
        seats_has(beat->fallen, choice) && beat->team[choice] == beat->team[seat] &&
        judged.suspicion < TRUSTED &&
        (usual == DECLINE || judged.usual_suspicion > CLEARLY_MORE * judged.suspicion);
    if (judged.share > HARDLY) {
        judged.verdict =
            judged.share >= OFTEN && judged.usual_share >= AGREED ? VERDICT_SOUND : VERDICT_GUESS;
    } else if (struck_a_friend) {
        judged.verdict = VERDICT_BLUNDER;
    } else {
        bool is_open = looked_alike || judged.usual_share < AGREED;
        judged.verdict = is_open ? VERDICT_GUESS : VERDICT_DOUBTFUL;
    }
    return judged;
}

// With no talk on record, the players knew much that the bots cannot, so nobody is judged.
void judge_choices(Analysis *analysis, Rehearsal *rehearsal) {
    for (int i = 0; analysis->is_spoken && i < analysis->beats.count; i++) {
        const Beat *beat = &analysis->beats.each[i];
        Finding *finding = &analysis->findings[i];
        FOR_EACH_SEAT (seat, beat->answers.movers) {
            finding->judged[seat] =
                judge(beat, finding, seat, rehearsal_suspicion(rehearsal, beat, seat));
        }
    }
}

// The village's, unless another side's chance moved further.
static Result side_most_moved(const Analysis *analysis, int beat) {
    Result side = RESULT_VILLAGE;
    for (Result other = RESULT_NONE + 1; other < RESULT_COUNT; other++) {
        if (fabs(analysis_swing(analysis, beat, other)) >
            fabs(analysis_swing(analysis, beat, side)) + NOTABLE_SWING) {
            side = other;
        }
    }
    return side;
}

static Seats had_their_way(const Beat *beat) {
    Seats seats = 0;
    FOR_EACH_SEAT (seat, beat->answers.movers) {
        bool had = answers_upshot(&beat->answers) & choice_bit(beat->answers.choice[seat]);
        seats |= had ? seat_bit(seat) : 0;
    }
    return seats;
}

// The largest group of one side and one verdict, a side that lost by it coming first.
static Seats find_makers(const Analysis *analysis, int index, Seats among) {
    const Beat *beat = &analysis->beats.each[index];
    const Judgement *judged = analysis->findings[index].judged;
    Seats best = 0;
    int best_rank = 0;
    FOR_EACH_SEAT (seat, among) {
        Seats group = 0;
        FOR_EACH_SEAT (other, among) {
            bool alike = beat->team[other] == beat->team[seat] &&
                         judged[other].verdict == judged[seat].verdict;
            group |= alike ? seat_bit(other) : 0;
        }
        bool lost = analysis_swing(analysis, index, (Result)beat->team[seat]) < 0;
        int rank = seats_count(group) +
                   SEAT_SLOTS * (lost + 2 * (judged[seat].verdict == VERDICT_BLUNDER));
        if (rank > best_rank) {
            best = group;
            best_rank = rank;
        }
    }
    return best;
}

static TurningPoint point_at(const Analysis *analysis, int index) {
    const Beat *beat = &analysis->beats.each[index];
    TurningPoint point = {.beat = index, .side = side_most_moved(analysis, index)};
    FOR_EACH_SEAT (seat, beat->answers.movers) {
        const Judgement *judged = &analysis->findings[index].judged[seat];
        Verdict verdict = judged->verdict;
        // If what the bots advise won without him, his own choice cost nothing.
        bool was_idle = answers_upshot(&beat->answers) == choice_bit(judged->usual);
        bool was_costly = !was_idle && analysis_swing(analysis, index, (Result)beat->team[seat]) <=
                                           -NOTABLE_SWING;
        point.is_blunder |= verdict == VERDICT_BLUNDER;
        if (verdict == VERDICT_BLUNDER || (verdict == VERDICT_DOUBTFUL && was_costly)) {
            point.blamed |= seat_bit(seat);
        }
    }
    point.makers = find_makers(analysis, index, point.blamed ? point.blamed : had_their_way(beat));
    return point;
}

// Whether the swing comes only of how bots play. They would have made the speeches that nobody
// noted, and a side's bots may fare worse for a true answer or the badge, or better for a loss.
static bool is_quirk(const Analysis *analysis, int index) {
    const Beat *beat = &analysis->beats.each[index];
    if (beat->kind == BEAT_TALK) {
        return !beat->is_spoken;
    }
    Choices upshot = answers_upshot(&beat->answers);
    int target = bits_nth(upshot, 0);
    if (verb_seat_count(beat->verb) != 1 || target == DECLINE || bits_count(upshot) > 1) {
        return false;
    }
    Result team = (Result)beat->team[seats_first(beat->answers.movers)];
    Result struck = (Result)beat->team[target];
    if (STEPS[beat->step]->shows == SHOWS_ANSWER) {
        return analysis_swing(analysis, index, team) < 0;
    }
    if (STEPS[beat->step]->election) {
        return analysis_swing(analysis, index, struck) < 0;
    }
    bool is_a_loss = beat_is_vote(beat) ? struck == RESULT_WOLVES || struck == RESULT_VILLAGE
                                        : struck == RESULT_WOLVES && team != RESULT_WOLVES;
    return seats_has(beat->fallen, target) && is_a_loss &&
           analysis_swing(analysis, index, struck) > 0;
}

static double weight_of(const Analysis *analysis, const TurningPoint *point) {
    double swing = fabs(analysis_swing(analysis, point->beat, point->side));
    if (point->is_blunder) {
        return swing * DOUBTFUL_WEIGHT + BLUNDER_WEIGHT;
    }
    if (swing < NOTABLE_SWING || is_quirk(analysis, point->beat) ||
        beats_lead_to_vote(&analysis->beats, point->beat)) {
        return 0;
    }
    bool was_undone = analysis_swing(analysis, point->beat, (Result)analysis->beats.end.result) < 0;
    return swing * (point->blamed ? DOUBTFUL_WEIGHT : 1) * (was_undone ? UNDONE_WEIGHT : 1);
}

static bool offer(TurningPoint *point, Choices *open, int choice) {
    if (choice < 0 || !(*open & choice_bit(choice)) ||
        point->alternative_count == MAX_ALTERNATIVES) {
        return false;
    }
    *open &= ~choice_bit(choice);
    point->alternatives[point->alternative_count++].choice = choice;
    return true;
}

// The wolf whom the village missed, if it missed them all: it is what the table asks afterwards.
static int missed_wolf(const Beat *beat, const TurningPoint *point, Choices open) {
    Choices wolves = 0;
    FOR_EACH_SEAT (seat, beat->alive) {
        wolves |= beat->team[seat] == RESULT_WOLVES ? choice_bit(seat) : 0;
    }
    Choices tried = answers_upshot(&beat->answers);
    for (int i = 0; i < point->alternative_count; i++) {
        tried |= choice_bit(point->alternatives[i].choice);
    }
    bool hunts_wolves = beat_is_vote(beat)
                            ? !STEPS[beat->step]->election
                            : verb_is_weapon(beat->verb) && !(beat->answers.movers & wolves);
    return hunts_wolves && !(tried & wolves) && (open & wolves) ? bits_nth(open & wolves, 0) : -1;
}

// What the bots came to, the runner-up, a wolf, doing nothing, and the bots' rarer choices.
static void pick_alternatives(const Analysis *analysis, TurningPoint *point) {
    const Beat *beat = &analysis->beats.each[point->beat];
    const uint8_t *upshots = analysis->findings[point->beat].upshots;
    Choices upshot = answers_upshot(&beat->answers);
    Choices open = beat->legal & (bits_count(upshot) > 1 ? ~(Choices)0 : ~upshot);
    if (beat->kind != BEAT_DECISION) {
        return;
    }
    open &= verb_seat_count(beat->verb) > 1 ? choice_bit(DECLINE) : ~(Choices)0;
    open &= beat_is_vote(beat) ? ~choice_bit(DECLINE) : ~(Choices)0;
    uint8_t named[CHOICE_LIMIT] = {0};
    FOR_EACH_SEAT (seat, beat->answers.movers) {
        named[beat->answers.choice[seat]]++;
    }
    offer(point, &open, most_frequent(upshots, open));
    offer(point, &open, most_frequent(named, open));
    offer(point, &open, missed_wolf(beat, point, open));
    offer(point, &open, STEPS[beat->step]->by_pack ? -1 : DECLINE);
    while (offer(point, &open, most_frequent(upshots, open))) {
    }
}

void judge_turning_points(Analysis *analysis) {
    double weights[MAX_TURNING_POINTS + 1] = {0};
    TurningPoint points[MAX_TURNING_POINTS + 1] = {0};
    for (int i = 0; i < analysis->beats.count; i++) {
        TurningPoint point = point_at(analysis, i);
        double weight = weight_of(analysis, &point);
        int place = MAX_TURNING_POINTS;
        for (; place > 0 && weights[place - 1] < weight; place--) {
            weights[place] = weights[place - 1];
            points[place] = points[place - 1];
        }
        weights[place] = weight;
        points[place] = point;
    }
    for (int i = 0; i < MAX_TURNING_POINTS && weights[i] > 0; i++) {
        analysis->points[analysis->point_count++] = points[i];
        pick_alternatives(analysis, &analysis->points[i]);
    }
}

// A ballot that moved nothing is still well or badly aimed. A wolf may have cause to vote for his
// own, so only what he brings about counts.
static int aim_of(const Beat *beat, int seat) {
    int target = beat->answers.choice[seat];
    if (!beat_is_vote(beat) || target == DECLINE || target == seat) {
        return 0;
    }
    int aim = (beat->team[target] == beat->team[seat]) == STEPS[beat->step]->election ? 1 : -1;
    bool counts =
        beat->team[seat] != RESULT_WOLVES || (aim > 0 && seats_has(had_their_way(beat), seat));
    return counts ? aim : 0;
}

bool judge_is_answerable(const Analysis *analysis, int index, int seat) {
    const Beat *beat = &analysis->beats.each[index];
    bool pulled_against =
        aim_of(beat, seat) * analysis_swing(analysis, index, (Result)beat->team[seat]) < 0;
    return seats_has(point_at(analysis, index).blamed, seat) ||
           (seats_has(had_their_way(beat), seat) && !pulled_against);
}

// So is a good player's weapon, which says more of him than a ballot.
static int strike_of(const Beat *beat, int seat) {
    int target = beat->answers.choice[seat];
    if (!verb_is_weapon(beat->verb) || !seats_has(beat->fallen, target) ||
        beat->team[seat] != RESULT_VILLAGE) {
        return 0;
    }
    return beat->team[target] == RESULT_VILLAGE ? -1 : 1;
}

static double worth_of(const Analysis *analysis, int index, int seat) {
    const Beat *beat = &analysis->beats.each[index];
    double swing = analysis_swing(analysis, index, (Result)beat->team[seat]);
    if (analysis->findings[index].judged[seat].verdict == VERDICT_BLUNDER) {
        return swing - BLUNDER_WEIGHT;
    }
    if (judge_is_answerable(analysis, index, seat) && fabs(swing) >= NOTABLE_SWING &&
        !is_quirk(analysis, index)) {
        return swing;
    }
    return 2 * SLIGHT * strike_of(beat, seat) +
           aim_of(beat, seat) * (STEPS[beat->step]->election ? SLIGHT / 2 : SLIGHT);
}

int judge_deed(const Analysis *analysis, int seat, int sign) {
    int found = -1;
    double most = 0;
    for (int i = 0; analysis->playouts > 0 && i < analysis->beats.count; i++) {
        double worth = seats_has(analysis->beats.each[i].answers.movers, seat)
                           ? sign * worth_of(analysis, i, seat)
                           : 0;
        if (worth > most) {
            most = worth;
            found = i;
        }
    }
    return found;
}
