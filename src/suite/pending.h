// Failures that wait to be approved. Each leaves NAME.actual.png, NAME.diff.png, and NAME.golden.txt, which says where
// the golden is.
#pragma once

#include "suite/suite.h"

#define DEFAULT_OUT_FOLDER "fxref-out"
#define ACTUAL ".actual.png"
#define DIFF ".diff.png"

// `stem` is NAME with its folder.
bool Pending_Record(Arena *arena, const char *stem, const char *golden, Error *error);
void Pending_Remove(const char *stem);
// Removes what earlier runs left for these goldens under any name, which depends on the path that was typed.
bool Pending_Forget(Suite *suite, const char *out, Error *error);

typedef struct Pending {
    const char *name, *golden;
    const char *stem; // of the files in the output folder
} Pending;

typedef struct PendingList {
    Pending *items;
    size_t count;
} PendingList;

// The failures whose pictures are in `out`.
bool Pending_List(Arena *arena, const char *out, PendingList *list, Error *error);
// `name` is a case's name, the end of one, or the path of its scene or golden.
const Pending *Pending_Find(Arena *arena, const PendingList *list, const char *name, Error *error);
bool Pending_Approve(const Pending *pending, Error *error);
