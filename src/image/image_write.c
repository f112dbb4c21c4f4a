#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "image/image_file.h"

enum { COMPRESSION_LEVEL = 2, PNG_FILTER_UP = 2 };

__attribute__((unused)) static unsigned char *compress(const unsigned char *data, int size, int *compressed_size) {
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    if (!compressor)
        return NULL;
    size_t bound = libdeflate_zlib_compress_bound(compressor, (size_t)size);
    unsigned char *compressed = malloc(bound);
    if (compressed)
        *compressed_size = (int)libdeflate_zlib_compress(compressor, data, (size_t)size, compressed, bound);
    libdeflate_free_compressor(compressor);
    return compressed;
}

// Compiled here so that it compresses and sums with libdeflate.
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#else
unsigned char *stbi_write_png_to_mem(const unsigned char *pixels, int stride, int x, int y, int n, int *size);
#endif
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS(data, size, compressed_size, quality) compress(data, size, compressed_size)
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, (size_t)(size))
#pragma GCC diagnostic ignored "-Wunused-function" // it declares functions that it then leaves out
#include <stb/stb_image_write.h>

// Trying all five filters on each row takes longer than compressing. Set at load time, it is never written again.
__attribute__((constructor)) static void choose_filter(void) {
    stbi_write_force_png_filter = PNG_FILTER_UP;
}

static bool is_opaque(const Image *image) {
    Pixel common = PIXEL_ALPHA;
    for (size_t i = 0, area = Image_Area(image); i < area; i++)
        common &= image->pixels[i];
    return common == PIXEL_ALPHA;
}

static unsigned char *encode_without_alpha(const Image *image, int *size) {
    size_t area = Image_Area(image);
    unsigned char *rgb = malloc(area * 3 + 1);
    if (!rgb)
        return NULL;
    for (size_t i = 0; i < area; i++)
        memcpy(rgb + 3 * i, &image->pixels[i], sizeof(Pixel)); // the next pixel overwrites this one's alpha
    unsigned char *png = stbi_write_png_to_mem(rgb, 0, image->width, image->height, 3, size);
    free(rgb);
    return png;
}

bool Image_EncodePng(Arena *arena, const Image *image, Bytes *png, Error *error) {
    int size = 0;
    unsigned char *encoded = is_opaque(image) ? encode_without_alpha(image, &size)
                                              : stbi_write_png_to_mem((const unsigned char *)image->pixels, 0,
                                                                      image->width, image->height, 4, &size);
    *png = (Bytes){encoded ? Arena_Alloc(arena, (size_t)size + 1, 1) : NULL, (size_t)size};
    if (png->data)
        memcpy(png->data, encoded, png->size);
    free(encoded);
    return png->data || Error_OutOfMemory(error);
}

bool Image_WritePng(const Image *image, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes png;
    bool ok = Image_EncodePng(&scratch, image, &png, error) && File_Write(path, png.data, png.size, error);
    Arena_Free(&scratch);
    return ok;
}
