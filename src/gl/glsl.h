// Putting a draw's shaders together from the twins. Nothing that a scene's author wrote goes into the text.
#pragma once

#include "gl/twins.h"
#include "raster/program.h"

// Stage n's parameter x is the uniform `sn_x`. Lines are numbered as in the twins, twin t being source t + 1.
// The caller frees the text. NULL if memory runs out.
char *Glsl_Compose(const Twins *twins, const Draw *draw, const Program *program, bool fragment);
