// A system's particles at one moment, on their way to becoming geometry.
#pragma once

#include "particles/particle_system.h"

typedef struct Bake {
    const ParticleSystem *system;
    const Staging *staging;
    Emitted live;
    Mat4 space;
    const uint32_t *order; // NULL: as they are
} Bake;

static inline size_t Bake_Index(const Bake *bake, size_t drawn) {
    return bake->order ? bake->order[drawn] : drawn;
}

static inline Vec3 Bake_Point(const Bake *bake, Vec3 in_space) {
    Vec3 point = Mat4_Point(&bake->space, in_space);
    return (Vec3){point.x, point.y, bake->staging->camera ? point.z : 0};
}

static inline Vec4 Bake_Color(const Bake *bake, const Particle *particle, Vec4 factor) {
    return Color_ForVertex(particle->color, Vec4_Mul(factor, bake->staging->tint), bake->staging->color_space);
}

// An instance for each particle. False if memory runs out.
bool Bake_Billboards(const Bake *bake, Arena *arena, Instances *instances);
// One mesh of all the ribbons. NULL if memory runs out.
const Mesh *Bake_Trails(const Bake *bake, Arena *arena);
