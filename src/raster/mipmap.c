#include "raster/mipmap.h"

// The source texels under one new texel, along one axis. Weights are whole numbers that sum to the source's size.
typedef struct Taps {
    int first, count;
    int weights[3];
} Taps;

static Taps taps_under(int index, int from, int to) {
    int start = index * from, end = start + from; // in units of 1 / to source texels
    Taps taps = {.first = start / to};
    for (int texel = taps.first; texel * to < end; texel++)
        taps.weights[taps.count++] = MIN(end, (texel + 1) * to) - MAX(start, texel * to);
    return taps;
}

static Pixel mean(const Image *from, const Taps *across, const Taps *down, const SrgbTables *srgb) {
    double sums[4] = {0}, area = (double)Image_Area(from); // exact for codes
    for (int j = 0; j < down->count; j++)
        for (int i = 0; i < across->count; i++) {
            Pixel texel = *Image_At(from, across->first + i, down->first + j);
            double weight = (double)across->weights[i] * down->weights[j];
            for (int c = 0; c < 4; c++)
                sums[c] +=
                    weight * (srgb && c < 3 ? (double)srgb->decoded[Pixel_Channel(texel, c)] : Pixel_Channel(texel, c));
        }
    int codes[4];
    for (int c = 0; c < 4; c++)
        codes[c] =
            srgb && c < 3 ? SrgbTables_Encode(srgb, (float)(sums[c] / area)) : (int)((2 * sums[c] + area) / (2 * area));
    return Pixel_Make(codes[0], codes[1], codes[2], codes[3]);
}

bool Mipmap_Reduce(Arena *arena, Image *level, const SrgbTables *srgb) {
    Image next;
    Error error;
    if (!Image_Create(arena, Mipmap_Half(level->width), Mipmap_Half(level->height), &next, &error))
        return false;
    for (int y = 0; y < next.height; y++) {
        Taps down = taps_under(y, level->height, next.height);
        for (int x = 0; x < next.width; x++) {
            Taps across = taps_under(x, level->width, next.width);
            *Image_At(&next, x, y) = mean(level, &across, &down, srgb);
        }
    }
    *level = next;
    return true;
}
