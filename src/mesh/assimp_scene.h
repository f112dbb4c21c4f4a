// What the readers of whole models and of their parts share.
#pragma once

#include <assimp/scene.h>

#include "base/file.h"
#include "mesh/mesh.h"

enum { DEFAULT_SMOOTHING_DEGREES = 60 }; // Unity's

// Not yet processed. Call it in the critical section `assimp`, since its last error is a global.
struct aiScene *Assimp_Import(const char *path, Bytes file, float smoothing_degrees);
// With x negated and the winding reversed.
void Assimp_AddPart(MeshBuilder *builder, const struct aiMesh *part);
