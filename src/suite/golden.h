// Holding a scene against its golden picture.
#pragma once

#include "scene/shot.h"
#include "suite/suite.h"

typedef struct GoldenRun {
    const char *out;
    bool update; // replace goldens that differ
    Overrides overrides;
    Machine machine;
    ShaderStore *shaders;                   // for the whole run
    void (*warn)(const Warnings *warnings); // may be NULL
    const char *signature;                  // see pending.h
} GoldenRun;

// Whatever goes wrong is recorded in the case.
void Golden_Run(Suite *suite, Case *test, const GoldenRun *run);
