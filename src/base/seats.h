// Sets of seats as bit masks. Seats count from 1, as players count them; bit N is seat N.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    NO_SEAT = 0,
    MAX_SEATS = 24,
    SEAT_SLOTS = MAX_SEATS + 1, // the length of an array indexed by seat
};

typedef uint32_t Seats;

static inline Seats seat_bit(int seat) {
    return (Seats)1 << seat;
}

// Like seat_bit, but empty for NO_SEAT.
static inline Seats seat_or_nobody(int seat) {
    return seat_bit(seat) & ~seat_bit(NO_SEAT);
}

// Seats 1 to `count`.
static inline Seats seats_up_to(int count) {
    return seat_bit(count + 1) - 2;
}

static inline bool seats_has(Seats seats, int seat) {
    return (seats >> seat) & 1U;
}

static inline bool seats_several(Seats seats) {
    return (seats & (seats - 1)) != 0;
}

// Spelled out because the builtin is a library call on baseline x86-64.
static inline int seats_count(Seats seats) {
    seats -= (seats >> 1) & 0x55555555U;
    seats = (seats & 0x33333333U) + ((seats >> 2) & 0x33333333U);
    return (int)((((seats + (seats >> 4)) & 0x0F0F0F0FU) * 0x01010101U) >> 24);
}

// The lowest seat, or NO_SEAT.
static inline int seats_first(Seats seats) {
    return seats ? __builtin_ctz(seats) : NO_SEAT;
}

// The highest seat, or NO_SEAT.
static inline int seats_last(Seats seats) {
    return seats ? 31 - __builtin_clz(seats) : NO_SEAT;
}

// The seat with `index` lower ones in the set.
static inline int seats_nth(Seats seats, int index) {
    for (; index > 0; index--) {
        seats &= seats - 1;
    }
    return seats_first(seats);
}

// The nearest member going up the ring from `seat`; `seat` itself comes last.
static inline int seats_next_up(Seats seats, int seat) {
    Seats above = seats & ~(seat_bit(seat + 1) - 1);
    return seats_first(above ? above : seats);
}

static inline int seats_next_down(Seats seats, int seat) {
    Seats below = seats & (seat_bit(seat) - 1);
    return seats_last(below ? below : seats);
}

// Lets the compiler object to a wider set.
static inline Seats seats_as_is(Seats seats) {
    return seats;
}

// Runs the statement with `int seat` set to each member, ascending. `set` is read once.
// NOLINTBEGIN(bugprone-macro-parentheses): `seat` is a name being declared
#define FOR_EACH_SEAT(seat, set)                                          \
    for (int seat##_rest = (int)seats_as_is(set), seat = 0;               \
         seat##_rest && (seat = __builtin_ctz((unsigned)seat##_rest), 1); \
         seat##_rest &= seat##_rest - 1)
// NOLINTEND(bugprone-macro-parentheses)
