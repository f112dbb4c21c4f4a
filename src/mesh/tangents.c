// A vertex's tangent is the mean of the directions in which u grows on its triangles, made square to its normal.
#include "mesh/mesh.h"

static void add_triangle(const Mesh *mesh, const uint32_t corners[3], Vec3 (*sums)[2]) {
    const Vec3 *p = mesh->positions;
    const Vec2 *uv = mesh->uvs, origin = uv[corners[0]];
    const Vec3 first = Vec3_Sub(p[corners[1]], p[corners[0]]), second = Vec3_Sub(p[corners[2]], p[corners[0]]);
    const Vec2 a = {uv[corners[1]].x - origin.x, uv[corners[1]].y - origin.y},
               b = {uv[corners[2]].x - origin.x, uv[corners[2]].y - origin.y};
    const float sign = a.x * b.y < a.y * b.x ? -1 : 1;
    const Vec3 growth[2] = {Vec3_Sub(Vec3_Scale(first, b.y), Vec3_Scale(second, a.y)),
                            Vec3_Sub(Vec3_Scale(second, a.x), Vec3_Scale(first, b.x))};
    for (int i = 0; i < 6; i++)
        sums[corners[i / 2]][i % 2] =
            Vec3_Add(sums[corners[i / 2]][i % 2], Vec3_Scale(Vec3_Normalize(growth[i % 2]), sign));
}

bool Mesh_AddTangents(Mesh *mesh, Arena *arena) {
    Arena scratch = {0};
    Vec3(*sums)[2] = Arena_Alloc(&scratch, (size_t)mesh->vertex_count, sizeof *sums);
    Vec4 *tangents = sums ? ARENA_NEW(arena, Vec4, mesh->vertex_count) : NULL;
    for (ptrdiff_t i = 0; tangents && i < mesh->triangle_count; i++)
        add_triangle(mesh, mesh->indices + 3 * i, sums);
    for (int i = 0; tangents && i < mesh->vertex_count; i++) {
        const Vec3 normal = mesh->normals[i], along = sums[i][0];
        const Vec3 tangent = Vec3_Normalize(Vec3_Sub(along, Vec3_Scale(normal, Vec3_Dot(normal, along))));
        const float side = Vec3_Dot(Vec3_Cross(normal, tangent), sums[i][1]) > 0 ? 1 : -1;
        tangents[i] =
            Vec3_Length(tangent) > 0 ? (Vec4){{tangent.x, tangent.y, tangent.z, side}} : (Vec4){{1, 0, 0, -1}};
    }
    mesh->tangents = tangents;
    Arena_Free(&scratch);
    return tangents;
}
