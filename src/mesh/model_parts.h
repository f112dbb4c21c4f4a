// Which of Assimp's meshes Unity makes one mesh of.
#pragma once

#include "base/file.h"
#include "mesh/assimp_scene.h"

// Unity divides an OBJ file by its groups alone, so this turns each `o` line into a comment.
void Obj_HideObjects(Bytes text);
// Whether an earlier group has this one's name, and so takes its faces.
bool Obj_RepeatsGroup(const struct aiNode *group);

typedef struct ModelParts {
    const struct aiMesh **items;
    size_t count;
} ModelParts;

// Those of one material follow each other, in the order of their first use. False if memory runs out.
bool ModelParts_Gather(Arena *arena, const struct aiScene *scene, const struct aiNode *node, bool is_obj,
                       ModelParts *parts);
