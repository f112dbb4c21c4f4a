// Where particles are born, and which way they set off. Axes are those of Unity's Shape module.
#pragma once

#include "numeric/matrix.h"

typedef enum ShapeKind { SHAPE_CONE, SHAPE_SPHERE, SHAPE_CIRCLE, SHAPE_BOX, SHAPE_EDGE } ShapeKind;
extern const char *const SHAPE_NAMES[];

typedef struct Shape {
    ShapeKind kind;
    float radius, thickness; // the share of the radius that emits, from the rim inward
    float angle, arc;        // degrees
    Mat4 matrix, rotation;
} Shape;

typedef struct Ray {
    Vec3 origin, direction;
} Ray;

// The direction is of unit length.
Ray Shape_Sample(const Shape *shape, uint64_t random_key);
