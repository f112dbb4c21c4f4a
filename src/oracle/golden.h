// Holding a scene against its golden picture, and approving what a failure left.
// A failure leaves NAME.actual.png, NAME.diff.png, and NAME.golden.txt, which says where the golden is.
#pragma once

#include "oracle/suite.h"
#include "scene/shot.h"

#define DEFAULT_OUT_FOLDER "fxref-out"

typedef struct GoldenRun {
    const char *out;
    bool update; // replace goldens that differ
    Overrides overrides;
    Machine machine;
    void (*warn)(const Warnings *warnings); // may be NULL
} GoldenRun;

// Whatever goes wrong is recorded in the case.
void Golden_Run(Suite *suite, Case *test, const GoldenRun *run);

typedef struct Pending {
    const char *name, *golden;
    const char *stem; // of the files in the output folder
} Pending;

typedef struct PendingList {
    Pending *items;
    size_t count;
} PendingList;

// The failures whose pictures are in `out`.
bool Golden_ListPending(Arena *arena, const char *out, PendingList *list, Error *error);
// `name` is a case's name, the end of one, or the path of its scene or golden.
const Pending *Golden_FindPending(Arena *arena, const PendingList *list, const char *name, Error *error);
bool Golden_Approve(const Pending *pending, Error *error);
