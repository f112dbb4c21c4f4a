// The first picture of a TIFF file, through libtiff.
#pragma once

#include <string.h>

#include "base/file.h"
#include "image/image.h"

static inline bool Tiff_IsOne(Bytes file) {
    return file.size >= 4 && (memcmp(file.data, "II*\0", 4) == 0 || memcmp(file.data, "MM\0*", 4) == 0);
}

bool Tiff_Decode(Arena *arena, Bytes file, Image *image, Error *error);
