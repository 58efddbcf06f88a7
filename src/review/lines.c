#include "review/lines.h"

#include "narration/setup.h"
#include "review/explaining.h"
#include "text/width.h"
#include "json/forms.h"

enum {
    INDENT = 2,
    DETAIL_INDENT = 5,
    TIME_COLUMNS = 9,
    BAR_COLUMNS = 25,
    NAME_COLUMNS = 16,
    CELL_COLUMNS = 8,
    LIKELY = 60, // percent
    UNLIKELY = 15,
};

#define BOLD "\x1B[1m"
#define DIM "\x1B[2m"
#define RED "\x1B[31m"
#define PLAIN "\x1B[0m"

typedef struct {
    Buffer *out;
    const Review *review;
    Lang lang;
    int columns;
    bool colour;
    Buffer words; // being put together
    int name_columns;
    int identity_columns;
} Writer;

void review_json(Buffer *out, const Review *review) {
    for (int i = 0; i < review->day_count; i++) {
        const ReviewDay *day = &review->days[i];
        if (day->voted) {
            json_t *chances = json_array();
            for (int seat = 1; seat <= review->end.seat_count; seat++) {
                json_array_append_new(chances, json_real(day->wolf[seat]));
            }
            buffer_add_json_line(out,
                                 json_pack("{s:I, s:i, s:o}", "game", (json_int_t)review->number,
                                           "day", day->day, "wolf", chances));
        }
    }
}

static void style(Writer *writer, const char *code) {
    buffer_add(writer->out, writer->colour ? code : "");
}

// Each of these four writes the words and empties them. The first goes on from column `indent`.
static void put_rest(Writer *writer, const char *code, int indent) {
    style(writer, code);
    width_wrap(writer->out, buffer_text(&writer->words), writer->columns, indent);
    style(writer, PLAIN);
    buffer_add_char(writer->out, '\n');
    buffer_truncate(&writer->words, 0);
}

static void put_line(Writer *writer, const char *code, int indent) {
    buffer_printf(writer->out, "%*s", indent, "");
    put_rest(writer, code, indent);
}

static void put_left(Writer *writer, const char *code, int columns) {
    style(writer, code);
    width_pad(writer->out, buffer_text(&writer->words), columns);
    style(writer, PLAIN);
    buffer_truncate(&writer->words, 0);
}

static void put_cell(Writer *writer, const char *code) {
    style(writer, code);
    width_pad_left(writer->out, buffer_text(&writer->words), CELL_COLUMNS);
    style(writer, PLAIN);
    buffer_truncate(&writer->words, 0);
}

static void word_seat(Writer *writer, int seat) {
    buffer_printf(&writer->words, "%2d ", seat);
    if (writer->review->names[seat]) {
        width_cut(&writer->words, writer->review->names[seat], NAME_COLUMNS);
    }
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static void measure_seats(Writer *writer) {
    for (int seat = 1; seat <= writer->review->end.seat_count; seat++) {
        word_seat(writer, seat);
        writer->name_columns = larger(writer->name_columns, width_of(writer->words.data) + 1);
        buffer_truncate(&writer->words, 0);
        writer->identity_columns =
            larger(writer->identity_columns,
                   width_of(review_identity(writer->review, writer->lang, seat)));
    }
}

static void put_chance(Writer *writer, const ReviewDay *day, int seat) {
    if (!seats_has(day->alive, seat)) {
        buffer_add(&writer->words, "- ");
        put_cell(writer, DIM);
        return;
    }
    int percent = review_percent(day->wolf[seat]);
    buffer_printf(&writer->words, "%d%%%c", percent, seat == day->voted_out ? '*' : ' ');
    const char *quiet = percent <= UNLIKELY ? DIM : "";
    put_cell(writer, percent >= LIKELY ? BOLD RED : quiet);
}

static void put_grid(Writer *writer, const ReviewDay *const *days, int count) {
    const Review *review = writer->review;
    put_left(writer, "", writer->name_columns + writer->identity_columns);
    for (int i = 0; i < count; i++) {
        catalog_format(&writer->words, writer->lang, "review.day",
                       ARGS(NUMBER_ARG("day", days[i]->day)));
        buffer_add_char(&writer->words, ' ');
        put_cell(writer, "");
    }
    buffer_add_char(writer->out, '\n');
    for (int seat = 1; seat <= review->end.seat_count; seat++) {
        word_seat(writer, seat);
        put_left(writer, "", writer->name_columns);
        buffer_add(&writer->words, review_identity(review, writer->lang, seat));
        put_left(writer, review->end.side[seat] == SIDE_WOLF ? RED : "", writer->identity_columns);
        for (int i = 0; i < count; i++) {
            put_chance(writer, days[i], seat);
        }
        buffer_add_char(writer->out, '\n');
    }
}

// As many grids as it takes to fit the days into the terminal's width.
static void put_grids(Writer *writer) {
    const Review *review = writer->review;
    const ReviewDay *days[MAX_DAYS];
    int count = 0;
    for (int i = 0; i < review->day_count; i++) {
        days[count] = &review->days[i];
        count += review->days[i].voted;
    }
    int room = writer->columns - writer->name_columns - writer->identity_columns;
    int fit = larger(1, room / CELL_COLUMNS);
    for (int first = 0; first < count; first += fit) {
        put_grid(writer, days + first, count - first < fit ? count - first : fit);
    }
}

static void put_suspects(Writer *writer, const ReviewDay *day, const Narrator *narrator) {
    int seats[MAX_SEATS];
    int count = review_suspects(writer->review, day, seats);
    Buffer list = {0};
    for (int i = 0; i < count && i < TOP_SUSPECTS; i++) {
        buffer_add(&list, i > 0 ? catalog_text(writer->lang, "list.next") : "");
        narrate_seat(&list, narrator, seats[i]);
        catalog_format(&list, writer->lang, "review.at_percent",
                       ARGS(NUMBER_ARG("percent", review_percent(day->wolf[seats[i]]))));
    }
    catalog_format(&writer->words, writer->lang, "review.suspects_line",
                   ARGS(TEXT_ARG("seats", buffer_text(&list))));
    put_line(writer, BOLD, INDENT);
    buffer_free(&list);
}

static void put_heading(Writer *writer, const char *key) {
    buffer_add_char(writer->out, '\n');
    buffer_add(&writer->words, key ? catalog_text(writer->lang, key) : "");
    put_line(writer, BOLD, 0);
}

static void put_story(Writer *writer, size_t first, size_t end) {
    for (const Retold *each = writer->review->story + first; each < writer->review->story + end;
         each++) {
        if (!each->is_aside &&
            review_word_event(&writer->words, writer->review, writer->lang, &each->event)) {
            put_line(writer, each->event.kind == EVENT_STEP ? DIM : "", INDENT);
        }
    }
}

static void put_camps(Writer *writer, const ReviewDay *day, const Narrator *narrator) {
    for (int claimant = 1; claimant <= writer->review->end.seat_count; claimant++) {
        Seats backers = review_backers(day, claimant);
        if (backers) {
            Buffer seat = {0};
            Buffer numbers = {0};
            narrate_seat(&seat, narrator, claimant);
            narrate_seat_numbers(&numbers, writer->lang, backers);
            catalog_format(&writer->words, writer->lang, "review.camp_line",
                           ARGS(TEXT_ARG("seat", seat.data), TEXT_ARG("numbers", numbers.data)));
            put_line(writer, "", INDENT);
            buffer_free(&seat);
            buffer_free(&numbers);
        }
    }
}

static void put_day(Writer *writer, const ReviewDay *day) {
    Narrator narrator = review_narrator(writer->review, writer->lang);
    if (review_night_is_told(writer->review, day)) {
        review_word_time(&writer->words, writer->lang, day->day, true);
        put_heading(writer, NULL);
        put_story(writer, day->first_event, day->dawn_event);
    }
    if (!day->has_dawned) {
        return;
    }
    review_word_time(&writer->words, writer->lang, day->day, false);
    put_heading(writer, NULL);
    put_story(writer, day->dawn_event, day->voted ? day->vote_event : day->end_event);
    put_camps(writer, day, &narrator);
    if (day->voted) {
        put_suspects(writer, day, &narrator);
        put_story(writer, day->vote_event, day->end_event);
    }
    review_word_left(&writer->words, writer->review, writer->lang, day);
    put_line(writer, DIM, INDENT);
}

static void put_point(Writer *writer, int index) {
    const Review *review = writer->review;
    const TurningPoint *point = &review->analysis->points[index];
    buffer_printf(writer->out, "%*d. ", DETAIL_INDENT - 2, index + 1);
    explain_beat(&writer->words, review, writer->lang, point->beat);
    put_rest(writer, BOLD, DETAIL_INDENT);
    explain_swing(&writer->words, review, writer->lang, point);
    put_line(writer, "", DETAIL_INDENT);
    if (explain_verdict(&writer->words, review, writer->lang, point)) {
        put_line(writer, point->blamed ? RED : "", DETAIL_INDENT);
        explain_grounds(&writer->words, review, writer->lang, point);
        put_line(writer, "", DETAIL_INDENT);
    }
    Branch branches[MAX_BRANCHES];
    int count = explain_branches(branches, review, writer->lang, point);
    for (int i = 0; i < count; i++) {
        if (point->alternative_count > 0) {
            buffer_printf(&writer->words, "%3d%%  %s", branches[i].percent, branches[i].label.data);
            put_line(writer, DIM, DETAIL_INDENT);
        }
        buffer_free(&branches[i].label);
    }
}

// The village's share of a bar, then any third party's, then the wolves'.
static void put_odds_row(Writer *writer, int index) {
    const Analysis *analysis = writer->review->analysis;
    double village = analysis_chance(analysis, index, RESULT_VILLAGE);
    double wolves = analysis_chance(analysis, index, RESULT_WOLVES);
    buffer_printf(writer->out, "%*s", INDENT, "");
    put_left(writer, "", TIME_COLUMNS);
    for (int cell = 0; cell < BAR_COLUMNS; cell++) {
        double middle = (cell + 0.5) / BAR_COLUMNS;
        buffer_add_char(writer->out, middle < village ? '#' : middle < 1 - wolves ? '+' : '.');
    }
    buffer_printf(writer->out, " %3d%% %3d%%\n", explain_percent(analysis, index, RESULT_VILLAGE),
                  explain_percent(analysis, index, RESULT_WOLVES));
}

static void put_odds(Writer *writer) {
    const Beats *beats = &writer->review->analysis->beats;
    put_heading(writer, "review.odds_line");
    for (int i = 0; i < beats->count; i++) {
        const Beat *beat = &beats->each[i];
        if (i == 0 || beat_phase(beat) != beat_phase(beat - 1)) {
            review_word_time(&writer->words, writer->lang, beat->day, step_is_night(beat->step));
            put_odds_row(writer, i);
        }
    }
}

static void put_player(Writer *writer, int seat) {
    const Review *review = writer->review;
    word_seat(writer, seat);
    put_left(writer, "", writer->name_columns);
    buffer_add(&writer->words, review_identity(review, writer->lang, seat));
    put_left(writer, review->end.side[seat] == SIDE_WOLF ? RED : "",
             writer->identity_columns + INDENT);
    explain_ballots(&writer->words, review, writer->lang, seat);
    put_line(writer, "", 0);
    for (int sign = 1; sign >= -1; sign -= 2) {
        if (explain_deed(&writer->words, review, writer->lang, seat, sign)) {
            put_line(writer, DIM, DETAIL_INDENT);
        }
    }
}

static void put_analysis(Writer *writer) {
    const Analysis *analysis = writer->review->analysis;
    put_heading(writer, analysis->point_count || !analysis->playouts ? "review.points"
                                                                     : "review.points.none");
    for (int i = 0; i < analysis->point_count; i++) {
        put_point(writer, i);
    }
    if (analysis->playouts > 0) {
        put_odds(writer);
    }
    explain_method(&writer->words, writer->review, writer->lang);
    put_line(writer, DIM, INDENT);
    put_heading(writer, "review.players");
    for (int seat = 1; seat <= writer->review->end.seat_count; seat++) {
        put_player(writer, seat);
    }
}

void review_text(Buffer *out, const Review *review, Lang lang, int columns, bool colour) {
    Writer writer = {
        .out = out, .review = review, .lang = lang, .columns = columns, .colour = colour};
    measure_seats(&writer);
    review_word_title(&writer.words, review, lang);
    put_line(&writer, BOLD, 0);
    if (review->analysis) {
        explain_ending(&writer.words, review, lang);
        put_line(&writer, "", 0);
    }
    if (review_word_occasion(&writer.words, review)) {
        put_line(&writer, "", 0);
    }
    narrate_deck(&writer.words, lang, &review->end.setup);
    put_line(&writer, "", 0);
    if (review->end.viewer != VIEWER_PUBLIC) {
        catalog_format(&writer.words, lang, "review.as_seat",
                       ARGS(NUMBER_ARG("seat", review->end.viewer)));
        put_line(&writer, "", 0);
    }
    if (!review->is_spoken) {
        buffer_add(&writer.words, catalog_text(lang, "review.little_talk"));
        put_line(&writer, "", 0);
    }
    if (review->analysis) {
        put_analysis(&writer);
    }
    for (int i = 0; i < review->day_count; i++) {
        put_day(&writer, &review->days[i]);
    }
    put_heading(&writer, review->vote_count ? "review.grid_line" : "review.no_vote");
    review_word_viewer(&writer.words, review, lang);
    put_line(&writer, "", 0);
    put_grids(&writer);
    buffer_free(&writer.words);
}
