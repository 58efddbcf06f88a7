// Board files: one that is accepted can be dealt, and is written back as the same board.
#include "fuzz.h"

#include "match/dealer.h"
#include "record/board.h"

#include <string.h>

static bool read_board(const void *bytes, size_t size, Board *board, Error *error) {
    Source *source = source_from_memory(bytes, size, ENCODING_AUTO);
    bool accepted = board_read(source, board, error);
    source_free(source);
    return accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Board board;
    Error error;
    if (!read_board(data, size, &board, &error)) {
        require_explained(&error);
        return 0;
    }
    Deal deal;
    dealer_deal_seeded(&deal, &board.setup, &(Rng){size});
    REQUIRE(deal_check(&deal, &error));

    Buffer text = {0};
    Board again;
    board_write(&text, &board);
    REQUIRE(read_board(text.data, text.length, &again, &error));
    REQUIRE(memcmp(&again.setup, &board.setup, sizeof board.setup) == 0);
    buffer_free(&text);
    return 0;
}
