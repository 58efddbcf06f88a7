#include "rules/move.h"

const VerbInfo VERBS[VERB_COUNT] = {
#define VERB_SPELT(name, key, word, shape) {key, word, SHAPE_##shape},
#include "rules/roster.inc"
};

const char *shape_key(Shape shape) {
#define KEY(name, key, ...) key,
    static const char *const KEYS[] = {SHAPES(KEY)};
    return KEYS[shape];
}

int shape_seat_count(Shape shape) {
#define SEATS(name, key, fewest, most) most,
    static const uint8_t COUNTS[] = {SHAPES(SEATS)};
    return COUNTS[shape];
}

int shape_fewest_seats(Shape shape) {
#define FEWEST(name, key, fewest, most) fewest,
    static const uint8_t COUNTS[] = {SHAPES(FEWEST)};
    return COUNTS[shape];
}
