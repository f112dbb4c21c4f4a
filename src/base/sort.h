// A stable sort by a float key, in time proportional to the count.
#pragma once

#include "base/arena.h"

// The indices 0..count - 1 from the least key to the greatest; equal keys keep their order, and NaN comes last.
// NULL if memory runs out.
uint32_t *Sort_ByKey(Arena *arena, const float *keys, size_t count);
