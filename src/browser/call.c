#include "browser/call.h"

bool call_fail(PageCall *call, const Error *error) {
    call->denial.error = *error;
    return deny_as(&call->denial, DENIED_REFUSED);
}

bool call_allows_size(PageCall *call, size_t size, size_t most) {
    return size <= most || deny(&call->denial, DENIED_REFUSED, "page.too_big",
                                ARGS(NUMBER_ARG("kilobytes", most / 1000)));
}
