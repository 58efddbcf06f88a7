// All that sets the kinds of bot apart. They share the rest, and none of this depends on the board.
// "How often" is a chance, from 0 to 1.
#pragma once

typedef struct {
    const float *weights; // of the cues; NULL to go by the table's conventions

    // In talk. The first three are ratios to the suspicion of a seat of whom nothing is known.
    float trusts_below;
    float suspects_above;
    float urges_above;
    float sides_below;   // the suspicion of a claimant whom it will say that it believes
    float runs;          // how often, for sheriff with nothing to claim
    float says_villager; // how often, unasked
    float god_says_villager;
    float pressing_calls; // so many calls for its exile make it claim
    float tells_news;     // how often a god comes out on having killed or cleared somebody

    // In the village's choices.
    float herd;         // what a seat gains in guilt if the whole table calls for it
    float own_word;     // and by its own call
    float constancy;    // the log odds by which it favours the claimant whom it has backed
    float caution;      // how far the fear of losing a god counts
    float guards_first; // how often, on the first night, where no antidote could clash
    float patience;     // the share of a sure hit that an unspent weapon is worth
    float curiosity;    // 0 checks anybody; more checks where a wolf is likely but not sure

    // As a wolf.
    float lies_low;     // how often the pack leaves the seer uncontested
    float charges;      // how often a member openly backs its claimant
    float baits;        // how often the first knife is on one of its own, to draw the antidote
    float frames_first; // how often a false seer's first check is a wolf
    float frames_later;
    float flatters;  // how often he clears a good player rather than a packmate
    float covers;    // how often a cornered wolf claims a god
    float loyalty;   // the log odds by which it favours each packmate in what it says
    float spares;    // what a packmate loses in guilt when it picks whom to call or vote for
    float pack_herd; // as `herd`
    float blocs;     // how often it votes with the pack, when it has promised nothing; at 0, never
    float explodes;  // how often, when today's vote is lost
    float explodes_early; // how often, when the election is lost
    float backs_down;     // or else withdraws
    float dodges;         // how often the knife passes over one who is likely to be shielded

    // What makes a victim, in like units.
    float progress; // a death that wins the game
    float known_god;
    float hidden_god;
    float believed_seer;
    float looks_guilty; // against: the table may exile him
    float distrusted;
    float exposes_mate; // against: his death would show which of two claims was false
} PlayStyle;

extern const PlayStyle CASUAL_STYLE;
extern const PlayStyle CLUB_STYLE;
extern const PlayStyle EXPERT_STYLE;
