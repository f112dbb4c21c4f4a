#include <math.h>

#include "base/limits.h"
#include "mesh/mesh.h"
#include "particles/particle_bake.h"

// Head first. A listed particle has no history, so it is taken to have flown straight.
static void trace(const Bake *bake, size_t index, Vec3 *points) {
    const Trails *trails = bake->system->trails;
    const Particle *particle = &bake->live.particles[index];
    float seconds = MIN(trails->lifetime * particle->lifetime, particle->age);
    for (int i = 0; i <= trails->segments; i++) {
        float ago = seconds * (float)i / (float)trails->segments;
        points[i] =
            Bake_Point(bake, bake->live.motions ? Motion_Position(&bake->live.motions[index], particle->age - ago)
                                                : Vec3_Sub(particle->position, Vec3_Scale(particle->velocity, ago)));
    }
}

static Vec3 toward_viewer(const Staging *staging, Vec3 point) {
    if (staging->camera && staging->camera->ortho_size == 0)
        return Vec3_Normalize(Vec3_Sub(staging->camera->position, point));
    return Vec3_Scale(Vec3_Normalize(Mat4_Column(&staging->axes, 2)), -1);
}

static void add_ribbon(const Bake *bake, size_t index, MeshBuilder *builder) {
    const Trails *trails = bake->system->trails;
    const Staging *staging = bake->staging;
    const Particle *particle = &bake->live.particles[index];
    const float size = fabsf(particle->size.y * staging->scale.y) * Vec3_Length(Mat4_Column(&staging->axes, 1));
    Vec3 points[MAX_TRAIL_SEGMENTS + 1];
    trace(bake, index, points);
    float distance = 0;
    for (int i = 0; i <= trails->segments; i++) {
        float along = (float)i / (float)trails->segments;
        Vec3 before = points[MAX(i - 1, 0)], normal = toward_viewer(staging, points[i]);
        Vec3 side = Vec3_Normalize(Vec3_Cross(Vec3_Sub(points[MIN(i + 1, trails->segments)], before), normal));
        side = Vec3_Scale(side, size * Curve_At(&trails->width, along, 1) / 2);
        distance += Vec3_Length(Vec3_Sub(points[i], before));
        float u = trails->tiled ? distance : along;
        int low = MeshBuilder_Vertex(builder, Vec3_Sub(points[i], side), normal, (Vec2){u, 0});
        int high = MeshBuilder_Vertex(builder, Vec3_Add(points[i], side), normal, (Vec2){u, 1});
        builder->colors[low] = builder->colors[high] = Bake_Color(bake, particle, Gradient_At(&trails->color, along));
        if (i > 0)
            MeshBuilder_Quad(builder, low - 2, high - 2, high, low);
    }
}

const Mesh *Bake_Trails(const Bake *bake, Arena *arena) {
    const size_t ribbons = bake->live.count, segments = ribbons * (size_t)bake->system->trails->segments;
    MeshBuilder builder;
    if (!MeshBuilder_Begin(&builder, arena, 2 * (segments + ribbons), 2 * segments, true))
        return NULL;
    for (size_t i = 0; i < ribbons; i++)
        add_ribbon(bake, Bake_Index(bake, i), &builder);
    return builder.mesh;
}
