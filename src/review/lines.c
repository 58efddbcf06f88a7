#include "review/lines.h"

#include "narration/events.h"
#include "narration/setup.h"
#include "review/wording.h"
#include "text/width.h"
#include "json/forms.h"

enum {
    INDENT = 2,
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

// Each of these three writes the words and empties them.
static void put_line(Writer *writer, const char *code, int indent) {
    buffer_printf(writer->out, "%*s", indent, "");
    style(writer, code);
    width_wrap(writer->out, buffer_text(&writer->words), writer->columns, indent);
    style(writer, PLAIN);
    buffer_add_char(writer->out, '\n');
    buffer_truncate(&writer->words, 0);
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
    measure_seats(writer);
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

static void put_day(Writer *writer, const ReviewDay *day) {
    Narrator narrator = review_narrator(writer->review, writer->lang);
    buffer_add_char(writer->out, '\n');
    catalog_format(&writer->words, writer->lang, "review.day", ARGS(NUMBER_ARG("day", day->day)));
    put_line(writer, BOLD, 0);
    for (size_t i = day->first_event; i <= day->end_event; i++) {
        if (day->voted && i == day->vote_event) {
            put_suspects(writer, day, &narrator);
        }
        if (i < day->end_event &&
            narrate_event(&writer->words, &narrator, &writer->review->story[i])) {
            put_line(writer, "", INDENT);
        }
    }
}

void review_text(Buffer *out, const Review *review, Lang lang, int columns, bool colour) {
    Writer writer = {
        .out = out, .review = review, .lang = lang, .columns = columns, .colour = colour};
    review_word_title(&writer.words, review, lang);
    put_line(&writer, BOLD, 0);
    narrate_deck(&writer.words, lang, &review->end.setup);
    put_line(&writer, "", 0);
    review_word_viewer(&writer.words, review, lang);
    put_line(&writer, "", 0);
    buffer_add_char(out, '\n');
    buffer_add(&writer.words,
               catalog_text(lang, review->vote_count ? "review.grid_line" : "review.no_vote"));
    put_line(&writer, review->vote_count ? BOLD : "", 0);
    put_grids(&writer);
    for (int i = 0; i < review->day_count; i++) {
        if (review_day_is_told(&review->days[i])) {
            put_day(&writer, &review->days[i]);
        }
    }
    buffer_free(&writer.words);
}
