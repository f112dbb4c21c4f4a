#include "support/support.h"

static const Mesh *primitive(const char *name) {
    return scene_from(format("objects: [{mesh: %s}]", name))->objects->mesh;
}

// A signed volume is right only if the surface is closed and every triangle faces out.
Test(primitives, have_unitys_sizes_and_face_as_their_normals_do) {
    const struct {
        const char *name;
        double area, volume, top;
    } cases[] = {{"cube", 6, 1, 0.5},
                 {"plane", 100, 0, 0},
                 {"capsule", 2 * PI, PI / 4 + PI / 6, 1},
                 {"capped_cylinder", 2.5 * PI, PI / 2, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Mesh *mesh = primitive(cases[i].name);
        double area = 0, volume = 0, top = -1;
        for (const uint32_t *c = mesh->indices; c < mesh->indices + (ptrdiff_t)3 * mesh->triangle_count; c += 3) {
            const Vec3 first = mesh->positions[c[0]], front = Vec3_Cross(Vec3_Sub(mesh->positions[c[1]], first),
                                                                         Vec3_Sub(mesh->positions[c[2]], first));
            cr_assert_geq(Vec3_Dot(front, mesh->normals[c[0]]), 0.9f * Vec3_Length(front) - 1e-6f, "%s", cases[i].name);
            area += (double)Vec3_Length(front) / 2;
            volume += (double)Vec3_Dot(front, first) / 6;
        }
        for (int v = 0; v < mesh->vertex_count; v++)
            top = fmax(top, mesh->positions[v].y);
        EXPECT_NEAR(area, cases[i].area, 0.02 * cases[i].area);
        EXPECT_NEAR(volume, cases[i].volume, 0.02 * cases[i].volume);
        EXPECT_NEAR(top, cases[i].top, 1e-6);
    }
}

Test(primitives, the_planes_uvs_run_against_x_and_z) {
    const Mesh *plane = primitive("plane");
    cr_expect_eq(plane->vertex_count, 121);
    for (int i = 0; i < plane->vertex_count; i++) {
        EXPECT_NEAR(plane->uvs[i].x, 0.5f - plane->positions[i].x / 10, 1e-6);
        EXPECT_NEAR(plane->uvs[i].y, 0.5f - plane->positions[i].z / 10, 1e-6);
    }
}
