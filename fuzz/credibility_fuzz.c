// Deals of the credibility game, in any form.
#include "puzzle.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_puzzle(&PROBLEMS[CREDIBILITY_GAME], data, size);
    return 0;
}
