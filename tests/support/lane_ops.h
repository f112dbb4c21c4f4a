// The vocabulary's operations by number, for whichever kind of `real` is being compiled.
#pragma once

#include "numeric/real.h"
#include "support/lanes.h"

static inline real evaluate(LaneOp op, real a, real b) {
    switch (op) {
    case LANE_SIN: return r_sin(a);
    case LANE_COS: return r_cos(a);
    case LANE_ATAN2: return r_atan2(a, b);
    case LANE_EXP2: return r_exp2(a);
    case LANE_LOG2: return r_log2(a);
    case LANE_POW: return r_pow(a, b);
    case LANE_MIN: return r_min(a, b);
    case LANE_MAX: return r_max(a, b);
    case LANE_SATURATE: return r_saturate(a);
    case LANE_FLOOR: return r_floor(a);
    case LANE_FRAC: return r_frac(a);
    case LANE_SQRT: return r_sqrt(a);
    case LANE_ADD: return r_add(a, b);
    case LANE_MUL: return r_mul(a, b);
    case LANE_DIV: return r_div(a, b);
    case LANE_SQUARE: return r_square(a);
    case LANE_LERP: return r_lerp(a, r_const(3), b);
    case LANE_ROUND: return r_round(a);
    case LANE_FROM_WHOLE: return r_from_whole(a);
    case LANE_DIGIT: return r_digit(a, b);
    case LANE_SELECT: return r_select(r_less(a, b), a, r_abs(b));
    case LANE_BINARY16: return r_to_format(a, FORMAT_BINARY16);
    default: return r_to_format(a, FORMAT_FIXED);
    }
}
