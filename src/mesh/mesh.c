#include "mesh/mesh.h"

#include "numeric/scalar_math.h"

const char *const BUILTIN_MESH_NAMES[] = {"quad", "blade", "sphere", "cylinder", "disc|disk", NULL};

const Mesh QUAD_MESH = {
    .vertex_count = 4,
    .triangle_count = 2,
    .positions = (const Vec3[]){{-0.5f, -0.5f, 0}, {-0.5f, 0.5f, 0}, {0.5f, 0.5f, 0}, {0.5f, -0.5f, 0}},
    .uvs = (const Vec2[]){{0, 0}, {0, 1}, {1, 1}, {1, 0}},
    .indices = (const uint32_t[]){0, 1, 2, 2, 3, 0},
};

static const Mesh BLADE_MESH = {
    .vertex_count = 4,
    .triangle_count = 2,
    .positions = (const Vec3[]){{0, 0, -0.075f}, {-0.075f, 0, 0}, {0, 0.9f, 0}, {0.075f, 0, 0}},
    .uvs = (const Vec2[]){{0.053f, -0.003f}, {-0.053f, -0.003f}, {0, 0.898f}, {0.053f, 0.003f}},
    .indices = (const uint32_t[]){0, 1, 2, 0, 2, 3},
};

bool MeshBuilder_Begin(MeshBuilder *builder, Arena *arena, size_t vertices, size_t triangles, bool colors) {
    *builder = (MeshBuilder){
        .mesh = ARENA_NEW(arena, Mesh, 1),
        .positions = ARENA_NEW(arena, Vec3, vertices),
        .normals = ARENA_NEW(arena, Vec3, vertices),
        .uvs = ARENA_NEW(arena, Vec2, vertices),
        .colors = colors ? ARENA_NEW(arena, Vec4, vertices) : NULL,
        .indices = ARENA_NEW(arena, uint32_t, 3 * triangles),
    };
    if (!builder->mesh || !builder->positions || !builder->normals || !builder->uvs || (colors && !builder->colors) ||
        !builder->indices)
        return false;
    *builder->mesh = (Mesh){.positions = builder->positions,
                            .normals = builder->normals,
                            .uvs = builder->uvs,
                            .colors = builder->colors,
                            .indices = builder->indices};
    return true;
}

int MeshBuilder_Vertex(MeshBuilder *builder, Vec3 position, Vec3 normal, Vec2 uv) {
    int index = builder->mesh->vertex_count++;
    builder->positions[index] = position;
    builder->normals[index] = normal;
    builder->uvs[index] = uv;
    return index;
}

void MeshBuilder_Triangle(MeshBuilder *builder, int a, int b, int c) {
    uint32_t *corners = builder->indices + (ptrdiff_t)3 * builder->mesh->triangle_count++;
    corners[0] = (uint32_t)a;
    corners[1] = (uint32_t)b;
    corners[2] = (uint32_t)c;
}

void MeshBuilder_Quad(MeshBuilder *builder, int a, int b, int c, int d) {
    MeshBuilder_Triangle(builder, a, b, c);
    MeshBuilder_Triangle(builder, c, d, a);
}

typedef struct SurfacePoint {
    Vec3 position, normal;
} SurfacePoint;

// The seam is at the back, so a camera on -z sees u = 1/2, growing to its right.
static Vec3 around_y(float u) {
    SinCos angle = Math_SinCos(360.0 * (double)u);
    return (Vec3){-angle.sin, 0, angle.cos};
}

static SurfacePoint on_sphere(Vec2 uv) {
    SinCos from_south = Math_SinCos(180.0 * (double)uv.y);
    Vec3 normal = Vec3_Add(Vec3_Scale(around_y(uv.x), from_south.sin), (Vec3){0, -from_south.cos, 0});
    return (SurfacePoint){Vec3_Scale(normal, 0.5f), normal};
}

static SurfacePoint on_cylinder(Vec2 uv) {
    Vec3 normal = around_y(uv.x);
    return (SurfacePoint){{normal.x / 2, 2 * uv.y - 1, normal.z / 2}, normal};
}

// v starts at the bottom and runs clockwise, like the angle of the `polar` stage.
static SurfacePoint on_disc(Vec2 uv) {
    SinCos angle = Math_SinCos(360.0 * (double)uv.y);
    return (SurfacePoint){{-angle.sin * uv.x / 2, -angle.cos * uv.x / 2, 0}, {0, 0, -1}};
}

static const Mesh *surface(Arena *arena, SurfacePoint (*point_at)(Vec2), int columns, int rows, bool mirrored_uv) {
    MeshBuilder builder;
    if (!MeshBuilder_Begin(&builder, arena, (size_t)(columns + 1) * (size_t)(rows + 1),
                           2 * (size_t)columns * (size_t)rows, false))
        return NULL;
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++) {
            Vec2 uv = {(float)column / (float)columns, (float)row / (float)rows};
            SurfacePoint point = point_at(uv);
            int here = MeshBuilder_Vertex(&builder, point.position, point.normal, uv), below = here - columns - 1;
            if (row > 0 && column > 0)
                MeshBuilder_Quad(&builder, below - 1, mirrored_uv ? below : here - 1, here,
                                 mirrored_uv ? here - 1 : below);
        }
    return Mesh_AddTangents(builder.mesh, arena) ? builder.mesh : NULL;
}

const Mesh *Mesh_Builtin(Arena *arena, BuiltinMesh which) {
    switch (which) {
    case MESH_QUAD: return &QUAD_MESH;
    case MESH_BLADE: return &BLADE_MESH;
    case MESH_SPHERE: return surface(arena, on_sphere, 48, 24, false);
    case MESH_CYLINDER: return surface(arena, on_cylinder, 48, 1, false);
    default: return surface(arena, on_disc, 8, 64, true);
    }
}
