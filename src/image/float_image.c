#include "image/float_image.h"

// Filtering in a paint program leaves white a little above 1.
static const float BRIGHTEST_WHITE = 1.01f;

bool FloatImage_Encode(Arena *arena, const FloatImage *from, Image *image, Error *error) {
    SrgbTables *srgb = ARENA_NEW(arena, SrgbTables, 1);
    if (!srgb)
        return Error_OutOfMemory(error);
    if (!Image_Create(arena, from->width, from->height, image, error))
        return false;
    SrgbTables_Init(srgb);
    for (size_t i = 0; i < Image_Area(image); i++) {
        const float *texel = from->texels[i].v;
        image->pixels[i] = Pixel_Make(SrgbTables_Encode(srgb, texel[0]), SrgbTables_Encode(srgb, texel[1]),
                                      SrgbTables_Encode(srgb, texel[2]), Color_Code(texel[3]));
    }
    return true;
}

bool FloatImage_IsBrighterThanWhite(const FloatImage *image) {
    for (ptrdiff_t i = 0; i < (ptrdiff_t)image->width * image->height; i++)
        for (int c = 0; c < 3; c++)
            if (image->texels[i].v[c] > BRIGHTEST_WHITE)
                return true;
    return false;
}
