// Failures that wait to be approved. Each leaves NAME.actual.png, NAME.diff.png, and NAME.golden.txt, which says where
// the golden is and, after a zero byte, which run it failed in.
#pragma once

#include "suite/suite.h"

#define DEFAULT_OUT_FOLDER "fxref-out"
#define ACTUAL ".actual.png"
#define DIFF ".diff.png"
#define STALE "stale"

// `stem` is NAME with its folder. Runs have the same `signature` if they differ only in their shard.
bool Pending_Record(Arena *arena, const char *stem, const char *golden, const char *signature, Error *error);
void Pending_Remove(const char *stem);
// Removes what earlier runs left for these goldens under any name, which depends on the path that was typed.
// What runs of another signature left for other goldens becomes stale.
bool Pending_Forget(Suite *suite, const char *out, const char *signature, Error *error);

typedef struct Pending {
    const char *name, *golden;
    const char *stem;      // of the files in the output folder
    const char *signature; // STALE if another run has come since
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
