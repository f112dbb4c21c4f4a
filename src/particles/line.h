// A strip of quads along a list of points, like Unity's LineRenderer.
#pragma once

#include "camera/camera.h"
#include "particles/curve.h"
#include "raster/frame.h"

typedef enum LineTexture { LINE_STRETCH, LINE_TILE, LINE_DISTRIBUTE_PER_SEGMENT, LINE_REPEAT_PER_SEGMENT } LineTexture;
extern const char *const LINE_TEXTURE_NAMES[];

enum { MAX_LINE_ROUNDING = 90 };

typedef struct Polyline {
    const Vec3 *points; // in the world; a loop ends with its first
    int count;
    bool loops, faces_camera, applies_color_space;
    Vec3 normal; // unless it faces the camera
    Curve width; // this and `color` run over its length
    Gradient color;
    LineTexture texture;
    Vec2 texture_scale;
    int corner_vertices, cap_vertices;
} Polyline;

// In the world. NULL if memory runs out.
const Mesh *Line_Mesh(const Polyline *line, const Camera *camera, ColorSpace space, Arena *arena);
