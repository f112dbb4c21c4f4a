// Where Assimp's view of a model differs from Unity's, or from one version to the next.
#pragma once

#include <assimp/scene.h>
#include <stdbool.h>

// Turns a file that names its axes, as FBX does, so that y is up.
void Model_StandUp(struct aiScene *model);
// In metres. Only FBX names one.
float Model_Unit(const struct aiScene *model);
// For a file with colours of three numbers, to which Assimp gives an alpha of 0.
void Model_FillAlpha(struct aiScene *model);

// Of nodes that have meshes.
typedef struct NodeCounts {
    int kept, dropped;
} NodeCounts;

// Keeps the meshes of the nodes that mirror, with their faces turned, or else those of the others.
NodeCounts Model_KeepNodes(struct aiScene *model, bool mirrored);
