// The variables that Unity sets for every shader.
#pragma once

#include "camera/camera.h"
#include "raster/frame.h"
#include "shaderlab/environment.h"

enum { MAX_ENGINE_NUMBERS = 24, GUI_ZTEST_OFF_CANVAS = 4 };

typedef struct EngineInputs {
    const Environment *environment;
    const Frame *frame;
    const View *view;
    Mat4 object_to_world;
} EngineInputs;

// -1 if the engine has no variable of this name.
int Engine_Find(const char *name);
// Writes a vector, a matrix by rows, or an array of vectors, and returns how many numbers that is.
int Engine_Value(int variable, const EngineInputs *inputs, float numbers[MAX_ENGINE_NUMBERS]);
