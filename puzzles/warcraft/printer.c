#include "puzzles/warcraft/printer.h"

#include "base/buffer.h"

void printer_start(Printer *printer, PrinterSink *sink, void *context) {
    printer->sink = sink;
    printer->context = context;
    printer->refused = false;
    printer->length = 0;
}

void printer_add(Printer *printer, const char *text) {
    for (; *text; text++) {
        printer->bytes[printer->length++] = *text;
        if (printer->length >= PRINTER_SIZE) {
            printer_flush(printer);
        }
    }
}

bool printer_flush(Printer *printer) {
    if (printer->sink && !printer->refused && printer->length > 0) {
        printer->refused = !printer->sink(printer->context, printer->bytes, printer->length);
    }
    printer->length = 0;
    return !printer->refused;
}

bool printer_to_buffer(void *buffer, const char *bytes, size_t length) {
    buffer_add_bytes(buffer, bytes, length);
    return true;
}

char *put_long_number(char *at, unsigned number) {
    char *end = at + 3;
    for (unsigned rest = number / 1000; rest > 0; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}
