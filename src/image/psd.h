// The merged picture of a Photoshop file.
#pragma once

#include "base/file.h"
#include "image/image.h"

bool Psd_IsOne(Bytes file);
bool Psd_Decode(Arena *arena, Bytes file, Image *image, Error *error);
