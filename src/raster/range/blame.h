// Which stage makes a fragment's range wide.
#pragma once

#include "raster/shader.h"

// Shades the fragment, and returns for each pixel the index of a stage, or CAUSE_NONE.
vi Blame_Shading(const Program *program, Fragment *f);
// For a triangle that is adrift: the first stage that moves vertices, or CAUSE_NONE.
int Blame_Displacement(const Program *program);
