#include "mesh/mesh.h"

#include "numeric/scalar_math.h"

const char *const BUILTIN_MESH_NAMES[] = {"quad", "blade", "sphere",  "cylinder",        "disc|disk",
                                          "cube", "plane", "capsule", "capped_cylinder", NULL};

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

static SurfacePoint on_plane(Vec2 uv) {
    return (SurfacePoint){{5 - 10 * uv.x, 0, 5 - 10 * uv.y}, {0, 1, 0}};
}

// The lowest and highest quarters of v are the two halves of a sphere.
static SurfacePoint on_capsule(Vec2 uv) {
    const float along_tube = CLAMP(uv.y, 0.25f, 0.75f);
    SurfacePoint point = on_sphere((Vec2){uv.x, 0.5f + 2 * (uv.y - along_tube)});
    point.position.y += 2 * along_tube - 1;
    return point;
}

static void add_surface(MeshBuilder *builder, SurfacePoint (*point_at)(Vec2), int columns, int rows, bool mirrored_uv) {
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++) {
            Vec2 uv = {(float)column / (float)columns, (float)row / (float)rows};
            SurfacePoint point = point_at(uv);
            int here = MeshBuilder_Vertex(builder, point.position, point.normal, uv), below = here - columns - 1;
            if (row > 0 && column > 0)
                MeshBuilder_Quad(builder, below - 1, mirrored_uv ? below : here - 1, here,
                                 mirrored_uv ? here - 1 : below);
        }
}

static const Mesh *surface(Arena *arena, SurfacePoint (*point_at)(Vec2), int columns, int rows, bool mirrored_uv) {
    MeshBuilder builder;
    if (!MeshBuilder_Begin(&builder, arena, (size_t)(columns + 1) * (size_t)(rows + 1),
                           2 * (size_t)columns * (size_t)rows, false))
        return NULL;
    add_surface(&builder, point_at, columns, rows, mirrored_uv);
    return Mesh_AddTangents(builder.mesh, arena) ? builder.mesh : NULL;
}

static const Mesh *cube(Arena *arena) {
    // The ways in which u and v grow on each face. As in Unity, the one that faces -z is upside down.
    static const Vec3 axes[6][2] = {{{-1, 0, 0}, {0, 1, 0}}, {{-1, 0, 0}, {0, 0, -1}}, {{-1, 0, 0}, {0, -1, 0}},
                                    {{-1, 0, 0}, {0, 0, 1}}, {{0, 0, -1}, {0, 1, 0}},  {{0, 0, 1}, {0, 1, 0}}};
    MeshBuilder builder;
    if (!MeshBuilder_Begin(&builder, arena, 24, 12, false))
        return NULL;
    for (int face = 0; face < 6; face++) {
        const Vec3 normal = Vec3_Cross(axes[face][1], axes[face][0]);
        const Mat4 placed = Mat4_FromColumns(axes[face][0], axes[face][1], normal, Vec3_Scale(normal, 0.5f));
        for (int i = 0; i < 4; i++)
            MeshBuilder_Vertex(&builder, Mat4_Point(&placed, QUAD_MESH.positions[i]), normal, QUAD_MESH.uvs[i]);
        MeshBuilder_Quad(&builder, 4 * face, 4 * face + 1, 4 * face + 2, 4 * face + 3);
    }
    return Mesh_AddTangents(builder.mesh, arena) ? builder.mesh : NULL;
}

enum { CYLINDER_SIDES = 20 };

static void add_cap(MeshBuilder *builder, float y) {
    const Vec3 normal = {0, y, 0};
    const int centre = MeshBuilder_Vertex(builder, normal, normal, (Vec2){0.5f, 0.5f});
    for (int i = 0; i < CYLINDER_SIDES; i++) {
        const Vec3 rim = Vec3_Scale(around_y((float)i / CYLINDER_SIDES), 0.5f);
        const int here = MeshBuilder_Vertex(builder, Vec3_Add(rim, normal), normal,
                                            (Vec2){0.5f + rim.x, 0.5f + y * rim.z}),
                  next = centre + 1 + (i + 1) % CYLINDER_SIDES;
        MeshBuilder_Triangle(builder, centre, y > 0 ? next : here, y > 0 ? here : next);
    }
}

static const Mesh *capped_cylinder(Arena *arena) {
    MeshBuilder builder;
    if (!MeshBuilder_Begin(&builder, arena, (size_t)4 * (CYLINDER_SIDES + 1), (size_t)4 * CYLINDER_SIDES, false))
        return NULL;
    add_surface(&builder, on_cylinder, CYLINDER_SIDES, 1, false);
    add_cap(&builder, -1);
    add_cap(&builder, 1);
    return Mesh_AddTangents(builder.mesh, arena) ? builder.mesh : NULL;
}

const Mesh *Mesh_Builtin(Arena *arena, BuiltinMesh which) {
    switch (which) {
    case MESH_QUAD: return &QUAD_MESH;
    case MESH_BLADE: return &BLADE_MESH;
    case MESH_SPHERE: return surface(arena, on_sphere, 48, 24, false);
    case MESH_CYLINDER: return surface(arena, on_cylinder, 48, 1, false);
    case MESH_CUBE: return cube(arena);
    case MESH_PLANE: return surface(arena, on_plane, 10, 10, false);
    case MESH_CAPSULE: return surface(arena, on_capsule, 24, 32, false);
    case MESH_CAPPED_CYLINDER: return capped_cylinder(arena);
    default: return surface(arena, on_disc, 8, 64, true);
    }
}
