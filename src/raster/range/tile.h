// A job's triangles in one tile of the range target.
#pragma once

#include "raster/range/pixel.h"
#include "raster/range/triangle.h"
#include "raster/target.h"

typedef struct RangeDrawing {
    const Frame *frame;
    const SrgbTables *srgb; // NULL in gamma space
    RangePixel *pixels;
    Cause *causes;     // may be NULL
    RangeWatch *watch; // likewise
} RangeDrawing;

// A pixel on an edge, as it was before the triangle on one side and as that triangle would leave it.
typedef struct Seam {
    uint64_t from, to; // the edge, running clockwise
    uint64_t visit;
    uint32_t depth_name;
    RangePixel before, drawn;
} Seam;

// A thread's own. Starts zeroed.
typedef struct TileScratch {
    uint64_t visit; // counts the calls below
    Seam seams[TILE_SIZE * TILE_SIZE];
    real *workspace;
} TileScratch;

void RangeTile_Draw(const RangeDrawing *drawing, const RangeJob *job, Rect tile, TileScratch *scratch);
