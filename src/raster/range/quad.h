// What a triangle may do to the samples of the quads that it may cover.
#pragma once

#include "raster/range/tile.h"

// `rect` is within one tile.
void RangeTriangle_Draw(const RangeDrawing *drawing, const RangeJob *job, const RangeTriangle *triangle, Rect rect,
                        TileScratch *scratch);
