// The list of stages. A new one is a line here.
#pragma once

#include "raster/stage.h"

#define EVERY_STAGE(X)                                                                                                 \
    X(tile)                                                                                                            \
    X(sample)                                                                                                          \
    X(refraction)                                                                                                      \
    X(tint)                                                                                                            \
    X(alpha_clip)

#define DECLARE_STAGE(id) extern const StageType id##_stage;
EVERY_STAGE(DECLARE_STAGE)

// In step with each other, and ended by NULL.
extern const StageType *const STAGE_TYPES[];
extern const char *const STAGE_NAMES[];

// Appends the `tint` that a list without one gets. There must be room for it.
void Stages_Finish(Stage *stages, int *count);
