// Reading a copy of a float target. It has one level, whose `floats` are in rows from the top.
// For ranges, `upper` has the upper ends, and each has one more texel: the end of all the others together.
#pragma once

#include "raster/sample.h"

#define Texture_SampleFloats VARIANT(Texture_SampleFloats)
void Texture_SampleFloats(const Texture *texture, const Sampling *sampling);

static inline int Wrap_Index(Wrap wrap, int index, int size) {
    if (index >= 0 && index < size)
        return index;
    if (wrap == WRAP_REPEAT)
        return (index % size + size) % size;
    if (wrap != WRAP_CLAMP && index < 0)
        index = -1 - index;
    if (wrap == WRAP_MIRROR)
        return MIN(index % (2 * size), 2 * size - 1 - index % (2 * size));
    return CLAMP(index, 0, size - 1);
}

// Where `floats` has texel (x, y), with y counting up from the bottom.
static inline ptrdiff_t Texture_FloatIndex(const Texture *texture, const Sampler *sampler, int x, int y) {
    const int width = (int)texture->levels->width, height = (int)texture->levels->height;
    return (ptrdiff_t)(height - 1 - Wrap_Index(sampler->wrap[1], y, height)) * width +
           Wrap_Index(sampler->wrap[0], x, width);
}
