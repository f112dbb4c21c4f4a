// Reading back where a particle system's vertices are, whether they are instances or one mesh.
#pragma once

#include "support/support.h"

#define EXPECT_VEC3(got, want_x, want_y, want_z) expect_vec3(#got, __LINE__, got, want_x, want_y, want_z)

static inline void expect_vec3(const char *what, int line, Vec3 got, double x, double y, double z) {
    cr_expect(fabs((double)got.x - x) + fabs((double)got.y - y) + fabs((double)got.z - z) < 1e-3,
              "line %d: %s is (%g, %g, %g), not (%g, %g, %g)", line, what, (double)got.x, (double)got.y, (double)got.z,
              x, y, z);
}

static inline const float *drawn_field(const Draw *draw, size_t n, InstanceField which) {
    return draw->instances.records + n * (size_t)draw->instances.layout.stride + draw->instances.layout.offset[which];
}

// A point of the first instance's mesh.
static inline Vec3 drawn_point(const Draw *draw, float x, float y, float z) {
    Mat4 matrix;
    memcpy(&matrix, drawn_field(draw, 0, INSTANCE_MATRIX), sizeof matrix);
    return Mat4_Point(&matrix, (Vec3){x, y, z});
}

static inline Vec3 xyz(Vec4 v) {
    return (Vec3){v.v[0], v.v[1], v.v[2]};
}
