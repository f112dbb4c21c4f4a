#include "particles/shape.h"

#include <math.h>

#include "base/hash.h"
#include "numeric/scalar_math.h"

const char *const SHAPE_NAMES[] = {"cone", "sphere", "circle", "box", "edge", NULL};

// A share of the radius that spreads points evenly over a ring or a shell.
static float even_radius(const Shape *shape, int dimensions, float chance) {
    double inner = Math_Pow(1 - (double)shape->thickness, dimensions);
    double enclosed = inner + (1 - inner) * (double)chance;
    return (float)(dimensions == 2 ? sqrt(enclosed) : Math_Pow(enclosed, 1.0 / 3));
}

static Ray in_own_space(const Shape *shape, float a, float b, float c) {
    if (shape->kind == SHAPE_BOX)
        return (Ray){{a - 0.5f, b - 0.5f, c - 0.5f}, {0, 0, 1}};
    if (shape->kind == SHAPE_EDGE)
        return (Ray){{(2 * a - 1) * shape->radius, 0, 0}, {0, 1, 0}};
    SinCos turn = Math_SinCos(a * shape->arc);
    Vec3 outward = {turn.cos, turn.sin, 0};
    if (shape->kind == SHAPE_SPHERE) {
        float z = 2 * c - 1;
        outward = Vec3_Add(Vec3_Scale(outward, sqrtf(1 - z * z)), (Vec3){0, 0, z});
    }
    float share = even_radius(shape, shape->kind == SHAPE_SPHERE ? 3 : 2, b);
    Ray ray = {Vec3_Scale(outward, share * shape->radius), outward};
    if (shape->kind == SHAPE_CONE) {
        SinCos lean = Math_SinCos(shape->angle);
        ray.direction = Vec3_Normalize(Vec3_Add(Vec3_Scale(outward, share * lean.sin), (Vec3){0, 0, lean.cos}));
    }
    return ray;
}

Ray Shape_Sample(const Shape *shape, uint64_t random_key) {
    Ray ray =
        in_own_space(shape, Hash_Fraction(random_key, 0), Hash_Fraction(random_key, 1), Hash_Fraction(random_key, 2));
    return (Ray){Mat4_Point(&shape->matrix, ray.origin), Mat4_Direction(&shape->rotation, ray.direction)};
}
