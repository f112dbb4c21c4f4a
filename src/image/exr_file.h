// The first part of an OpenEXR file, through that project's C library.
#pragma once

#include <string.h>

#include "base/file.h"
#include "image/image.h"

static inline bool Exr_IsOne(Bytes file) {
    return file.size >= 4 && memcmp(file.data, "v/1\1", 4) == 0;
}

// Its linear colours are clamped to 0..1 and encoded as sRGB. Sets `is_clipped` if one was brighter than white.
bool Exr_Decode(Arena *arena, Bytes file, Image *image, bool *is_clipped, Error *error);
