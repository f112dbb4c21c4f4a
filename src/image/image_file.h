// Pictures in files: PNG, TGA, PSD, JPEG, BMP, TIFF and EXR in, PNG out.
#pragma once

#include "base/file.h"
#include "image/image.h"

bool Image_Decode(Arena *arena, Bytes file, Image *image, Error *error);
bool Image_Read(Arena *arena, const char *path, Image *image, Error *error);

bool Image_EncodePng(Arena *arena, const Image *image, Bytes *png, Error *error);
// Whole or not at all.
bool Image_WritePng(const Image *image, const char *path, Error *error);
