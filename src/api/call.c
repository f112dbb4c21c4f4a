#include "api/call.h"

#include <stdio.h>

const char *fxref_version(void) {
    return FXREF_VERSION;
}

bool Reserved_AreZero(void *const reserved[4], Error *error) {
    return !(reserved[0] || reserved[1] || reserved[2] || reserved[3]) || Error_Set(error, "'reserved' must be zero");
}

Call Call_Begin(void) {
    return (Call){.callers = FloatMode_Enter()};
}

bool Call_End(Call *call, bool ok, fxref_error *error) {
    if (!ok && error) {
        *error = (fxref_error){.out_of_memory = call->error.kind == ERROR_OUT_OF_MEMORY};
        snprintf(error->message, sizeof error->message, "%s", call->error.message);
    }
    Arena_Free(&call->scratch);
    FloatMode_Leave(&call->callers);
    return ok;
}
