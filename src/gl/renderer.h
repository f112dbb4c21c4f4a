// Draws a frame with OpenGL.
#pragma once

#include "gl/twins.h"
#include "image/float_image.h"
#include "raster/frame.h"

typedef struct GlRenderer GlRenderer;

// Compiles the shaders and fills the buffers, so the frame must not have been culled yet. NULL on failure.
GlRenderer *GlRenderer_Create(const Frame *frame, const Twins *twins, Arena *arena, Error *error);
// Draws that frame, and returns when its pixels are finished.
bool GlRenderer_Draw(GlRenderer *renderer, Error *error);
bool GlRenderer_Read(const GlRenderer *renderer, Arena *arena, Image *image, Error *error);
bool GlRenderer_ReadFloats(const GlRenderer *renderer, Arena *arena, FloatImage *floats, Error *error);
// What the driver calls itself.
const char *GlRenderer_Name(void);
