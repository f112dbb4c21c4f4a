// Boxes whose sides lie along the axes.
#pragma once

#include <math.h>

#include "numeric/matrix.h"

typedef struct Box {
    Vec3 low, high;
} Box;

#define BOX_EMPTY ((Box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

// A NaN in `b` is passed over: such an instance draws nothing.
static inline Box Box_Join(Box a, Box b) {
    return (Box){{MIN(b.low.x, a.low.x), MIN(b.low.y, a.low.y), MIN(b.low.z, a.low.z)},
                 {MAX(b.high.x, a.high.x), MAX(b.high.y, a.high.y), MAX(b.high.z, a.high.z)}};
}

static inline Box Box_With(Box box, Vec3 point) {
    return Box_Join(box, (Box){point, point});
}

static inline Box Box_Around(const Vec3 *points, int count) {
    Box box = BOX_EMPTY;
    for (int i = 0; i < count; i++)
        box = Box_With(box, points[i]);
    return box;
}

// These two are not finite for an empty box.
static inline Vec3 Box_Centre(Box box) {
    return Vec3_Lerp(box.low, box.high, 0.5f);
}

static inline Vec3 Box_Size(Box box) {
    return Vec3_Sub(box.high, box.low);
}
