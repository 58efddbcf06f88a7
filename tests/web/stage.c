// The server for browser tests that need known cards, or the default clocks at a higher speed.
// stage DATA PORT HOST SPEED SEED [ROLE...]: the roles by seat, then any spare cards.
#include "http/server.h"
#include "record/words.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_ROLE = 6
};

// These are global because the server's hooks take no other argument.
static Millis speed;
static uint64_t seed;
static Role cards[MAX_SEATS + SPARE_CARDS];
static int card_count;

static Millis fast_clock(void) {
    return clock_now_ms() * speed;
}

static void rig(TableConfig *config) {
    static Deal deal;
    int seats = setup_seat_count(&config->board.setup);
    seed++;
    config->seed = &seed;
    deal = (Deal){.rules = config->board.setup.rules, .seat_count = (uint8_t)seats};
    for (int i = 0; i < card_count && i < seats + SPARE_CARDS; i++) {
        *(i < seats ? &deal.role[i + 1] : &deal.spare[i - seats]) = (uint8_t)cards[i];
    }
    config->deal = card_count ? &deal : NULL;
}

int main(int count, char **arguments) {
    Error error = {.key = "usage"};
    bool understood = count >= FIRST_ROLE && count - FIRST_ROLE <= MAX_SEATS + SPARE_CARDS;
    for (int i = FIRST_ROLE; understood && i < count; i++) {
        understood = role_parse(arguments[i], &cards[card_count++], &error);
    }
    Store *store = understood ? store_open(arguments[1], &error) : NULL;
    Server *server = NULL;
    if (store) {
        speed = strtol(arguments[4], NULL, 10);
        seed = strtoull(arguments[5], NULL, 10);
        server = server_open(&(ServerOptions){.store = store,
                                              .host = "127.0.0.1",
                                              .port = (int)strtol(arguments[2], NULL, 10),
                                              .allowed_hosts = (const char *[]){arguments[3], NULL},
                                              .clock = fast_clock,
                                              .rig = rig},
                             &error);
    }
    if (!server) {
        fprintf(stderr, "stage: %s\n", error.key);
        store_close(store);
        return 1;
    }
    interrupt_ignore_closed_pipes();
    printf("http://127.0.0.1:%d/\n", server_port(server));
    fflush(stdout);
    for (;;) { // the server's own wait would last `speed` times too long
        server_step(server, false);
        if (!server_is_thinking(server)) {
            clock_sleep_ms(1);
        }
    }
}
