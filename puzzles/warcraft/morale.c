#include "puzzles/warcraft/morale.h"

#include <float.h>
#include <math.h>
#include <stdint.h>

int morale_hundredths(double morale, MoraleRounding rounding) {
    if (morale < 0.004) { // which also keeps the shifts below under 64
        return 0;
    }
    // The double is exactly `digits` / 2^`shift`, and 100 times 53 bits still fit in 64.
    int exponent = 0;
    uint64_t digits = (uint64_t)(frexp(morale, &exponent) * 0x1p53);
    int shift = DBL_MANT_DIG - exponent;
    uint64_t hundredths = digits * 100 >> shift;
    uint64_t rest = digits * 100 - (hundredths << shift);
    uint64_t half = (uint64_t)1 << (shift - 1);
    bool tie_goes_up = rounding == MORALE_WINDOWS || hundredths % 2 == 1;
    return (int)hundredths + (rest > half || (rest == half && tie_goes_up));
}
