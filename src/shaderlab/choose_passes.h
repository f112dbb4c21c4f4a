// Which of a shader's passes a pipeline draws.
#pragma once

#include "shaderlab/environment.h"

enum { MAX_DRAWN_PASSES = 64 };

typedef struct ChosenPasses {
    const LabPass *passes[MAX_DRAWN_PASSES]; // programs and grabs, in order
    int count;
    int queue;
} ChosenPasses;

// Fails for a surface, fixed-function or GLSL shader.
bool Passes_Choose(const LabShader *shader, const Environment *environment, ChosenPasses *chosen, Error *error);

// Whether the pass's LightMode is one of `modes`, which are divided by bars. None counts as "".
bool Pass_HasLightMode(const LabPass *pass, const char *modes);
