#include "base/rate.h"

#include <math.h>

Rate rate_of(uint64_t hits, uint64_t trials) {
    if (trials == 0) {
        return (Rate){0, 0, 1};
    }
    const double z = 1.959963984540054;
    double count = (double)trials;
    double value = (double)hits / count;
    double prior = z * z / count;
    double centre = (value + prior / 2) / (1 + prior);
    double reach = z * sqrt((value * (1 - value) + prior / 4) / count) / (1 + prior);
    return (Rate){value, hits == 0 ? 0 : centre - reach, hits == trials ? 1 : centre + reach};
}
