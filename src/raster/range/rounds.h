// A frame's passes on ranges.
#pragma once

#include "raster/range/ranges.h"

// The tiles that are worked out. To a shader that reads a copy, the others hold zeros or else anything.
typedef struct Region {
    Rect tiles;
    bool has_anything_around;
} Region;

typedef struct RangeRounds {
    bool (*run)(const Frame *frame, RangeSettings settings, Region region, Arena *arena, Ranges *ranges, Error *error);
} RangeRounds;

extern const RangeRounds RANGE_VARIANTS(range_rounds);
