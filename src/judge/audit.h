// Where correct GPUs may visibly disagree, and why.
#pragma once

#include "raster/range/ranges.h"

typedef struct Finding {
    Cause cause;
    size_t pixels;
    Rect box;
    int x, y; // one of them, for `explain`
} Finding;

typedef struct Audit {
    size_t pixels, undecided;
    size_t at_edges; // of triangles, texels and thresholds: the undecided pixels that belong to no finding
    Finding *findings;
    size_t finding_count;
    Image marked; // the frame, dimmed, with findings in red and edges in blue
} Audit;

bool Audit_Run(const Frame *frame, Machine machine, Arena *arena, Audit *audit, Error *error);
// The name of the stage, or of the pipeline's step.
const char *Finding_Culprit(const Finding *finding, const Frame *frame);
