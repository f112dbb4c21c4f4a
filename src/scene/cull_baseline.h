// The times of an earlier culling benchmark, from the JSON that it printed.
#pragma once

#include "base/error.h"

// Sets each listed method's time over that of frustum_scalar, at its index in CULL_METHODS.
bool CullBaseline_Read(const char *path, double *relative, Error *error);
