#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

static void describe(Error *error, ErrorKind kind, const char *format, va_list arguments) {
    Error next = {.kind = kind}; // the arguments may point into the old message
    vsnprintf(next.message, sizeof next.message, format, arguments);
    *error = next;
}

void Error_Format(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, ERROR_BAD_INPUT, format, arguments);
    va_end(arguments);
}

bool Error_Reword(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    describe(error, error->kind, format, arguments);
    va_end(arguments);
    return false;
}

bool Warnings_Add(Warnings *warnings, Arena *arena, const char *place, const char *message) {
    if (warnings->count < MAX_WARNINGS) {
        warnings->messages[warnings->count] = Arena_Format(arena, "%s: warning: %s", place, message);
        if (!warnings->messages[warnings->count])
            return false;
    }
    warnings->count++;
    return true;
}
