// Pictures of linear floats.
#pragma once

#include "image/image.h"

typedef struct FloatImage {
    int width, height;
    Vec4 *texels; // by rows, from the top
} FloatImage;

// Clamps to 0..1, and encodes the colours as sRGB.
bool FloatImage_Encode(Arena *arena, const FloatImage *from, Image *image, Error *error);
// Whether that would visibly dim it.
bool FloatImage_IsBrighterThanWhite(const FloatImage *image);
