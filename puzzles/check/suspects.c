#include "puzzles/check/suspects.h"

#include "base/memory.h"
#include "puzzles/check/diagnosis.h"

#include <ctype.h>
#include <stdio.h>

enum {
    MARCH_MINUTE = 10,
    MOST_LINES_A_MINUTE = 128,
};

// No line tells a used arrow from a new one, so taking the wrong one may show hours later.
#define LASTING_NOTE "no_room_for_used_arrow"

// What is wrong with a line.
typedef enum {
    PRESENCE = 1 << 0, // it is missing, or should not be there
    AMOUNT = 1 << 1,   // of health, elements or morale
    DETAIL = 1 << 2,
    CONTENT = AMOUNT | DETAIL,
    ANYTHING = PRESENCE | CONTENT,
} Symptom;

// Rules that act unseen and show in a later line. The rarer come first: a fault in a common rule
// also shows where the rare one played no part, and the survey then clears the rare one.
static const struct {
    int part;
    Symptom symptoms;
    const char *words; // in the line
    const char *rule;
    const char *signs[3]; // one of these notes on the line's warriors within the hour; or always
} CAUSES[] = {
    {2, DETAIL, "It has", "warcraft.rule.weapons_2", {0}},

    {3, AMOUNT, ":10 ", "warcraft.rule.march_3", {0}},
    {3, ANYTHING, ":35 ", "warcraft.rule.theft_3", {0}},
    {3, ANYTHING, ":35 ", "warcraft.rule.weapons_3", {"paid"}},
    {3, CONTENT, ":40 ", "warcraft.rule.theft_3", {":35 explain.takes"}},
    {3, CONTENT, ":40 ", "warcraft.rule.loot_3", {LASTING_NOTE}},
    {3, CONTENT, ":40 ", "warcraft.rule.battle_3", {0}},
    {3, CONTENT, ":40 ", "warcraft.rule.weapons_3", {"paid"}},
    {3, CONTENT, " has ", "warcraft.rule.weapons_3", {"paid"}},
    {3, CONTENT, " has ", "warcraft.rule.theft_3", {":35 explain.takes"}},
    {3, DETAIL, " has ", "warcraft.rule.loot_3", {":40 explain.takes", ":40 explain.no_room"}},
    {3, CONTENT, " has ", "warcraft.rule.loot_3", {LASTING_NOTE}},
    {3, ANYTHING, " has ", "warcraft.rule.battle_3", {"queue"}},
    {3, ANYTHING, " has ", "warcraft.rule.report_3", {0}},

    {4, CONTENT, ":10 red iceman", "warcraft.rule.iceman_4", {0}},
    {4, CONTENT, ":10 blue iceman", "warcraft.rule.iceman_4", {0}},
    {4, AMOUNT, ":10 ", "warcraft.rule.lion_4", {"lion_health", "no_blow"}},
    {4, AMOUNT, ":10 ", "warcraft.rule.reward_4", {"reward"}},
    {4, AMOUNT, ":10 ", "warcraft.rule.arrow_4", {"shot"}},
    {4, AMOUNT, ":10 ", "warcraft.rule.exchange_4", {"strike"}},
    {4, DETAIL, " marched ", "warcraft.rule.march_4", {0}},
    {4, DETAIL, " reached ", "warcraft.rule.arrival_4", {0}},
    {4, ANYTHING, ":35 ", "warcraft.rule.arrow_4", {0}},
    {4, PRESENCE, ":35 ", "warcraft.rule.weapons_4", {"paid"}},
    {4, ANYTHING, ":38 ", "warcraft.rule.bomb_4", {0}},
    {4, ANYTHING, ":38 ", "warcraft.rule.weapons_4", {"paid"}},
    {4, ANYTHING, ":38 ", "warcraft.rule.arrow_4", {"shot"}},
    {4, ANYTHING, ":38 ", "warcraft.rule.exchange_4", {0}},
    {4, ANYTHING, ":38 ", "warcraft.rule.attack_4", {0}},
    {4, AMOUNT | PRESENCE, " attacked ", "warcraft.rule.arrow_4", {"shot"}},
    {4, ANYTHING, " fought back ", "warcraft.rule.weapons_4", {"paid"}},
    {4, ANYTHING, " fought back ", "warcraft.rule.arrow_4", {"shot"}},
    {4, ANYTHING, " was killed ", "warcraft.rule.weapons_4", {"paid"}},
    {4, ANYTHING, " was killed ", "warcraft.rule.arrow_4", {"shot"}},
    {4, CONTENT, " elements in ", "warcraft.rule.reward_4", {"reward"}},
    {4, CONTENT, " elements in ", "warcraft.rule.earnings_4", {0}},
    {4, CONTENT, " elements in ", "warcraft.rule.elements_4", {0}},
    {4, CONTENT, " has ", "warcraft.rule.weapons_4", {"paid"}},
    {4, CONTENT, " has ", "warcraft.rule.plunder_4", {"reward"}},
    {4, CONTENT, " has ", "warcraft.rule.sword_4", {"strike"}},
    {4, ANYTHING, " has ", "warcraft.rule.arrow_4", {"shot"}},
    {4, PRESENCE, " has ", "warcraft.rule.bomb_4", {"fears"}},
    {4, ANYTHING, " has ", "warcraft.rule.report_4", {0}},
};

int suspects_find(const Suspects *suspects, const char *rule) {
    for (int i = 0; i < suspects->count; i++) {
        if (strcmp(suspects->rules[i], rule) == 0) {
            return i;
        }
    }
    return -1;
}

static void add(Suspects *suspects, const char *rule) {
    if (rule && suspects->count < MOST_SUSPECTS && suspects_find(suspects, rule) < 0) {
        suspects->rules[suspects->count++] = rule;
    }
}

static bool has_sign(const Buffer *notes, int from, const char *const signs[static 3]) {
    OutputLines lines = lines_of(notes);
    for (OutputLine note; (note = lines_next(&lines)).text;) {
        for (int i = 0; signs[i]; i++) {
            if (line_find(note, signs[i]) &&
                (line_minute(note) >= from || strcmp(signs[i], LASTING_NOTE) == 0)) {
                return true;
            }
        }
    }
    return !signs[0];
}

// All that could be seen before this hour was right. A march shows the health of the hour before.
static void add_causes(Suspects *suspects, const Scenario *scenario, OutputLine line,
                       Symptom symptom) {
    int minute = line_minute(line);
    int from = minute - minute % 60 - (minute % 60 <= MARCH_MINUTE ? 60 : 0);
    Buffer notes = {0};
    diagnosis_notes(&notes, scenario, line);
    bool explained = false;
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].part == scenario->part && (CAUSES[i].symptoms & symptom) &&
            line_find(line, CAUSES[i].words) && has_sign(&notes, from, CAUSES[i].signs)) {
            add(suspects, CAUSES[i].rule);
            explained = true;
        }
    }
    if (!explained || symptom == PRESENCE) {
        add(suspects, diagnosis_rule(scenario->part, line));
    }
    buffer_free(&notes);
}

// Whether the text has the line after its `index`th. A line with no time may recur by chance.
static bool comes_later(OutputLine line, const Buffer *text, size_t index) {
    size_t last = index + (line_minute(line) == NO_MINUTE ? 1 : MOST_LINES_A_MINUTE);
    OutputLines lines = lines_of(text);
    OutputLine next;
    for (size_t i = 0; i <= last && (next = lines_next(&lines)).text; i++) {
        if (i > index && line_equals(line, line_trimmed(next))) {
            return true;
        }
        if (i > index && line_starts_with(next, "Case")) {
            break;
        }
    }
    return false;
}

// Two lines of one minute that tell of the same thing differently, or else PRESENCE.
static Symptom compare_lines(int part, OutputLine ours, OutputLine theirs) {
    const char *rules[2] = {diagnosis_rule(part, ours), diagnosis_rule(part, theirs)};
    if (!rules[0] || !rules[1] || strcmp(rules[0], rules[1]) != 0) {
        return PRESENCE;
    }
    size_t at = line_common_start(ours, theirs);
    while (at < ours.length && isdigit((unsigned char)ours.text[at])) {
        at++;
    }
    OutputLine rest = {ours.text + at, ours.length - at};
    bool is_morale = line_find(ours, "morale") && !line_find(rest, "morale");
    return line_starts_with(rest, " elements") || is_morale ? AMOUNT : DETAIL;
}

// Whether a case ends with `line` although it goes on with `other`.
static bool ends_sooner(int part, OutputLine line, OutputLine other) {
    bool ends = !line.text || line_starts_with(line, "Case");
    return ends && !line_starts_with(other, "Case") && diagnosis_rule(part, other);
}

// Whether the case has had these words before the difference.
static bool has_said(const Trial *trial, size_t header, const char *words) {
    OutputLines lines = lines_of(&trial->ours);
    for (size_t i = 0; i < trial->comparison.our_line; i++) {
        if (line_find(lines_next(&lines), words) && i > header) {
            return true;
        }
    }
    return false;
}

// One side has no more of this case, and the other has `line`.
static void add_endings(Suspects *suspects, const Trial *trial, WrongCase wrong, OutputLine line) {
    const Scenario *scenario = wrong.scenario;
    if (scenario->part <= 2) {
        add(suspects, "warcraft.rule.stop_12");
    } else if (has_said(trial, wrong.header, "was taken")) {
        add(suspects, "warcraft.rule.end_34");
    } else if (line_minute(line) > scenario->last_minute) {
        add(suspects, "warcraft.rule.time_34");
        return;
    } else if (line_equals(line, trial_our_line(trial)) && line_minute(line) != NO_MINUTE) {
        add(suspects, "warcraft.rule.time_34");
    }
    add_causes(suspects, scenario, line, PRESENCE);
}

// Whether the line is of a lion that has run away.
static bool is_deserter(const Trial *trial, size_t header, OutputLine line) {
    const char *lion = line_find(line, " lion ");
    if (!lion || line_minute(line) % 60 != MARCH_MINUTE) {
        return false;
    }
    const char *name = line.text + strlen("012:10");
    const char *end = lion + strlen(" lion ");
    while (end < line.text + line.length && isdigit((unsigned char)*end)) {
        end++;
    }
    char words[64];
    snprintf(words, sizeof words, "%.*s ran away", (int)(end - name), name);
    return has_said(trial, header, words);
}

Suspects suspects_of(const Trial *trial) {
    WrongCase wrong = trial_wrong_case(trial);
    int part = wrong.scenario->part;
    OutputLine ours = trial_our_line(trial);
    OutputLine theirs = trial_their_line(trial);
    Suspects suspects = {0};
    if (ends_sooner(part, ours, theirs) || ends_sooner(part, theirs, ours)) {
        add_endings(&suspects, trial, wrong, ends_sooner(part, ours, theirs) ? theirs : ours);
        return suspects;
    }
    if (is_deserter(trial, wrong.header, theirs)) {
        return (Suspects){{part == 3 ? "warcraft.rule.desertion_3" : "warcraft.rule.desertion_4"},
                          1};
    }
    // Of two times the earlier is at fault: theirs should not be there, or ours is missing.
    bool timed = line_minute(ours) != NO_MINUTE && line_minute(theirs) != NO_MINUTE;
    int lead = timed ? line_minute(theirs) - line_minute(ours) : 0;
    bool is_missing =
        lead ? lead > 0 : comes_later(theirs, &trial->ours, trial->comparison.our_line);
    bool is_extra =
        lead ? lead < 0 : comes_later(ours, &trial->run.output, trial->comparison.their_line);
    if ((is_missing && is_extra) || line_differs_only_in_spelling(ours, theirs)) {
        add(&suspects, diagnosis_rule(part, ours));
        add(&suspects, diagnosis_rule(part, theirs));
    } else if (is_missing || is_extra) {
        add_causes(&suspects, wrong.scenario, is_missing ? ours : theirs, PRESENCE);
    } else {
        Symptom symptom = compare_lines(part, ours, theirs);
        add_causes(&suspects, wrong.scenario, ours, symptom);
        add_causes(&suspects, wrong.scenario, theirs, symptom);
    }
    return suspects;
}
