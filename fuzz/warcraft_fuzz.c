// Warcraft inputs. The first byte picks the part, '1' to '4'.
#include "puzzle.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0) {
        try_puzzle(&PROBLEMS[1 + (uint8_t)(data[0] - '1') % WARCRAFT_PARTS], data + 1, size - 1);
    }
    return 0;
}
