// Our fixed-function state as OpenGL's.
#pragma once

#include "raster/frame.h"

void GlState_Apply(const Draw *draw);
