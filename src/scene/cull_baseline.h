// The times of an earlier culling benchmark, from the JSON that it printed.
#pragma once

#include "base/error.h"

// Sets each listed method's time over that of frustum_scalar, at its index in CULL_METHODS.
// Fails if the file is of a scene with another number of instances.
bool CullBaseline_Read(const char *path, size_t instances, double *relative, Error *error);
