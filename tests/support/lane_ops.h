// The vocabulary's operations by number, for whichever kind of `real` is being compiled.
#pragma once

#include "numeric/real.h"
#include "support/lanes.h"

static inline real evaluate(LaneOp op, real a, real b) {
    switch (op) {
    case OP_SIN: return r_sin(a);
    case OP_COS: return r_cos(a);
    case OP_ATAN2: return r_atan2(a, b);
    case OP_EXP2: return r_exp2(a);
    case OP_LOG2: return r_log2(a);
    case OP_POW: return r_pow(a, b);
    case OP_MIN: return r_min(a, b);
    case OP_MAX: return r_max(a, b);
    case OP_SATURATE: return r_saturate(a);
    case OP_FLOOR: return r_floor(a);
    case OP_FRAC: return r_frac(a);
    case OP_SQRT: return r_sqrt(a);
    case OP_ADD: return r_add(a, b);
    case OP_MUL: return r_mul(a, b);
    case OP_DIV: return r_div(a, b);
    case OP_SQUARE: return r_square(a);
    case OP_LERP: return r_lerp(a, r_const(3), b);
    case OP_ROUND: return r_round(a);
    case OP_FROM_WHOLE: return r_from_whole(a);
    case OP_DIGIT: return r_digit(a, b);
    case OP_SELECT: return r_select(r_less(a, b), a, r_abs(b));
    case OP_BINARY16: return r_to_format(a, FORMAT_BINARY16);
    default: return r_to_format(a, FORMAT_FIXED);
    }
}
