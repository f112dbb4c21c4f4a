#include "api/call.h"

#include <stdio.h>

const char *fxref_version(void) {
    return FXREF_VERSION;
}

Call Call_Begin(void) {
    return (Call){.callers = FloatMode_Enter()};
}

bool Call_End(Call *call, bool ok, fxref_error *error) {
    if (!ok && error)
        snprintf(error->message, sizeof error->message, "%s", call->error.message);
    Arena_Free(&call->scratch);
    FloatMode_Leave(&call->callers);
    return ok;
}
