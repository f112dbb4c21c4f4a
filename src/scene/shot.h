// A scene at one moment, as a frame of draws.
#pragma once

#include "raster/renderer.h"
#include "scene/scene.h"

// It points into its scene, which must outlast it.
typedef struct Shot {
    Arena arena;
    Warnings warnings;
    Frame frame;
    Camera camera;
} Shot;

// Call Shot_Free afterwards, whether it succeeds or not.
bool Shot_Build(Shot *shot, const Scene *scene, const Overrides *overrides, Error *error);
void Shot_Free(Shot *shot);

// Draws into a new image in `arena`.
bool Shot_Render(Shot *shot, Machine machine, Arena *arena, Image *image, Error *error);
