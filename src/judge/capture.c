#include "judge/capture.h"

#include "base/limits.h"
#include "image/exr_file.h"
#include "image/image_file.h"

static bool decode(Arena *arena, Bytes file, const Frame *frame, Capture *capture, Error *error) {
    if (!Exr_IsOne(file))
        return Image_Decode(arena, file, &capture->codes, error);
    return Exr_Decode(arena, file, &capture->floats, error) &&
           FloatImage_ToCodes(arena, &capture->floats, frame->color_space, &capture->codes, error);
}

bool Capture_Read(Arena *arena, const char *path, const Frame *frame, Capture *capture, Error *error) {
    *capture = (Capture){0};
    Arena scratch = {0};
    Bytes file;
    const bool ok = File_Read(&scratch, path, MAX_ASSET_BYTES, &file, error) &&
                    (decode(arena, file, frame, capture, error) || Error_Reword(error, "%s: %s", path, error->message));
    Arena_Free(&scratch);
    return ok;
}

int Floats_Excess(const Frame *frame, Vec4 least, Vec4 most, Vec4 value) {
    float gap = 0;
    for (int c = 0; c < 3 + frame->keep_alpha; c++) {
        if (isnan(value.v[c]) && !isnan(most.v[c]))
            return 255;
        if (value.v[c] < least.v[c])
            gap = MAX(gap, least.v[c] - value.v[c]);
        if (value.v[c] > most.v[c])
            gap = MAX(gap, value.v[c] - most.v[c]);
    }
    return (int)ceilf(MIN(gap, 1) * 255);
}
