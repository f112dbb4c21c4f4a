// What a render target holds: the format of its colour, and how many samples a pixel has and where.
#pragma once

#include "base/common.h"

typedef enum ColorFormat { COLOR_RGBA8, COLOR_RGBA16F, COLOR_R11G11B10 } ColorFormat;
extern const char *const COLOR_FORMAT_NAMES[];

enum { MAX_SAMPLES = 8 };
extern const char *const SAMPLE_COUNT_NAMES[]; // of 1 << index samples

// A zeroed one is RGBA8 with one sample.
typedef struct TargetKind {
    ColorFormat format;
    int samples; // 1, 2, 4 or 8
} TargetKind;

static inline int TargetKind_Samples(TargetKind kind) {
    return MAX(kind.samples, 1);
}

static inline bool TargetKind_IsFloat(TargetKind kind) {
    return kind.format != COLOR_RGBA8;
}

static inline bool TargetKind_IsPlain(TargetKind kind) {
    return kind.format == COLOR_RGBA8 && kind.samples <= 1;
}
