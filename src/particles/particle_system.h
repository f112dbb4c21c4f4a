// A particle system, and the draws that it becomes.
#pragma once

#include "material/material.h"
#include "particles/emitter.h"

typedef enum Space { SPACE_LOCAL, SPACE_WORLD, SPACE_CUSTOM } Space;
typedef enum ParticleRender { RENDER_BILLBOARD, RENDER_STRETCHED, RENDER_MESH, RENDER_NONE } ParticleRender;
typedef enum ParticleSort { SORT_NONE, SORT_OLDEST_IN_FRONT, SORT_YOUNGEST_IN_FRONT, SORT_DISTANCE } ParticleSort;

enum { EVERY_ROW = -2, RANDOM_ROW = -1 };

typedef struct Sheet {
    int columns, rows, row, start_frame;
    float cycles;
    Curve frame_over_time;
} Sheet;

typedef struct Trails {
    const Material *material; // NULL: the particles' own
    float lifetime;           // as a share of the particle's
    int segments;
    Curve width; // this and `color` run from the head to the tail, and multiply the particle's
    Gradient color;
    bool tiled;
} Trails;

typedef struct ParticleSystem {

    const Emitter *emitter; // NULL: `list`
    Particle *list;
    size_t count;
    Space space;
    int space_of; // the index of an object, or of a node
    ParticleRender render;
    const Mesh *mesh;
    ParticleSort sort;
    Vec2 pivot;
    bool counterclockwise, uv2;
    float length_scale, speed_scale;
    const Sheet *sheet;   // may be NULL
    const Trails *trails; // may be NULL
} ParticleSystem;

// Where a system stands, and how it is seen.
typedef struct Staging {
    double time;
    Mat4 owner;
    Placement custom;     // for SPACE_CUSTOM
    const Camera *camera; // NULL on a canvas
    Mat4 axes;            // right, up and forward: the camera's, or a canvas node's own
    Vec2 scale;           // of sizes
    Vec4 tint;
    ColorSpace color_space;
    const Mat4 *fit; // as in Emission
} Staging;

// The system's owner as another system's custom space: it follows the emitter's path. `system` may be NULL.
Placement ParticleSystem_Placement(const ParticleSystem *system, Mat4 owner);

enum { MAX_SYSTEM_DRAWS = 2 };

typedef struct SystemDraws {
    Draw draws[MAX_SYSTEM_DRAWS];                // with no state or shader yet
    const Material *materials[MAX_SYSTEM_DRAWS]; // NULL for the owner's
    int count;
} SystemDraws;

// Trails, then particles. `pattern` gives the draws their name and view.
bool ParticleSystem_Bake(const ParticleSystem *system, const Staging *staging, const Draw *pattern, Arena *arena,
                         SystemDraws *result, Error *error);
