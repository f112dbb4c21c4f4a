// Takes the place of the readers and the writer in the cross build, which lacks their libraries. No golden scene has
// such a file.
#include "image/exr_file.h"
#include "image/tiff_file.h"

bool Tiff_Decode(Arena *arena, Bytes file, Image *image, Error *error) {
    (void)arena, (void)file, (void)image;
    return Error_Set(error, "this build has no libtiff");
}

bool Exr_Decode(Arena *arena, Bytes file, FloatImage *image, Error *error) {
    (void)arena, (void)file, (void)image;
    return Error_Set(error, "this build has no OpenEXR");
}

bool Exr_Write(const FloatImage *image, const char *path, Error *error) {
    (void)image, (void)path;
    return Error_Set(error, "this build has no OpenEXR");
}
