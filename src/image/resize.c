#include "image/resize.h"

#include <math.h>

#include "base/limits.h"

// Mitchell and Netravali's cubic with B = C = 1/3, times 18.
static double mitchell(double x) {
    x = fabs(x);
    return x < 1 ? (21 * x - 36) * x * x + 16 : x < 2 ? ((-7 * x + 36) * x - 60) * x + 32 : 0;
}

// Makes one column of `to` from every row of `from`, and writes it as a row, so that two passes scale both ways.
static void filter_column(const Image *from, const Image *to, int column, double *weights) {
    const double step = (double)from->width / to->height, reach = MAX(step, 1), centre = (column + 0.5) * step - 0.5;
    const bool is_same = from->width == to->height;
    const int first = is_same ? column : (int)ceil(centre - 2 * reach),
              count = is_same ? 1 : (int)floor(centre + 2 * reach) - first + 1;
    double total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i] = mitchell((first + i - centre) / reach);
    for (int y = 0; y < from->height; y++) {
        double sums[4] = {0};
        for (int i = 0; i < count; i++) {
            const Pixel texel = *Image_At(from, CLAMP(first + i, 0, from->width - 1), y);
            for (int c = 0; c < 4; c++)
                sums[c] += weights[i] * Pixel_Channel(texel, c);
        }
        for (int c = 0; c < 4; c++)
            *Image_At(to, y, column) |= (Pixel)CLAMP(sums[c] / total + 0.5, 0, 255) << 8 * c;
    }
}

static bool scale_and_transpose(Arena *arena, Image *image, int width, Error *error) {
    Image turned;
    if (!Image_Create(arena, image->height, width, &turned, error))
        return false;
    double *weights = ARENA_NEW(arena, double, 4 * (image->width / width + 2));
    if (!weights)
        return Error_OutOfMemory(error);
    for (int column = 0; column < width; column++)
        filter_column(image, &turned, column, weights);
    *image = turned;
    return true;
}

static bool scale_across_and_down(Arena *arena, Image *image, int width, int height, Error *error) {
    return (width == image->width && height == image->height) ||
           (scale_and_transpose(arena, image, width, error) && scale_and_transpose(arena, image, height, error));
}

bool Image_Resize(Arena *arena, Image *image, int width, int height, Error *error) {
    // One that grows wider and lower could pass the limit halfway, so it is made lower first.
    const bool lower_first = (int64_t)width * image->height > MAX_IMAGE_PIXELS;
    return Image_CheckSize(width, height, error) &&
           (!lower_first || scale_across_and_down(arena, image, image->width, height, error)) &&
           scale_across_and_down(arena, image, width, height, error);
}
