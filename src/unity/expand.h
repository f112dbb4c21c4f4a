// Replaces what a scene says of Unity's files by what they hold, in the scene's own format.
#pragma once

#include "shaderlab/store.h"
#include "unity/omissions.h"

// A .prefab, .unity or .mat file.
bool Unity_IsFile(const char *path);

// The tree itself if it names no such file. Lists what is left out, ignored or not. NULL on failure.
const Yaml *Unity_Expand(const Yaml *scene, ShaderStore *store, Arena *arena, Omissions *omissions, Error *error);
