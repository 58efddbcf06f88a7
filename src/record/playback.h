// Plays a record's lines, declining the decisions that it leaves out. Only files are read this
// way: live moves and saved games are legal now or refused.
#pragma once

#include "record/act_text.h"
#include "record/rulings.h"
#include "record/vocabulary.h"

typedef struct {
    Game *game;
    Log *log;
    Section section;
    size_t section_end; // in the log: no earlier entry belongs to the next section
    size_t noted;       // in the log: where the section began, or an outcome was last noted
    Seats night_pack;
} Playback;

Playback playback_start(Game *game, const Deal *deal, Log *log);

// Goes on to the section after the present one, which has been played out.
void playback_enter(Playback *playback, Section next);

// Plays the move at the section's first point where it is legal, or says why there is none.
bool playback_move(Playback *playback, const WrittenAct *written, Error *error);

// Whether playback_move would find such a point.
bool playback_could_move(const Playback *playback, const WrittenAct *written);

// Which of the verbs has the section's first point where all of `movers` may make that choice, or
// with no movers anyone. `rest` becomes all who are awaited there and may. If there is no such
// point, it is the verb to be refused.
Verb playback_find_verb(const Playback *playback, const VerbChoice *verbs, Seats movers,
                        Move choice, Seats *rest);

// Whether the section has a point left, and passing over one. That fails if it is compulsory.
bool playback_goes_on(const Playback *playback);
bool playback_decline(Playback *playback);

void playback_talk(Playback *playback, const Talk *talk);

// Declines what is left of the election and of the settling of the night's dead.
void playback_to_discussion(Playback *playback);

// Declines what is left of the section. False if a compulsory decision is in the way.
bool playback_play_out(Playback *playback, Error *error);
