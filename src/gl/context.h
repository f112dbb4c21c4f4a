// An OpenGL 3.3 context with no window.
#pragma once

#include <epoxy/gl.h>

#include "base/error.h"

// It is current on this thread until the program ends, and all that is made in it lasts as long.
bool GlContext_Open(Error *error);
// Plain OpenGL 3.3 has no such wrap mode.
bool GlContext_MirrorsOnce(void);
