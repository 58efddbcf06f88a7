#include "http/standings.h"

#include "base/memory.h"
#include "room/standings.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MAX_WAITING_STANDINGS = 64 // a whole room may look at once
};

typedef struct {
    Errand errand;
    HttpRequest request;
    const Store *store; // the loop's
    StandingsPermit permit;
    Buffer json;
    Denial denial;
} StandingsErrand;

static void count(Errand *errand) {
    StandingsErrand *order = (StandingsErrand *)errand;
    Store *store = store_open_beside(order->store, &order->denial.error);
    if (!store || !standings_answer(&order->json, &order->permit, store, &order->denial.error)) {
        order->denial.kind = DENIED_REFUSED;
    }
    store_close(store);
}

static void send_answer(Errand *errand) {
    StandingsErrand *order = (StandingsErrand *)errand;
    request_end_hold(&order->request);
    if (order->json.length > 0) {
        reply_bytes(&order->request, "application/json", order->json.data, order->json.length);
    } else {
        reply_denial(&order->request, &order->denial);
    }
    buffer_free(&order->json);
    free(order->permit.games);
    free(order);
}

bool standings_serve(const Room *room, const Member *member, const HttpRequest *request,
                     Errands *errands, Denial *denial) {
    if (errands_count(errands) == MAX_WAITING_STANDINGS) {
        return deny_too_fast(denial, "server.too_fast", REQUEST_RATE);
    }
    StandingsPermit permit = {.lang = request->lang,
                              .most = (int)request_query_number(request, "most", INT_MAX)};
    for (StandingsOrder order = 0; order < ORDER_COUNT; order++) {
        permit.order = request_query_is(request, "by", ORDER_KEYS[order]) ? order : permit.order;
    }
    bool wants_club = request_query_is(request, "scope", SHARING_KEYS[SHARE_CLUB]);
    if (!standings_permit(&permit, room, member, wants_club, denial)) {
        return false;
    }
    StandingsErrand *order = memory_new(1, sizeof *order);
    *order = (StandingsErrand){
        {count, send_answer, NULL}, *request, room->services->table.store, .permit = permit};
    request_hold(request);
    errands_add(errands, &order->errand);
    return true;
}
