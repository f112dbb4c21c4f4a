#include <OpenEXR/openexr.h>
#include <math.h>

#include "image/exr_file.h"
#include "numeric/format.h"

enum { HEADER_BYTES = 1024, ROW_BYTES = 16 }; // a row has a place in the table, its number and its size

typedef struct Output {
    char *data;
    size_t size, capacity;
} Output;

static int64_t write_at(exr_const_context_t context, void *user, const void *from, uint64_t size, uint64_t offset,
                        exr_stream_error_func_ptr_t fail) {
    Output *output = user;
    (void)context, (void)fail;
    if (offset + size > output->capacity)
        return -1;
    memcpy(output->data + offset, from, size);
    output->size = MAX(output->size, offset + size);
    return (int64_t)size;
}

static bool fits_binary16(const FloatImage *image) {
    for (ptrdiff_t i = 0; i < (ptrdiff_t)image->width * image->height; i++)
        for (int c = 0; c < 4; c++) {
            const float value = image->texels[i].v[c];
            if (!isnan(value) && Format_Round(FORMAT_BINARY16, value) != value)
                return false;
        }
    return true;
}

// A file has its channels in the order of their names.
static bool write_header(exr_context_t context, const FloatImage *image, exr_pixel_type_t type) {
    int part;
    bool ok = !exr_add_part(context, NULL, EXR_STORAGE_SCANLINE, &part) &&
              !exr_initialize_required_attr_simple(context, part, image->width, image->height, EXR_COMPRESSION_NONE);
    for (const char *name = "ABGR"; ok && *name; name++)
        ok = !exr_add_channel(context, part, (char[]){*name, 0}, type, EXR_PERCEPTUALLY_LOGARITHMIC, 1, 1);
    return ok && !exr_write_header(context);
}

static bool write_row(exr_context_t context, const FloatImage *image, int y) {
    exr_chunk_info_t chunk;
    exr_encode_pipeline_t pipeline = {0};
    if (exr_write_scanline_chunk_info(context, 0, y, &chunk) || exr_encoding_initialize(context, 0, &chunk, &pipeline))
        return false;
    for (int c = 0; c < 4; c++) {
        exr_coding_channel_info_t *channel = &pipeline.channels[c];
        channel->encode_from_ptr = (const uint8_t *)&image->texels[(ptrdiff_t)y * image->width].v[3 - c];
        channel->user_data_type = EXR_PIXEL_FLOAT;
        channel->user_bytes_per_element = sizeof(float);
        channel->user_pixel_stride = sizeof(Vec4);
        channel->user_line_stride = image->width * (int)sizeof(Vec4);
    }
    const bool ok =
        !exr_encoding_choose_default_routines(context, 0, &pipeline) && !exr_encoding_run(context, 0, &pipeline);
    exr_encoding_destroy(context, &pipeline);
    return ok;
}

// It is not compressed, so that its bytes do not depend on a library's version.
static bool encode(const FloatImage *image, exr_pixel_type_t type, Output *output) {
    exr_context_initializer_t how = EXR_DEFAULT_CONTEXT_INITIALIZER;
    how.user_data = output;
    how.write_fn = write_at;
    exr_context_t context;
    if (exr_start_write(&context, "memory", EXR_WRITE_FILE_DIRECTLY, &how))
        return false;
    bool ok = write_header(context, image, type);
    for (int y = 0; ok && y < image->height; y++)
        ok = write_row(context, image, y);
    return !exr_finish(&context) && ok;
}

bool Exr_Write(const FloatImage *image, const char *path, Error *error) {
    const bool halves = fits_binary16(image);
    const size_t row = ROW_BYTES + (size_t)image->width * sizeof(Vec4) / (halves ? 2 : 1);
    Arena scratch = {0};
    Output output = {.capacity = HEADER_BYTES + (size_t)image->height * row};
    output.data = ARENA_NEW(&scratch, char, output.capacity);
    const bool ok = output.data && encode(image, halves ? EXR_PIXEL_HALF : EXR_PIXEL_FLOAT, &output)
                        ? File_Write(path, output.data, output.size, error)
                        : Error_OutOfMemory(error);
    Arena_Free(&scratch);
    return ok;
}
