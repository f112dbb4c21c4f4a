// Reaching the lane code of each instruction set from tests, which are compiled once.
#pragma once

#include "stages/chain.h"

typedef enum LaneOp {
    OP_SIN,
    OP_COS,
    OP_ATAN2,
    OP_EXP2,
    OP_LOG2,
    OP_POW,
    OP_MIN,
    OP_MAX,
    OP_SATURATE,
    OP_FLOOR,
    OP_FRAC,
    OP_SQRT,
    OP_ADD,
    OP_MUL,
    OP_DIV,
    OP_SQUARE,
    OP_LERP,
    OP_ROUND,
    OP_FROM_WHOLE,
    OP_DIGIT,
    OP_SELECT,
    OP_BINARY16,
    OP_FIXED,
    OP_COUNT
} LaneOp;

// One vertex, which goes through a stage's vertex parts and becomes the fragment for its fragment part.
typedef struct StagePoint {
    float world[3], normal[3], clip[4], streams[VARYING_OWN];
    float c[4], uv[2];
    bool discarded;
} StagePoint;

typedef struct LaneCode {
    // `count` is a multiple of 16.
    void (*apply)(LaneOp op, const float *a, const float *b, float *out, int count);
    void (*sample_quad)(const Texture *texture, const Vec2 uv[4], Vec4 out[4]);
    void (*run_first_stage)(const BoundChain *chain, StagePoint *point);
} LaneCode;

extern const LaneCode VARIANTS(lane_code);

static inline const LaneCode *lane_code(Isa isa) {
    static const LaneCode *const table[ISA_COUNT] = VARIANT_TABLE(lane_code);
    return table[isa];
}

// Each range is its two ends.
void range_apply(LaneOp op, const float a[2], const float b[2], float out[2]);
