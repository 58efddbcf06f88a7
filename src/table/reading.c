// What the table shows its readers, fixed at each commit.
#include "base/memory.h"
#include "table/calls.h"
#include "table/laps.h"
#include "table/state.h"
#include "table/undo.h"

enum {
    COUNTER_BITS = 20,
    GAME_BITS = 12,
};

// The game's id keeps a tap from the room's last game out of this one.
PromptId table_id_of(const Table *table, uint32_t counter) {
    PromptId game = table->id % (1 << GAME_BITS);
    return (game << COUNTER_BITS | table->course->epoch) << COUNTER_BITS | (counter + 1);
}

PromptId table_moment_id(const Table *table) {
    return table_id_of(table, course_moment(table->course));
}

PromptId table_prompt_id(const Table *table, int seat) {
    return table_id_of(table, table->course->feed.calls + table->course->own_acts[seat]);
}

PromptId table_cue(const Table *table) {
    return table_id_of(table, table->course->feed.heard[VIEWER_PUBLIC]);
}

bool table_voice_position(const Table *table, int owner, PromptId cue, size_t *number) {
    PromptId first = table_id_of(table, 0);
    PromptId last = table_status(table)->cue;
    *number = (size_t)(cue - first);
    return cue == last ||
           (cue >= first && cue < last && voices_find(&table->voices, owner) < table->voices.count);
}

static void list_rewind(const UndoPoint *point, void *context) {
    TableStatus *status = context;
    if (!point->is_minor && status->rewind_count < MAX_REWINDS) {
        status->rewinds[status->rewind_count++] = point->named;
    }
}

static TableStatus status_of(const Table *table) {
    const Course *course = table->course;
    const Timers *timers = &table->timers;
    Turn turn = turn_now(course);
    TableStatus status = {
        .id = table->id,
        .epoch = course->epoch,
        .moment = table_moment_id(table),
        .seating = course_seating(course),
        .pace = course->settings.pace,
        .people = course->settings.people,
        .orators =
            course->settings.seated & ~course->settings.ever_people & ~course->settings.agents,
        .lone = settings_lone(&course->settings),
        .dealing = course->feed.hold == HOLD_CARDS,
        .over = course_is_over(course),
        .paused = course->paused,
        .played_on = course->played_on,
        .judge_view = course_shows_judge(course),
        .free_discussion = course_in_free_discussion(course),
        .open_pause = course_in_open_pause(course),
        .can_skip = !course_living_people(course) && !course->paused && !course_is_over(course),
        .skipped = course->skipped,
        .can_undo = undo_step_point(course) != 0,
        .can_restart_night = undo_night_point(course) != 0,
        .outcome = course->feed.hold == HOLD_OUTCOME ? course->feed.outcomes : 0,
        .is_ruling = course->feed.hold == HOLD_OUTCOME && course->feed.is_ruling,
        .can_remove = course_allows_ruling(course, VERB_REMOVE),
        .can_declare = course_allows_ruling(course, VERB_DECLARE),
        .cards_wanted = course->feed.cards_wanted,
        .waits_for_judge = call_is_left_to_judge(course),
        .judges_lot = table_judges_lot(table),
        .form = turn_form(course),
        .news_call = course->feed.news_call,
        .cue = table_cue(table),
        .turn = turn.kind,
        .turn_seats = turn.seats,
        .turn_shows_card =
            turn.kind == TURN_CARD ||
            (turn.kind == TURN_NIGHT && course->feed.view.day == 1 && course->lap == 1),
        .paused_at = course->paused ? timers->paused_at : 0,
    };
    status.left_to_bots = status.can_skip && status.people && !status.skipped &&
                          !(status.people & course->feed.unsettled);
    if (status.waits_for_judge && course->feed.hold == HOLD_OUTCOME) {
        status.ends_with = course->match.game.result;
    }
    if (undo_last_entry(course)) {
        status.last_entry = undo_name(undo_last_entry(course));
        if (undo_last_entry(course)->move.seat == LOT) {
            status.last_entry.step = STEP_ORDER;
        }
    }
    undo_each_point(course, list_rewind, &status);
    for (int i = 0; i < status.rewind_count; i++) {
        status.rewinds[i].id = table_id_of(table, (uint32_t)status.rewinds[i].id);
    }
    if (turn.kind == TURN_NIGHT) {
        status.lap = course->lap;
        status.laps = laps_plan(&course->match.game, &course->feed.view).count;
    }
    if (timers_are_current(timers, course)) {
        status.clock_length = timers->clock_length;
        status.clock_ends = timers->clock_ends;
        status.clock_waits = timers->clock_waits;
        status.overdue = timers->overdue;
        status.reminders = timers->reminders;
    }
    return status;
}

typedef struct {
    Sink sink;
    Published *published;
} NewsSink;

static void add_news(Sink *sink, const Event *event, Seats audience) {
    (void)audience;
    Published *published = ((NewsSink *)sink)->published;
    published->news = memory_grow(published->news, &published->news_capacity,
                                  published->news_count + 1, sizeof *event);
    published->news[published->news_count++] = *event;
}

// A turn takes two lines of typing. With two real answers, only news that follows them adds a
// third.
static void publish_turn(Table *table) {
    Published *published = &table->published;
    const TableStatus *status = &published->status;
    int seat = seats_first(status->turn_seats);
    published->news_count = 0;
    if (status->turn == TURN_NIGHT) {
        NewsSink news = {{add_news}, published};
        turn_look_ahead(table->course, seat, &news.sink);
    }
    if (status->turn == TURN_NONE || status->turn == TURN_CARD ||
        status->seating == SEATING_PHONES) {
        return;
    }
    Prompt *prompt = &published->prompts[seat];
    int answers = table->timers.answers;
    bool asks = status->turn != TURN_CALL || step_verb(published->view.step) != VERB_COUNT;
    bool answered_last =
        published->news_count == 0 || published->news[published->news_count - 1].kind == EVENT_MOVE;
    prompt->dummy = asks && answers == 0 && !prompt->decision.awaited;
    prompt->ends_with_news = answers < 2 || !answered_last;
}

static void publish_prompts(Table *table) {
    const Course *course = table->course;
    const Feed *feed = &course->feed;
    Prompt *prompts = table->published.prompts;
    for (int seat = 1; seat <= course->deal.seat_count; seat++) {
        prompts[seat] = (Prompt){.id = table_prompt_id(table, seat),
                                 .decision = turn_decision(course, seat),
                                 .limits = turn_limits(course, seat)};
        prompts[seat].talk = turn_talk(course, &prompts[seat].decision);
    }
    for (size_t i = feed->step_start; i < feed->count; i++) {
        const FeedEntry *entry = &feed->entries[i];
        FOR_EACH_SEAT (seat, entry->item.secret ? entry->audience & course->settings.seated : 0) {
            prompts[seat].news_count++;
        }
    }
}

static void publish_pointers(Table *table) {
    const Course *course = table->course;
    const Feed *feed = &course->feed;
    const Game *game = &course->match.game;
    Published *published = &table->published;
    Pointers *pointers = &published->pointers;
    published->pack =
        course_caught_up(course) && game->step == STEP_PACK ? game->pack & game->alive : 0;
    *pointers = published->pack ? table->timers.pointers : (Pointers){0};
    Seats fingers = pointers->pointing;
    for (size_t i = feed->step_start; feed->view.night && i < feed->count; i++) {
        const Event *event = &feed->entries[i].item.event;
        bool picks = event->kind == EVENT_MOVE && event->move.verb == VERB_KILL;
        bool suggests = event->kind == EVENT_TALK && event->talk.kind == TALK_POINT &&
                        !seats_has(fingers | pointers->picked, event->seat);
        if (picks || suggests) {
            published->pack |= feed->entries[i].audience;
            pointers->pointing |= seat_bit(event->seat);
            pointers->picked |= picks ? seat_bit(event->seat) : 0;
            pointers->at[event->seat] = picks ? event->move.choice : event->talk.target;
        }
    }
}

void table_publish(Table *table) {
    Published *published = &table->published;
    Course *course = table->course;
    if (published->course != course) {
        course_free(published->course);
        published->course = course;
    }
    published->items = course->feed.count;
    for (int viewer = 0; viewer <= VIEWER_JUDGE; viewer++) {
        published->heard[viewer] = course->feed.heard[viewer];
    }
    published->step_start = course->feed.step_start;
    published->said = course->said;
    published->view = course->feed.view;
    published->settings = course->settings;
    for (int seat = 0; seat < SEAT_SLOTS; seat++) {
        published->names[seat] = course->settings.players[seat].name;
    }
    published->timers = table->timers;
    published->status = status_of(table);
    publish_prompts(table);
    publish_turn(table);
    publish_pointers(table);
    Seats wanted =
        table_awaited(table) | call_unread(course, table->timers.shown) | call_news_readers(course);
    published->at_screen = call_first_group(published->view.step, wanted);
}

static int seat_or_none(int seat) {
    return seat >= 1 && seat <= MAX_SEATS ? seat : NO_SEAT;
}

const TableStatus *table_status(const Table *table) {
    return &table->published.status;
}

const Board *table_board(const Table *table) {
    return &table->published.settings.board;
}

const char *table_note(const Table *table) {
    return table->published.settings.note;
}

const Player *table_player(const Table *table, int seat) {
    return &table->published.settings.players[seat_or_none(seat)];
}

const char *const *table_names(const Table *table) {
    return table->published.names;
}

const View *table_public_view(const Table *table) {
    return &table->published.view;
}

const Prompt *table_prompt(const Table *table, int seat) {
    return &table->published.prompts[seat_or_none(seat)];
}

Millis table_next_tick(const Table *table) {
    return table->next_tick;
}

static int allowed_viewer(const Table *table, int viewer) {
    const TableStatus *status = table_status(table);
    if (viewer == VIEWER_JUDGE && (status->judge_view || status->over)) {
        return VIEWER_JUDGE;
    }
    return seat_or_none(viewer) ? viewer : VIEWER_PUBLIC;
}

Pointers table_pointers(const Table *table, int viewer) {
    const Published *published = &table->published;
    viewer = allowed_viewer(table, viewer);
    bool sees = published->pack && viewer_hears(viewer, published->pack);
    return sees ? published->pointers : (Pointers){0};
}

const Item *table_read(const Table *table, int viewer, Cursor *cursor) {
    const Published *published = &table->published;
    viewer = allowed_viewer(table, viewer);
    for (size_t i = cursor->position; i < published->items; i++) {
        const FeedEntry *entry = &published->course->feed.entries[i];
        if (viewer_hears(viewer, entry->audience)) {
            *cursor = (Cursor){cursor->number + 1, i + 1};
            return &entry->item;
        }
    }
    return NULL;
}

Cursor table_seek(const Table *table, int viewer, size_t number) {
    Cursor cursor = {0};
    while (cursor.number < number && table_read(table, viewer, &cursor)) {
    }
    return cursor;
}

static size_t news_count_for(const Table *table, int viewer) {
    bool has_turn = seats_has(table_status(table)->turn_seats, viewer);
    return has_turn ? table->published.news_count : 0;
}

void table_follow(const Table *table, View *view, Cursor *cursor) {
    for (const Item *item; (item = table_read(table, view->viewer, cursor));) {
        if (item->notice == NOTICE_NONE) {
            view_hear(view, &item->event);
        }
    }
}

View table_view(const Table *table, int viewer) {
    viewer = allowed_viewer(table, viewer);
    View view;
    view_start(&view, &table_board(table)->setup, viewer);
    table_follow(table, &view, &(Cursor){0});
    for (size_t i = 0; i < news_count_for(table, viewer); i++) {
        view_hear(&view, &table->published.news[i]);
    }
    return view;
}

uint64_t table_revision(const Table *table, int viewer) {
    viewer = allowed_viewer(table, viewer);
    const Published *published = &table->published;
    const TableStatus *status = &published->status;
    const Prompt *prompt = table_prompt(table, viewer);
    // Whatever else a viewer sees changes only along with one of these.
    const uint64_t parts[] = {
        published->heard[viewer],
        published->settings.changes,
        (uint64_t)status->moment,
        status->turn_seats,
        (uint64_t)status->clock_ends,
        status->clock_waits,
        status->overdue,
        (uint64_t)status->reminders,
        status->can_undo,
        status->can_restart_night,
        (uint64_t)prompt->id,
        (uint64_t)prompt->decision.option_count,
        prompt->decision.may_talk,
    };
    uint64_t revision = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        revision = rng_mix(revision + parts[i] + 1);
    }
    Pointers pointers = table_pointers(table, viewer);
    FOR_EACH_SEAT (seat, pointers.pointing) {
        revision = rng_mix(revision + (uint64_t)seat * SEAT_SLOTS + pointers.at[seat]);
    }
    return revision;
}

Seats table_awaited(const Table *table) {
    Seats awaited = 0;
    FOR_EACH_SEAT (seat, table_status(table)->people) {
        awaited |= table_prompt(table, seat)->decision.awaited ? seat_bit(seat) : 0;
    }
    return awaited;
}

Seats table_at_screen(const Table *table) {
    return table->published.at_screen;
}

const Event *table_turn_news(const Table *table, size_t *count) {
    *count = table->published.news_count;
    return table->published.news;
}
