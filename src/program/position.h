// Places in shader source.
#pragma once

#include "base/error.h"

typedef struct Position {
    const struct SourceFile *file; // NULL if there is no place
    int line, column;
} Position;

typedef struct SourceFile {
    const char *path;
    bool is_library; // ours, or found through an include path: not a file that the user would mend
    Position included_from;
} SourceFile;

// The position itself, or else the user's own #include that leads to it.
static inline Position Position_InUsersFile(Position at) {
    while (at.file->is_library && at.file->included_from.file)
        at = at.file->included_from;
    return at;
}

#define POSITION "%s:%d:%d"
#define POSITION_OF(at) (at).file->path, (at).line, (at).column
