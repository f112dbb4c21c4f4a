// RGBA8 pictures, top row first.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "image/color.h"

typedef struct Image {
    int width, height;
    Pixel *pixels;
} Image;

// Pixels x0 <= x < x1, y0 <= y < y1.
typedef struct Rect {
    int x0, y0, x1, y1;
} Rect;

bool Image_CheckSize(int64_t width, int64_t height, Error *error);
// Transparent black.
bool Image_Create(Arena *arena, int width, int height, Image *image, Error *error);

static inline size_t Image_Area(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static inline Pixel *Image_At(const Image *image, int x, int y) {
    return image->pixels + (ptrdiff_t)y * image->width + x;
}

// Clipped to the image.
void Image_Fill(Image *image, Rect rect, Pixel pixel);
// `from` must fit.
void Image_Paste(Image *to, int x, int y, const Image *from);

// Grows `rect` to hold the pixel. A zeroed Rect is empty.
void Rect_Include(Rect *rect, int x, int y);
