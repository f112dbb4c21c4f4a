// An animated PNG that loops. Viewers that do not know the format show its first frame.
#pragma once

#include "base/file.h"
#include "image/image.h"

// Starts zeroed but for these three.
typedef struct Apng {
    Arena *arena;
    int frame_count;
    double fps;
    Bytes *chunks;
    size_t chunk_count, size;
    uint32_t sequence;
} Apng;

// All frames have one size.
bool Apng_Add(Apng *apng, const Image *frame, Error *error);
// Whole or not at all.
bool Apng_Write(const Apng *apng, const char *path, Error *error);
