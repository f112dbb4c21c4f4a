// Compiled with `real` as a range.
#include "stages/registers.h"
#include "support/lane_ops.h"

void range_apply(LaneOp op, const float a[2], const float b[2], float out[2]) {
    real result = evaluate(op, (real){vf_splat(a[0]), vf_splat(a[1])}, (real){vf_splat(b[0]), vf_splat(b[1])});
    out[0] = result.lo[0];
    out[1] = result.hi[0];
}
