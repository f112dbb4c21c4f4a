// Holding a scene against its golden picture.
#pragma once

#include "scene/shot.h"
#include "suite/suite.h"

typedef struct GoldenRun {
    const char *out;
    bool update; // replace goldens that differ
    Overrides overrides;
    Machine machine;
    ShaderStore *shaders;                            // for the whole run
    const char *signature;                           // see pending.h
    void (*report)(const Case *test, void *context); // for each case that has run, in the suite's order
    void *context;
} GoldenRun;

// Whatever goes wrong is recorded in its case. `machine` must be resolved.
void Golden_Run(Suite *suite, const GoldenRun *run);
