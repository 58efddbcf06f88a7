// All that the engine has of the world: what the page's worker gives it (web/js/app/engine.js).
// cmake/Wasm.cmake lets the linker leave just these undefined.
#pragma once

#include <stdint.h>

double page_now(void);               // in milliseconds; never goes back
double page_date(void);              // in seconds since 1970
double page_local_date(double date); // the same moment by this device's clock

// Exactly uniform in [0, bound).
uint32_t page_draw(uint32_t bound);

// A message of the room's stream, to be shown once this call's writes are stored.
void page_deliver(const char *message);

// The shelf holds texts by key. All that one call writes is stored, or none of it.
char *page_shelf_get(const char *key); // for `free`; NULL if there is none
void page_shelf_put(const char *key, const char *text);
void page_shelf_append(const char *key, const char *text);
