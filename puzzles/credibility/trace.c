#include "puzzles/credibility/trace.h"

#include <stdarg.h>
#include <stdio.h>

static void end_line(Buffer *trace) {
    size_t length = trace->length;
    while (trace->data[length - 1] == ' ') {
        length--;
    }
    buffer_truncate(trace, length);
    buffer_add_char(trace, '\n');
}

void trace_phase(Buffer *trace, const char *phase, int number, bool opens_log) {
    if (trace) {
        buffer_printf(trace, "%s=== %s %d ===\n", opens_log ? "" : "\n", phase, number);
    }
}

void trace_step(Buffer *trace, const char *step, const char *format, ...) {
    char outcome[48];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outcome, sizeof outcome, format, arguments);
    va_end(arguments);
    buffer_printf(trace, "%-32s%s", step, outcome);
    end_line(trace);
}

void trace_table(Buffer *trace, const Batch *now, const Lanes gone[DEAL_SEATS]) {
    CardDeal deal = batch_get(now, 0);
    buffer_add(trace, "        [ 0][ 1][ 2][ 3][ 4][ 5][ 6][ 7][ 8][ 9][10][11]\n[P] =  ");
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        buffer_add(trace, "   ");
        buffer_add_bytes(trace, gone[seat][0] ? " " : deal_card_name(deal.card[seat]), 1);
    }
    end_line(trace);
    buffer_add(trace, "[C] =  ");
    for (int seat = 0; seat < DEAL_SEATS; seat++) {
        buffer_printf(trace, "%4d", deal.credibility[seat]);
    }
    end_line(trace);
}
