// GrabPass: a copy of the target that stages can sample.
#pragma once

#include "raster/target.h"
#include "raster/texture.h"

// A zeroed Grab has no memory yet.
typedef struct Grab {
    Texture *texture;
    uint32_t *copied; // each tile's `changes` when it was last copied
} Grab;

// Readies the grab for its first use in a frame. False if memory runs out.
bool Grab_Begin(Grab *grab, Arena *arena, const Target *target, const SrgbTables *srgb);
// Copies the tile if it has changed. Threads may copy different tiles at once.
void Grab_CopyTile(Grab *grab, const Target *target, int tile);
