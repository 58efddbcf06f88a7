// Why a move or a piece of talk is refused.
#pragma once

// Catalogue entries: refusal.KEY, with no placeholders.
#define REFUSALS(ROW)                       \
    ROW(GAME_OVER, "game_over")             \
    ROW(NO_DECISION, "no_decision")         \
    ROW(OTHER_DECISION, "other_decision")   \
    ROW(BAD_ARGUMENT, "bad_argument")       \
    ROW(COMPULSORY, "compulsory")           \
    ROW(NO_SUCH_SEAT, "no_such_seat")       \
    ROW(DEAD, "dead")                       \
    ROW(SELF, "self")                       \
    ROW(SAME_SEAT, "same_seat")             \
    ROW(REPEAT, "repeat")                   \
    ROW(NAMED_BEFORE, "named_before")       \
    ROW(PACKMATE, "packmate")               \
    ROW(UNKNIFABLE, "unknifable")           \
    ROW(POTION_SPENT, "potion_spent")       \
    ROW(SPENT, "spent")                     \
    ROW(ALONE_IN_PACK, "alone_in_pack")     \
    ROW(OUTSIDE_PACK, "outside_pack")       \
    ROW(ONE_POTION, "one_potion")           \
    ROW(NOT_THE_VICTIM, "not_the_victim")   \
    ROW(SELF_SAVE, "self_save")             \
    ROW(NOT_A_SPARE, "not_a_spare")         \
    ROW(MUST_TAKE_WOLF, "must_take_wolf")   \
    ROW(NOT_A_CANDIDATE, "not_a_candidate") \
    ROW(NOT_TIED, "not_tied")               \
    ROW(FLIPPED, "flipped")                 \
    ROW(NO_FLOOR, "no_floor")

typedef enum {
    ACCEPTED,
#define ROW(name, key) REFUSED_##name,
    REFUSALS(ROW) REFUSAL_COUNT
#undef ROW
} Refusal;

// The whole catalogue key, such as "refusal.dead".
const char *refusal_key(Refusal refusal);
