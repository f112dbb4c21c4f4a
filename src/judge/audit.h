// Where correct GPUs may visibly disagree, and why.
#pragma once

#include "raster/range/ranges.h"
#include "scene/shot.h"

typedef struct Finding {
    Cause cause;
    size_t pixels;
    Rect box;
    int x, y; // one of them, for `explain`
} Finding;

// A picture that changes when the scene is drawn in another way that should not matter.
typedef enum Way { WAY_API, WAY_MODEL, WAY_COUNT } Way;

typedef struct Change {
    Finding where;       // it has no pixels if the picture stays the same
    const char *failure; // why the scene cannot be drawn that way, or NULL
} Change;

typedef struct Audit {
    size_t pixels, undecided;
    size_t at_edges; // of triangles, texels and thresholds: the undecided pixels that belong to no finding
    Finding *findings;
    size_t finding_count;
    Change changes[WAY_COUNT];
    Image marked; // the frame, dimmed, with findings in red and edges in blue
} Audit;

// `shot` is the scene's with these overrides.
bool Audit_Run(const Scene *scene, const Overrides *overrides, const Shot *shot, Machine machine, Arena *arena,
               Audit *audit, Error *error);

// Where the picture changes in that way, or all of it if it cannot be drawn so. False if there is nothing to say.
bool Audit_FindChange(const Audit *audit, Way way, const Frame *frame, Finding *where);
