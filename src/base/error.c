#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void Error_Format(Error *error, const char *format, ...) {
    Error next; // the arguments may point into the old message
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);
    *error = next;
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
