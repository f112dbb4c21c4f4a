// The vertex stage: fetch, instance and object transforms, the stages' vertex parts, projection.
#pragma once

#include "raster/shader.h"
#include "raster/slice.h"

// Vertex n of the slice goes to lane n % LANES of out[n / LANES]. Returns the number of vectors.
#define Vertex_ShadeSlice VARIANT(Vertex_ShadeSlice)
int Vertex_ShadeSlice(const Slice *slice, const Program *program, Vertex *out);
