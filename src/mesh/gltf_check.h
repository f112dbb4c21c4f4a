// Assimp misreads some glTF without a word, so its JSON is looked at first.
#pragma once

#include "base/file.h"

// Passes a file of any other format. Sets `lacks_alpha` if it has colours of three numbers.
bool Gltf_Check(Arena *scratch, const char *path, Bytes file, bool *lacks_alpha, Error *error);
