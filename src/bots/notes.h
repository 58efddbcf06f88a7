// What an attentive player remembers of a game, from the events of one viewer.
#pragma once

#include "bots/lore.h"
#include "bots/pack_plan.h"
#include "view/view.h"

#include <string.h>

enum {
    PLANNED_CHECKS = 2,
    NOTED_NIGHTS = MAX_SEATS // later nights are not remembered one by one
};

// How the keys of the reasons start that say "the pack attacked him".
#define TESTIMONY "victim_"
// And those that say why a ballot went against the voter's own call.
#define EXCUSE "switched_"

// And those of a remark that lists the target and the reason's seats as where the wolves may be.
#define POOL "pool_"

// The reason by which a wolf drops his cover.
#define CONFESSION "pack_holds_vote"

static inline bool reason_starts(const Talk *talk, const char *start) {
    return talk->kind != TALK_SAY && talk->text && talk->text[0] == start[0] &&
           strncmp(talk->text, start, strlen(start)) == 0;
}

// Why a player's story cannot be true.
typedef enum {
    LIE_NONE,
    LIE_CARD,      // the game has shown that he does not hold the card
    LIE_CHECKS,    // he has reported more than his card could have told him
    LIE_REVISED,   // he has changed a result
    LIE_SELF_HEAL, // the rules forbid the heal that he tells of
    LIE_HEAL,      // no night fits the heal that he tells of
} Lie;

// What one seat has said and done in public.
typedef struct {
    uint8_t claim;                // his latest, a Role
    uint8_t ballot;               // his latest exile ballot
    uint8_t plan[PLANNED_CHECKS]; // whom he has said that he will check, in order
    uint8_t due;                  // of those, the one whose result his badge is to tell
    uint8_t side;                 // the claimant whom he last sided with, in word or by ballot
    uint8_t broken_call; // whom he called for, until he explains a ballot that went elsewhere
    uint8_t heir;        // of his badge
    uint8_t lie;         // a Lie
    bool told_of_heal;
    RoleSet cards; // those that he may hold, for all that the table has seen
    Seats reported_wolf;
    Seats reported_good;
    Seats once_framed; // reported as wolves, under a claim that he has given up
    Seats signalled;   // of his reports, those that were read from where his badge went
    Seats on_record;   // and those that he made before his present speech
    Seats suspects;    // his standing views: a later one replaces an earlier
    Seats trusts;
    Seats ever_suspected;
    Seats ever_trusted;
    Seats pool;         // where he last said that he would look, with nothing against any
    Seats piled_on;     // suspected only after several others had
    Seats judged_today; // suspected or trusted today
    Seats urges;        // today
    Seats late_calls;   // of those, the ones for whom several had called already
    Seats urged_before;
    Seats voted;            // in any exile vote
    Seats voted_out;        // of those, the ones whom that vote exiled
    Seats wronged_unawares; // suspected or voted against before they claimed or were cleared
    Seats spared;           // the exiled whose vote saw his ballot go elsewhere
    Seats left;             // the claimants whom he stood by, before he went over to a rival
    Seats vouches;          // whom he says that the pack attacked
    Seats supported;        // voted for as sheriff
} Conduct;

static inline Seats conduct_reported(const Conduct *conduct) {
    return conduct->reported_wolf | conduct->reported_good;
}

typedef struct {
    Seats dead;
    Seats ring;    // the living when it fell
    Seats witches; // those of them who claimed to be her
    bool growled;
    // The viewer's own knowledge.
    uint8_t victim;   // whom the pack named
    uint8_t struck;   // whom he poisoned or hunted
    uint8_t shielded; // whom he protected
} NightNotes;

// What only the viewer knows, beside the cards in the View.
typedef struct {
    Seats seen_wolf;
    Seats seen_good;
    bool is_mirrored;  // the game has disproved a check of his, so he takes each for its opposite
    bool tune_goes_on; // more were enchanted last night, so the piper lived
    Seats fellows;     // are good, as he is
    Seats dancing;     // tonight
    Seats healed;
    Seats struck;
    uint8_t last_named[NIGHT_VERB_COUNT]; // by his latest move with each verb
    uint8_t proposal;                     // what a packmate last pointed at or picked tonight
    PackPlan plan;
} Secrets;

typedef struct {
    View view;
    DeckLore deck;
    Conduct conduct[SEAT_SLOTS];
    Seats claimants[ROLE_COUNT];  // but for the liars; none for ROLE_NONE
    Seats unanswered[ROLE_COUNT]; // have not had the floor since that role was first claimed
    Seats liars;
    Seats changed_claim;
    Seats claimed_late; // only when the table had turned on him
    Seats mirrored;     // a report of his has been disproved, and all were turned round
    Seats backed_down;  // gave up a claim by leaving the election
    Seats ran;          // for sheriff
    Seats stayed_out;
    Seats tore_badge;
    Seats broke_word; // has voted against his own call
    Seats wild;       // has accused more at once than can be wolves
    Seats exiled;
    Seats shooters;
    Seats slain;      // by day, by a shown wolf
    Seats landslides; // had two thirds of the ballots
    Seats landslides_for_badge;
    Seats spoke; // has said something
    Seats took_view;
    Seats spoke_today;
    Seats discussed;    // has had the floor in today's discussion
    Seats pooled_today; // has given his pool
    Seats had_floor;
    RoleSet claimed_roles;
    Seats shown_wolf; // beyond doubt, to everyone
    Seats shown_good;
    Seats night_dead; // of all nights
    // Died in the night, while a rival for the witch's card lived on. The true one would have taken
    // the false one along.
    Seats poisoned_rivals;
    bool poison_seen;    // some night has had several dead
    uint8_t last_fallen; // the seat exiled or shot by the latest event, if any
    uint8_t last_talker;
    uint8_t planner;                     // has begun to list his checks in this speech
    NightNotes nights[NOTED_NIGHTS + 1]; // from 1; see notes_tonight
    Secrets secrets;
} Notes;

void notes_start(Notes *notes, const Setup *setup, int viewer);
void notes_hear(Notes *notes, const Event *event);

// Whose knowledge a reading of the notes uses.
typedef enum {
    SIGHT_OWN,    // all that the viewer knows
    SIGHT_PUBLIC, // what the table knows, the viewer's own talk included
    SIGHT_COVER,  // what the viewer would know if he were the good player that he claims to be
} Sight;

// Those whom the viewer alone knows, or has good cause to think, that the pack attacked.
Seats notes_secret_victims(const Notes *notes);

// Those of whom one was knifed that night, as far as the viewer can tell.
Seats notes_victims(const Notes *notes, int night);

// How many of `nights` are filled in.
static inline int notes_night_count(const Notes *notes) {
    return notes->view.day < NOTED_NIGHTS ? notes->view.day : NOTED_NIGHTS;
}

// The present night, or by day the one before.
static inline const NightNotes *notes_tonight(const Notes *notes) {
    return &notes->nights[notes_night_count(notes)];
}

// Whether the goals have been tested since the last death, and neither side had met its own.
static inline bool notes_game_goes_on(const Notes *notes) {
    return notes->view.step != STEP_OVER && notes->view.step != STEP_SHOT;
}

static inline Seats notes_table(const Notes *notes) {
    return seats_up_to(notes->view.seat_count);
}

// Those who claim the role that the village follows.
static inline Seats notes_leaders(const Notes *notes) {
    return notes->claimants[notes->deck.leader];
}

static inline Seats notes_seers(const Notes *notes) {
    return notes->claimants[notes->deck.seer];
}

// The living who say that they are wolves.
static inline Seats notes_confessed(const Notes *notes) {
    return notes->claimants[role_plain(SIDE_WOLF)] & notes->view.alive;
}

// Whether, on the first day, nobody has yet done so.
static inline bool notes_await_leader(const Notes *notes) {
    return notes->deck.leader && !notes_leaders(notes) && notes->view.day == 1;
}

// The others who claim what `seat` claims, if only one of them can be it.
static inline Seats notes_rivals(const Notes *notes, int seat) {
    Role claim = (Role)notes->conduct[seat].claim;
    return role_is_contestable(claim) ? notes->claimants[claim] & ~seat_bit(seat) : 0;
}

// Whether the seat's reports still stand: he is no liar, and claims a role that learns sides.
static inline bool notes_reporter(const Notes *notes, int seat) {
    return LORE[notes->conduct[seat].claim].reports && !seats_has(notes->liars, seat);
}

// The one whose check the dead sheriff's badge will be taken to tell, or nobody.
static inline Seats notes_badge_check(const Notes *notes, int seat) {
    const Conduct *conduct = &notes->conduct[seat];
    Seats untold = notes->view.alive & ~conduct_reported(conduct);
    bool died_unheard = !seats_has(notes->spoke_today & ~notes->view.night_dead, seat);
    return died_unheard ? seat_or_nobody(conduct->due) & untold : 0;
}

// Those whom somebody who claims to be the seer has called a wolf.
Seats notes_condemned(const Notes *notes);

// Those against whom the table has more than opinions: a check, a rival claim, a lie or a shown
// card.
Seats notes_marked(const Notes *notes);

// The living who claim a card that another of the living claims.
Seats notes_in_dispute(const Notes *notes);

// Those for whom it has more than opinions: a claim to a god, or such a claimant's check or save.
Seats notes_vouched(const Notes *notes);

// Those who claim a god that nobody else does.
Seats notes_sole_claimants(const Notes *notes);

// Those of the others who may hold the card that the seat claims, and have had no chance to say so.
Seats notes_may_contest(const Notes *notes, int seat);

// The sole claimants for whom there is no such player.
Seats notes_beyond_contest(const Notes *notes);

// Of the gods' cards that only `ignored` have claimed, if anybody, the share that shoot.
float notes_share_of_guns(const Notes *notes, Seats ignored);

// The rivals whom the seat had himself reported good.
static inline Seats notes_cleared_rivals(const Notes *notes, int seat) {
    return notes->conduct[seat].reported_good & notes_rivals(notes, seat);
}

// Those who claimed what the seat claims, and have been caught lying or have backed down.
Seats notes_fallen_rivals(const Notes *notes, int seat);

// Those whom any of `speakers` has suspected or called for today.
Seats notes_accused_today(const Notes *notes, Seats speakers);

// Those who have called for votes on the seat today.
Seats notes_callers(const Notes *notes, int target);

// Those who have put the seat in their pool today.
Seats notes_poolers(const Notes *notes, int target);

// The two seats whose reading the bear's signal of that night gave, if `tamer` was the tamer.
Seats notes_neighbours(const Notes *notes, int night, int tamer);
