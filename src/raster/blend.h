// Blending shaded fragments into a tile's RGBA8 colour.
#pragma once

#include "raster/quads.h"
#include "raster/shader.h"

// `quads` and `alive` go with the vectors of `batch`. `srgb` is NULL in gamma space. `channels` is RGB or RGBA.
#define Blend_Batch VARIANT(Blend_Batch)
void Blend_Batch(const RenderState *state, const SrgbTables *srgb, int channels, Fragments batch, const Quad *quads,
                 const vi *alive, uint32_t *colors);
