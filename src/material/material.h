// What a surface is drawn with, and the draws that this makes of a piece of geometry.
#pragma once

#include "shaderlab/prepare.h"
#include "stages/chain.h"

// A user's shader, or else render state and stages.
typedef struct Material {
    RenderState state;
    Chain chain;
    const LabMaterial *lab;
} Material;

enum { PREPARED_BUCKETS = 256 };

// Something that was left out of a frame. It has no name if nothing was.
typedef struct Dropped {
    const char *name, *reason;
} Dropped;

// Starts with its first two fields, and otherwise zeroed.
typedef struct FrameBuilder {
    Frame *frame;
    Preparation with;
    struct KnownMaterial *known[PREPARED_BUCKETS];
    Dropped dropped; // the last
} FrameBuilder;

// Adds the geometry to the frame once for each of the material's passes. `usage.instances` is filled in from the draw.
bool FrameBuilder_Add(FrameBuilder *builder, const Material *material, Draw draw, Usage usage);
