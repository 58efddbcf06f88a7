#include "browser/call.h"

#include "json/writer.h"

#include <locale.h>

bool call_fail(PageCall *call, const Error *error) {
    call->denial.error = *error;
    return deny_as(&call->denial, DENIED_REFUSED);
}

bool call_allows_size(PageCall *call, size_t size, size_t most) {
    return size <= most || deny(&call->denial, DENIED_REFUSED, "page.too_big",
                                ARGS(NUMBER_ARG("kilobytes", most / 1000)));
}

Source *call_open_records(PageCall *call) {
    enum {
        MOST_RECORD_BYTES = 8 * 1000 * 1000
    };
    if (!call_allows_size(call, call->size, MOST_RECORD_BYTES)) {
        return NULL;
    }
    setlocale(LC_CTYPE, "C.UTF-8"); // or wasi-libc's iconv garbles all that is not ASCII
    return source_from_memory(call->bytes, call->size, ENCODING_AUTO);
}

void call_write_fault(PageCall *call, const Error *fault) {
    Buffer message = {0};
    catalog_format_error(&message, call->petition.lang, fault);
    write_json(call->answer, "{'line':%d,'message':%t}", (int)fault->line, &message);
}
