// Draws frames of one size. It keeps memory from one frame to the next, but no results.
#pragma once

#include "raster/frame.h"
#include "raster/target.h"

typedef struct Renderer Renderer;

typedef struct RendererSettings {
    int width, height;
    Machine machine;
    int slice_triangles; // 0 for the most; tests make it small, so that small draws take every path
} RendererSettings;

Renderer *Renderer_Create(RendererSettings settings, Error *error);
void Renderer_Destroy(Renderer *renderer);

// The picture belongs to the renderer, and lasts until its next frame. NULL on failure.
const Image *Renderer_Draw(Renderer *renderer, const Frame *frame, Error *error);

// The colour, depth and stencil that the last frame left.
const Target *Renderer_Target(const Renderer *renderer);
// With the defaults filled in.
Machine Renderer_Machine(const Renderer *renderer);

// Draws one frame into a new image in `arena`.
bool Frame_Render(const Frame *frame, Machine machine, Arena *arena, Image *image, Error *error);
