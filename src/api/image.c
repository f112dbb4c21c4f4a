#include <stdlib.h>
#include <string.h>

#include "api/call.h"
#include "image/image_file.h"

bool Image_FromPublic(Arena *arena, const fxref_image *from, Image *to, Error *error) {
    if (!from->rgba)
        return Error_Set(error, "the image is empty");
    if (!Image_Create(arena, from->width, from->height, to, error))
        return false;
    memcpy(to->pixels, from->rgba, Image_Area(to) * sizeof(Pixel));
    return true;
}

bool Image_ToPublic(const Image *from, fxref_image *to, Error *error) {
    void *rgba = malloc(Image_Area(from) * sizeof(Pixel));
    if (!rgba)
        return Error_OutOfMemory(error);
    memcpy(rgba, from->pixels, Image_Area(from) * sizeof(Pixel));
    *to = (fxref_image){from->width, from->height, rgba};
    return true;
}

bool fxref_image_load(const char *path, fxref_image *image, fxref_error *error) {
    Call call = Call_Begin();
    Image read;
    *image = (fxref_image){0};
    return Call_End(
        &call, Image_Read(&call.scratch, path, &read, &call.error) && Image_ToPublic(&read, image, &call.error), error);
}

bool fxref_image_save(const fxref_image *image, const char *path, fxref_error *error) {
    Call call = Call_Begin();
    Image copy;
    return Call_End(
        &call, Image_FromPublic(&call.scratch, image, &copy, &call.error) && Image_WritePng(&copy, path, &call.error),
        error);
}

void fxref_image_free(fxref_image *image) {
    free(image->rgba);
    *image = (fxref_image){0};
}
