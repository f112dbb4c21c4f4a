// Things that are slow to load, kept under a key so that each is loaded once. Any thread may ask.
#pragma once

#include <stdatomic.h>

#include "base/error.h"

// Starts zeroed.
typedef struct Shelf {
    struct Shelved *first;
    atomic_size_t bytes; // for loaders to add to
} Shelf;

// Gives something in `arena`, or NULL on failure.
typedef const void *Loader(void *context, Arena *arena, Error *error);

bool Shelf_Has(Shelf *shelf, const char *key);
// It lasts as long as the shelf. A failure is not kept.
const void *Shelf_Get(Shelf *shelf, const char *key, Loader *load, void *context, Error *error);
void Shelf_Free(Shelf *shelf);
