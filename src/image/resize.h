// Changing a picture's size, as a texture's import settings do.
#pragma once

#include "image/image.h"

// Replaces `image`, through a Mitchell filter on its codes.
bool Image_Resize(Arena *arena, Image *image, int width, int height, Error *error);
