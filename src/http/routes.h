// The API's routes: from an HTTP request to a petition, and from its answer to a reply.
#pragma once

#include "http/links.h"
#include "http/workers.h"

// An answer that waits for its change to be saved.
typedef struct {
    HttpRequest request;
    json_t *answer;
} Receipt;

typedef struct {
    Hall hall;
    struct event *wake; // calls routes_flush
    Listening listening;
    const char *const *allowed_hosts;
    Buffer catalogs[LANG_COUNT]; // each made when it is first asked for
    Workers workers;
    Receipt *receipts;
    size_t receipt_count;
    size_t receipt_capacity;
} Site;

// Answers the request, at once or later.
void routes_answer(Site *site, const HttpRequest *request);

// Flushes the hall, and sends the answers that waited for that.
void routes_flush(Site *site);
