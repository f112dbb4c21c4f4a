// What a surface is drawn with, and the draws that this makes of a piece of geometry.
#pragma once

#include "stages/chain.h"

typedef struct Material {
    RenderState state;
    Chain chain;
} Material;

// Adds the geometry to the frame with the material's state and shader. False if memory runs out.
static inline bool Material_AddDraws(const Material *material, Draw draw, Frame *frame, Arena *arena) {
    draw.state = &material->state;
    draw.shader = &material->chain.shader;
    return Frame_Add(frame, arena, &draw);
}
