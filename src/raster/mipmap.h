// Making each mip level from the one before.
#pragma once

#include "image/image.h"

static inline int Mipmap_Half(int side) {
    return MAX(side / 2, 1);
}

// Replaces `level` by the next: area-weighted means, of decoded values if `srgb` is given. False if memory runs out.
bool Mipmap_Reduce(Arena *arena, Image *level, const SrgbTables *srgb);
