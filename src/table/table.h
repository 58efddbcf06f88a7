// A game played by people: the one layer under the terminal and the server. It deals, paces,
// plays the bots, saves and undoes, and hands out only what each viewer may know.
//
// It has no clock and never sleeps. A front end loops: show the new items, the status and the
// prompts; wait for input or until table_next_tick; call a change or table_tick with the time.
//
// Every change is durable before any reader sees it. A change that is refused or cannot be saved
// leaves the table as it was, and says why in `error`.
#pragma once

#include "table/config.h"
#include "table/form.h"
#include "table/item.h"
#include "table/limit.h"
#include "table/services.h"
#include "view/view.h"

typedef struct Table Table;

// ---- Opening and closing

// Deals, saves and locks a new game. The services are copied. NULL on failure.
Table *table_new(const TableServices *services, const TableConfig *config, Millis now,
                 Error *error);

// Locks a saved game and replays it strictly. The present call, turn or clock starts again.
Table *table_resume(const TableServices *services, GameId id, Millis now, Error *error);

// Unlocks the game, which stays saved. Takes NULL. Close every table before its store.
void table_close(Table *table);

// ---- Reading. A viewer is a seat, VIEWER_PUBLIC or VIEWER_JUDGE. The judge sees no more than
// the public until table_show_judge, or until the game is over: then its items retell the nights.
// Either way, read them again from the start.

// Names a question, so that a late or repeated answer cannot land on the next one. It is made
// from public facts and the seat's own acts alone, and is below 2^53.
typedef int64_t PromptId;

// A private turn at the screen. Turns look alike: who gets one, and when, depends only on public
// facts. Show the card if the status says so, ask for as long as the seat's prompt is awaited, do
// as the prompt's `dummy` and `ends_with_news` say, then call table_end_turn.
// On phones a shot turn always asks, if only to hold fire, and the answer ends it.
typedef enum {
    TURN_NONE,
    TURN_CARD,  // before the first night, each person sees their card
    TURN_NIGHT, // each living person, lap by lap; the night's items follow the last turn, at once
    TURN_SHOT,  // each dead person who, for all that the table knows, might shoot
    TURN_CALL,  // each living person, for a call that cannot wake its players alone
} TurnKind;

enum {
    MAX_REWINDS = 6
};

// A point that play can be taken back to. Its id stays good for as long as that is allowed.
typedef struct {
    PromptId id;
    int day;
    Step step; // STEP_NIGHTFALL for the whole night
    int speaker;
    bool undoes_night; // it lies behind secret answers, which nobody can forget
    Role called;       // in place of the step: see news_call
} Rewind;

// What table_undo would take back.
typedef struct {
    Rewind where;
    bool by_night;
    // In a notebook it is one entry: these cards, an Enter to go on, or else this move.
    bool is_cards;
    bool is_go_on;
    Move move;
} Undoing;

// What a judge must learn of the real cards before a call can go on.
typedef struct {
    int count;     // of seats or cards to name; 0 if nothing is asked
    Role role;     // he names its holders, among `seats`. With ROLE_NONE he names cards:
    Seats seats;   // that of this one seat, or with none the spares,
    RoleSet roles; // among these
} CardQuestion;

// Public facts: safe on a shared screen.
typedef struct {
    GameId id;       // 0 without a store
    PromptId moment; // changes with each call, speaker and turn
    int epoch;       // raised by undo: drop every cursor and read again from the start
    Seating seating; // as it now behaves
    Seats people;
    Seats orators; // bots in seats that no person has had: see Narrator
    Pace pace;
    bool lone;    // people have never had more than one of the seats
    bool dealing; // the first night has yet to fall
    bool over;
    bool paused;
    bool judge_view;
    bool played_on;       // from another game, so it does not count
    bool free_discussion; // is on now: there is no speaker, and table_move_on is "vote now"
    bool open_pause;      // anybody may speak up out of turn, until table_move_on or the clock
    bool can_remove;      // see table_rule
    bool can_declare;
    bool can_skip;     // no person lives
    bool left_to_bots; // nor has one a shot, last words or a badge still to deal with
    bool skipped;
    bool can_undo;
    bool can_restart_night;
    Rewind rewinds[MAX_REWINDS]; // the latest first
    int rewind_count;

    uint32_t outcome; // the result that the table is being given time to take in, or 0
    bool is_ruling;   // it is the judge's own, which table_undo takes back
    Form form;
    Role news_call; // is being called, though it has no step: to read its news, or to be learnt
    PromptId cue;   // rises with each public item: see table_spoken
    int reminders;  // how often the table has been told, in this moment, that it is waited for

    // A notebook's, and so its judge's secrets.
    CardQuestion cards_wanted;
    bool waits_for_judge; // until table_go_on
    Result ends_with;     // once he does
    Rewind last_entry;    // what table_undo would take back; STEP_ORDER stands for a lot

    Option judges_lot; // has choices while it waits for table_draw_lot

    TurnKind turn;
    Seats turn_seats; // may take it now: one seat, but for the card turns, taken in any order
    bool turn_shows_card;
    int lap; // of a night turn, from 1
    int laps;

    Millis clock_length; // 0: no clock is running. A lone person has none.
    Millis clock_ends;   // while paused, as if the pause had not begun: see paused_at
    Millis paused_at;
    bool clock_waits; // it starts when the voices have finished
    bool overdue;     // the clock has run out and only reminds
} TableStatus;

// Whether the one screen is a judge's, who sees everything on it.
static inline bool status_shows_judge(const TableStatus *status) {
    return status->judge_view &&
           (status->seating == SEATING_OPEN || status->seating == SEATING_NOTEBOOK);
}

typedef uint32_t TalkKinds; // a bit for each TalkKind

// One seat's secret.
typedef struct {
    PromptId id;
    Decision decision; // empty until its call or turn has come; still shown while paused
    Limits limits;     // of tonight's present call
    TalkKinds talk;    // to offer
    int news_count;    // the secrets that the present step has told it

    // Every turn at a shared screen takes as much typing, so that the room cannot hear whose was
    // real.
    bool dummy;          // ask for any seat, and drop the answer
    bool ends_with_news; // then show the seat's secrets until a key is pressed
} Prompt;

enum {
    MAX_MEANINGS = 12
};

// What a speech says, in the terms that bots follow.
typedef struct {
    size_t count;
    Talk each[MAX_MEANINGS];
} Meanings;

// Whom the pack's members propose: by their pick, else by a finger, which is never saved, else in
// talk.
typedef struct {
    Seats pointing;
    Seats picked;           // those of them whose answer is final
    uint8_t at[SEAT_SLOTS]; // DECLINE for no attack
} Pointers;

// These pointers last until the table next changes.
const TableStatus *table_status(const Table *table);
const Board *table_board(const Table *table);
const char *table_note(const Table *table);
const Player *table_player(const Table *table, int seat); // its texts are never NULL
const char *const *table_names(const Table *table);       // by seat; likewise
const View *table_public_view(const Table *table);
const Prompt *table_prompt(const Table *table, int seat);

// Empty, but for the pack and the judge in the pack's call.
Pointers table_pointers(const Table *table, int viewer);

// The viewer's next item, or NULL if it has read them all.
const Item *table_read(const Table *table, int viewer, Cursor *cursor);

// The cursor after the viewer's first `number` items, or after its last if it has fewer.
Cursor table_seek(const Table *table, int viewer, size_t number);

// Adds the items after the cursor to a view, for its viewer.
void table_follow(const Table *table, View *view, Cursor *cursor);

// The sum of the viewer's items. In a turn, it includes the turn's news.
View table_view(const Table *table, int viewer);

// Changes when the status, the players, or this viewer's items or prompt do, and at no other
// time. Wake a viewer only then: being woken by another's secret move would betray it.
uint64_t table_revision(const Table *table, int viewer);

// The people whose prompts are awaited. A secret, for the judge and for working one shared screen.
Seats table_awaited(const Table *table);

// The people whom one shared screen serves now, outside turns: those who are awaited or, with eyes
// closed, have news of the call. At night that is one person at a time, or the pack. A secret.
Seats table_at_screen(const Table *table);

// In a night turn: the `*count` secret events of tonight that its seat may see so far, oldest
// first, with its card on the first night. They become items at dawn. Empty in other turns, whose
// news is the seat's items.
const Event *table_turn_news(const Table *table, size_t *count);

// What the bots would make of the text if the seat said it now: nothing, if no program plays. It
// changes nothing, and depends only on public facts, so that anyone may seem to talk to the pack.
Meanings table_understand(const Table *table, int seat, const char *text);

// ---- Changing

typedef enum {
    TABLE_OK,
    TABLE_REFUSED, // the error may be a secret of the seat that acted
    TABLE_STALE,   // the prompt or moment has passed; nothing was done
    TABLE_UNSAVED, // the store failed; the same call may be tried again
} TableResult;

// When table_tick next has work, or NEVER. A secret: it tells how long a call will last.
Millis table_next_tick(const Table *table);

// Does all that is due: calls, lots, bots and clocks. Every other change ends by doing the same,
// so with no waits in the pace, bots play on until a person is needed. Without workers an agent
// blocks, so each of its acts gets a tick of its own, which is due at once.
TableResult table_tick(Table *table, Millis now, Error *error);

// A person's move or talk, in answer to that seat's prompt. Speech is cleaned here.
TableResult table_play(Table *table, const Act *act, PromptId prompt, Millis now, Error *error);

// A speech, and after it its meanings, all or none. They are those that the speaker has confirmed,
// or with NULL those of table_understand, as for a speech given to table_play. `said` gets them.
TableResult table_say(Table *table, int seat, const char *text, const Meanings *confirmed,
                      Meanings *said, PromptId prompt, Millis now, Error *error);

// Several people's answers to the present step, all or none, such as one entry for the pack. On a
// refusal `*culprit` is the index of the move at fault.
TableResult table_play_all(Table *table, const Move *moves, size_t count, size_t *culprit,
                           Millis now, Error *error);

// The choice of every person whom the present step awaits, by seat, all or none. Raised hands count
// first, since the last candidate is elected before he can withdraw.
TableResult table_show_hands(Table *table, const int choices[static SEAT_SLOTS], PromptId moment,
                             Millis now, Error *error);

// A filled form, for the status's `moment`. All of it is played or none. From a seat that is not
// really being asked it is accepted, and does nothing.
TableResult table_answer(Table *table, int seat, Pick pick, PromptId moment, Millis now,
                         Error *error);

// Shows the pack what the seat is about to answer, or with NULL that it has taken that back. From
// any other seat, or in any other call, it is accepted and does nothing.
TableResult table_point(Table *table, int seat, const Pick *pick, PromptId moment, Millis now,
                        Error *error);

// Ends the turn of one of turn_seats. Refused while its prompt is awaited.
TableResult table_end_turn(Table *table, int seat, Millis now, Error *error);

// Those at the screen have read it and hidden it. With one screen, a step's call lasts until then.
TableResult table_hide_call(Table *table, Millis now, Error *error);

// ---- A judge's entries in a notebook. His undo takes back his last entry, whatever it showed.

// Answers the status's `cards_wanted`, with seats or with roles.
TableResult table_name_cards(Table *table, const int *choices, int count, PromptId moment,
                             Millis now, Error *error);

// Corrects two seats' cards, and who did what at night with them. Refused if the game would not
// then have gone as it has.
TableResult table_swap_cards(Table *table, int seat, int other, PromptId moment, Millis now,
                             Error *error);

// Ends a call that asks nothing more, or accepts the end of the game.
TableResult table_go_on(Table *table, PromptId moment, Millis now, Error *error);

// Closes a vote without its ballots. Unused places among the leaders hold NO_SEAT.
TableResult table_note_result(Table *table, const int leaders[static MAX_NAMED], PromptId moment,
                              Millis now, Error *error);

// Notes what any seat has said aloud by day, whoever has the floor. It is for any judge.
TableResult table_note_talk(Table *table, Talk talk, Millis now, Error *error);

// ---- For any human judge

// Ends every speech that is left in the present step, as far as a program's.
TableResult table_skip_speeches(Table *table, PromptId moment, Millis now, Error *error);

// Settles the status's `judges_lot`, on the order of speeches. DECLINE leaves it to chance.
TableResult table_draw_lot(Table *table, int choice, PromptId moment, Millis now, Error *error);

// The result, if these moves would end the game at once. Without a judge, always RESULT_NONE.
Result table_foresee(const Table *table, const Move *moves, size_t count);

// ---- Voices. Once a device has reported, the calls, bots and clocks wait for it to say each new
// public item, until it falls silent or gets no further for 25 seconds.

// `owner` has said everything up to this cue. With 0 it falls silent.
TableResult table_spoken(Table *table, int owner, PromptId cue, Millis now, Error *error);

// How many public items there were at this cue. False unless the table is waiting for `owner` to
// say those that followed, or there are none.
bool table_voice_position(const Table *table, int owner, PromptId cue, size_t *number);

// ---- The host's changes. Each is announced, and whether it is allowed depends only on public
// facts.

// Stops the clocks, the calls and the bots, and refuses moves.
TableResult table_pause(Table *table, bool paused, Millis now, Error *error);

// Declines for every person and agent whom the present step or turn awaits, and ends a free
// discussion or the wait for a result, a voice or a bot's words. A timed call still lasts its time.
TableResult table_move_on(Table *table, PromptId moment, Millis now, Error *error);

// Takes away every clock, pause and voice, so that the bots finish the game at once. From then on
// nothing can be undone, and no person can take a seat.
TableResult table_skip(Table *table, Millis now, Error *error);

// Goes back to the start of the latest day step or speech in which a person moved. It does not go
// behind a call that may have shown a secret answer: only table_restart_night does, for tonight,
// or for last night while no person has moved today. A finished game cannot be undone.
TableResult table_undo(Table *table, PromptId moment, Millis now, Error *error);
TableResult table_restart_night(Table *table, PromptId moment, Millis now, Error *error);

// For one screen only, since on phones it could tell who has voted. The status must allow an undo.
Undoing table_undoing(const Table *table);

// Goes back to a point that the status has listed: a step of today in which a person moved or,
// while the night can be restarted, that night or a step of the day before it. `*notice` is how
// that was announced.
TableResult table_rewind(Table *table, PromptId id, NoticeKind *notice, Millis now, Error *error);

// A move of the judge's: removes a player for a foul, in the discussion, or declares a result. If
// that ends the game, the end waits a little, so that it can be undone like any move.
TableResult table_rule(Table *table, Move ruling, PromptId moment, Millis now, Error *error);

// Gives the seat to a bot, an agent or a new person. A NULL name keeps the seat's name.
TableResult table_hand_over(Table *table, int seat, Player player, Millis now, Error *error);

// Opens VIEWER_JUDGE, and marks the saved game. Announced each time that it is called.
TableResult table_show_judge(Table *table, Millis now, Error *error);

// These two are not announced. A new pace restarts the running clock, and forgets the voices.
TableResult table_set_pace(Table *table, const Pace *pace, Millis now, Error *error);
TableResult table_set_seating(Table *table, Seating seating, Millis now, Error *error);

// ---- Saving many tables in one sync

// From now on a change that returns TABLE_OK is only accepted: later changes build on it, but no
// reader sees it, and it must not be acknowledged, until table_commit.
void table_defer_saves(Table *table);

// Takes back a thinker that was sent away, and plays its answer if the prompt still stands. The
// next table_commit saves that, or table_tick where saves are not deferred. Returns its table, or
// NULL if it has left that.
Table *table_take_answer(Thinker *thinker, Millis now);

// Whether a bot, as opposed to an agent, is away. A secret.
bool table_is_thinking(const Table *table);

// Whether what has been accepted ends the game, which its readers have yet to see.
bool table_is_ending(const Table *table);

// Saves what these tables, each listed once, have accepted, and the rooms that wait in their store,
// in one transaction. Tables with nothing new cost nothing. If it fails, they all go back to what
// their readers last saw. Call it after any change or tick, before waiting again.
bool table_commit(Store *store, Table *const *tables, size_t count, Error *error);
