// Shapes, by their bounds and the moments of an even filling.
#include "support/emitters.h"

static Emitted from(const char *shape) {
    return emit(format(MANY "speed: 1, shape: {%s}", shape), 0);
}

static int on_faces(Vec3 point) {
    return (fabsf(point.x) == 0.5f) + (fabsf(point.y) == 0.5f) + (fabsf(point.z) == 0.5f);
}

Test(shapes, hemisphere_cone_volume_and_rectangle) {
    const Emitted half = from("type: hemisphere, radius: 2"), cone = from("type: cone, angle: 0, length: 6"),
                  flat = from("type: rectangle, scale: [6, 1, 1]");
    EXPECT_NEAR(MEAN(half, p->position.z), 2 * 3.0 / 8, 0.025);
    EXPECT_NEAR(MEAN(half, p->position.z >= 0 && Vec3_Length(p->position) <= 2), 1, 0);
    EXPECT_NEAR(MEAN(cone, p->position.z), 3, 0.09);
    EXPECT_NEAR(MEAN(flat, p->position.x * p->position.x), 3, 0.13);
    EXPECT_NEAR(MEAN(flat, p->position.z == 0 && p->velocity.z == 1), 1, 0);
}

Test(shapes, a_boxs_surface_and_edges) {
    const Emitted surface = from("type: box, from: surface"), edges = from("type: box, from: edges");
    EXPECT_NEAR(MEAN(surface, on_faces(p->position) == 1), 1, 0);
    EXPECT_NEAR(MEAN(surface, p->position.y == 0.5f), 1.0 / 6, 0.02);
    EXPECT_NEAR(MEAN(edges, on_faces(p->position) == 2), 1, 0);
    EXPECT_NEAR(MEAN(edges, p->position.x == -0.5f && p->position.z == 0.5f), 1.0 / 12, 0.015);
}

Test(shapes, a_donut_emits_away_from_its_ring) {
    const Emitted skin = from("type: donut, radius: 3, tube_radius: 0.5, thickness: 0");
    EXPECT_NEAR(MEAN(skin, fabsf(hypotf(hypotf(p->position.x, p->position.y) - 3, p->position.z) - 0.5f)), 0, 1e-5);
    EXPECT_NEAR(MEAN(skin, fabsf(Vec3_Length(Vec3_Sub(p->position, Vec3_Scale(p->velocity, 0.5f))) - 3)), 0, 1e-5);
    EXPECT_NEAR(MEAN(from("type: donut, tube_radius: 0.5"), p->position.z * p->position.z), 0.25 / 4, 0.004);
}

// Triangles with sides of 3, 4 and 5 and of twice that, one above the other.
#define TWO_TRIANGLES                                                                                                  \
    "type: mesh, mesh: {positions: [[0, 0, 0], [3, 0, 0], [0, 4, 0], [0, 0, 1], [6, 0, 1], [0, 8, 1]], triangles: "    \
    "[0, 1, 2, 3, 4, 5], "                                                                                             \
    "colors: [black, black, black, white, white, white]}, "

Test(shapes, a_mesh_emits_by_area_by_length_or_by_vertex) {
    const Emitted surface = from(TWO_TRIANGLES), edges = from(TWO_TRIANGLES "from: edges"),
                  vertices = from(TWO_TRIANGLES "from: vertices, mesh_colors: false");
    EXPECT_NEAR(MEAN(surface, p->position.z), 0.8, 0.02);
    EXPECT_NEAR(MEAN(surface, p->position.x), 0.2 * 1 + 0.8 * 2, 0.07);
    EXPECT_NEAR(MEAN(surface, fabsf(p->color.v[0] - p->position.z)), 0, 1e-6);
    EXPECT_NEAR(MEAN(edges, p->position.z), 2.0 / 3, 0.025);
    EXPECT_NEAR(MEAN(edges, p->position.y == 0), 3.0 / 12, 0.025);
    EXPECT_NEAR(MEAN(vertices, p->position.y == 8 && p->color.v[0] == 1), 1.0 / 6, 0.02);
    EXPECT_NEAR(MEAN(vertices, p->color.v[0]), 1, 0);
    EXPECT_NEAR(MEAN(from("type: mesh, mesh: quad, normal_offset: 2"), p->position.z + p->velocity.z), -3, 1e-6);
}

Test(shapes, sweeps_go_round_turn_back_and_spread) {
    const char *steady = "rate: 4, speed: 0, shape: {type: edge, sweep: %s, sweep_speed: 0.8}";
    const Emitted loop = emit(format(steady, "loop"), 2), back = emit(format(steady, "ping_pong"), 2);
    EXPECT_NEAR(loop.particles[1].position.x, -0.2, 1e-5);
    EXPECT_NEAR(loop.particles[5].position.x, -0.6, 1e-5);
    EXPECT_NEAR(back.particles[5].position.x, 0.6, 1e-5);
    const char *burst = "rate: 0, bursts: [{count: %d}], shape: {type: circle, thickness: 0, sweep: burst, arc: %d}";
    for (int i = 0; i < 3; i++) {
        EXPECT_VEC3(emit(format(burst, 4, 360), 0).particles[i].position, cos(i * PI / 2), sin(i * PI / 2), 0, 1e-6);
        EXPECT_VEC3(emit(format(burst, 3, 180), 0).particles[i].position, cos(i * PI / 2), sin(i * PI / 2), 0, 1e-6);
    }
    EXPECT_NEAR(MEAN(from("type: circle, thickness: 0, sweep_step: 0.25"), p->position.y == 1), 0.25, 0.025);
}

Test(shapes, directions_and_positions_may_be_scattered) {
    const Emitted random = from("type: box, random_direction: 1");
    EXPECT_NEAR(MEAN(random, p->velocity.z), 0, 0.03);
    EXPECT_NEAR(MEAN(random, p->velocity.z * p->velocity.z), 1.0 / 3, 0.015);
    EXPECT_NEAR(MEAN(from("type: box, spherical_direction: 1"), Vec3_Dot(p->velocity, Vec3_Normalize(p->position))), 1,
                1e-5);
    EXPECT_NEAR(MEAN(from("type: sphere, radius: 0, random_position: 2"), Vec3_Length(p->position)), 1, 0.03);
    EXPECT_NEAR(
        MEAN(from("type: sphere, scale: [1, 0, 1], scale_direction: true"), hypotf(p->velocity.x, p->velocity.z)), 1,
        1e-5);
    EXPECT_NEAR(MEAN(from("type: box, scale: 0, scale_direction: true"), p->velocity.z), 1, 0);
}

Test(shapes, an_aligned_particle_faces_along_its_direction) {
    const Emitted live = from("type: sphere, align_to_direction: true");
    for (const Particle *p = live.particles; p < live.particles + 100; p++) {
        const double x = (double)p->tilt.x * PI / 180, y = (double)p->tilt.y * PI / 180;
        EXPECT_VEC3(p->velocity, cos(x) * sin(y), -sin(x), cos(x) * cos(y), 1e-5);
    }
}
