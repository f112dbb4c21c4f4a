#include "base/shelf.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct Shelved {
    pthread_mutex_t loading; // its own, so that different things load at once
    Arena arena;
    const void *value;
    struct Shelved *next;
    char key[];
} Shelved;

static Shelved *find(Shelf *shelf, const char *key, bool adds) {
    Shelved *item;
#pragma omp critical(shelf)
    {
        for (item = shelf->first; item && strcmp(item->key, key) != 0;)
            item = item->next;
        if (!item && adds && (item = malloc(sizeof *item + strlen(key) + 1))) {
            *item = (Shelved){.loading = PTHREAD_MUTEX_INITIALIZER, .next = shelf->first};
            memcpy(item->key, key, strlen(key) + 1);
            shelf->first = item;
        }
    }
    return item;
}

bool Shelf_Has(Shelf *shelf, const char *key) {
    return find(shelf, key, false);
}

const void *Shelf_Get(Shelf *shelf, const char *key, Loader *load, void *context, Error *error) {
    Shelved *item = find(shelf, key, true);
    if (!item) {
        (void)Error_OutOfMemory(error);
        return NULL;
    }
    pthread_mutex_lock(&item->loading);
    const void *value = item->value = item->value ? item->value : load(context, &item->arena, error);
    if (!value)
        Arena_Free(&item->arena);
    pthread_mutex_unlock(&item->loading);
    return value;
}

void Shelf_Free(Shelf *shelf) {
    for (Shelved *item; (item = shelf->first);) {
        shelf->first = item->next;
        Arena_Free(&item->arena);
        free(item);
    }
}
