// Follows the PNG specification, third edition. Each frame is whole, and replaces the one before.
#include "image/apng.h"

#include <arpa/inet.h>
#include <libdeflate.h>
#include <string.h>

#include "base/limits.h"

enum { COMPRESSION_LEVEL = 4, FILTER_UP = 2, COLOR_TYPE_RGBA = 6 };

static const char SIGNATURE[] = "\x89PNG\r\n\x1a\n", END[] = "\0\0\0\0IEND\xae\x42\x60\x82";

static uint8_t *put(uint8_t *at, uint32_t word) {
    word = htonl(word);
    return mempcpy(at, &word, sizeof word);
}

// Its data is `words`, and then `tail`.
static bool add_chunk(Apng *apng, const char *type, const uint32_t *words, size_t count, Bytes tail) {
    const size_t length = 4 * count + tail.size;
    uint8_t *chunk = Arena_Alloc(apng->arena, length + 12, 1);
    apng->chunks = Arena_Grow(apng->arena, apng->chunks, apng->chunk_count, sizeof(Bytes));
    if (!chunk || !apng->chunks)
        return false;
    uint8_t *at = mempcpy(put(chunk, (uint32_t)length), type, 4);
    for (size_t i = 0; i < count; i++)
        at = put(at, words[i]);
    at = tail.size ? mempcpy(at, tail.data, tail.size) : at;
    put(at, libdeflate_crc32(0, chunk + 4, length + 4));
    apng->chunks[apng->chunk_count++] = (Bytes){chunk, length + 12};
    apng->size += length + 12;
    return true;
}

// The data is NULL if memory runs out.
static Bytes compressed(const Image *frame, Arena *arena) {
    const size_t row = (size_t)frame->width * sizeof(Pixel), size = (row + 1) * (size_t)frame->height;
    const size_t bound = libdeflate_zlib_compress_bound(NULL, size);
    const uint8_t *from = (const uint8_t *)frame->pixels;
    uint8_t *rows = Arena_Alloc(arena, size, 1), *packed = Arena_Alloc(arena, bound, 1), *to = rows;
    struct libdeflate_compressor *compressor = rows && packed ? libdeflate_alloc_compressor(COMPRESSION_LEVEL) : NULL;
    if (!compressor)
        return (Bytes){0};
    for (int y = 0; y < frame->height; y++) {
        *to++ = FILTER_UP;
        for (size_t i = 0; i < row; i++, from++)
            *to++ = (uint8_t)(*from - (y ? *(from - row) : 0));
    }
    const Bytes result = {packed, libdeflate_zlib_compress(compressor, rows, size, packed, bound)};
    libdeflate_free_compressor(compressor);
    return result;
}

// Seconds, as a fraction of two 16-bit numbers.
static uint32_t delay_of(double fps) {
    const double numerator = fps < 1 ? 60 / fps : fps < 600 ? 100 : 1;
    return (uint32_t)(numerator + 0.5) << 16 | (uint32_t)MIN(numerator * fps + 0.5, UINT16_MAX);
}

bool Apng_Add(Apng *apng, const Image *frame, Error *error) {
    Arena scratch = {0};
    const uint32_t width = (uint32_t)frame->width, height = (uint32_t)frame->height;
    const bool is_first = apng->sequence == 0;
    const Bytes pixels = compressed(frame, &scratch);
    bool ok = pixels.data;
    if (is_first)
        ok = ok &&
             add_chunk(apng, "IHDR", (uint32_t[]){width, height}, 2, (Bytes){(uint8_t[5]){8, COLOR_TYPE_RGBA}, 5}) &&
             add_chunk(apng, "acTL", (uint32_t[]){(uint32_t)apng->frame_count, 0}, 2, (Bytes){0});
    const uint32_t control[] = {apng->sequence++, width, height, 0, 0, delay_of(apng->fps)};
    ok = ok && add_chunk(apng, "fcTL", control, COUNT_OF(control), (Bytes){(uint8_t[2]){0}, 2}) &&
         (is_first ? add_chunk(apng, "IDAT", NULL, 0, pixels)
                   : add_chunk(apng, "fdAT", (uint32_t[]){apng->sequence++}, 1, pixels));
    Arena_Free(&scratch);
    return (ok || Error_OutOfMemory(error)) &&
           (apng->size <= MAX_ASSET_BYTES ||
            Error_Set(error, "the animation is larger than the limit of %d MiB", MAX_ASSET_BYTES >> 20));
}

bool Apng_Write(const Apng *apng, const char *path, Error *error) {
    uint8_t *file = Arena_Alloc(apng->arena, apng->size + sizeof SIGNATURE + sizeof END, 1);
    if (!file)
        return Error_OutOfMemory(error);
    uint8_t *at = mempcpy(file, SIGNATURE, sizeof SIGNATURE - 1);
    for (size_t i = 0; i < apng->chunk_count; i++)
        at = mempcpy(at, apng->chunks[i].data, apng->chunks[i].size);
    at = mempcpy(at, END, sizeof END - 1);
    return File_Write(path, file, (size_t)(at - file), error);
}
