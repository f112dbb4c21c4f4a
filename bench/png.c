// Prints, as JSON, how long a picture takes to encode here and with the system's stock stb_image_write.
#include <stb/stb_image_write.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/timing.h"
#include "image/image_file.h"

enum { REPEATS = 5 };

static void count_bytes(void *total, void *data, int size) {
    (void)data;
    *(size_t *)total = (size_t)size;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Error error = {.message = "usage: png-bench PICTURE"};
    Image image;
    Bytes png = {0};
    size_t stock_bytes = 0;
    double ours[REPEATS], stock[REPEATS];
    bool ok = argc == 2 && Image_Read(&arena, argv[1], &image, &error);
    for (int i = 0; ok && i < REPEATS; i++) {
        const double start = Clock_Milliseconds();
        ok = Image_EncodePng(&arena, &image, &png, &error);
        ours[i] = Clock_Milliseconds() - start;
        stbi_write_png_to_func(count_bytes, &stock_bytes, image.width, image.height, 4, image.pixels, 0);
        stock[i] = Clock_Milliseconds() - start - ours[i];
    }
    if (ok)
        printf("{\"ms\": %f, \"stock_ms\": %f, \"bytes\": %zu, \"stock_bytes\": %zu}\n",
               Timing_Of(ours, REPEATS).median, Timing_Of(stock, REPEATS).median, png.size, stock_bytes);
    else
        fprintf(stderr, "%s\n", error.message);
    Arena_Free(&arena);
    return ok ? 0 : 2;
}
