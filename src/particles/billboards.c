#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "numeric/scalar_math.h"
#include "particles/particle_bake.h"

typedef struct Record {
    Mat4 matrix;
    Vec4 color, custom1, custom2, uv_rect;
    Vec2 after_uv; // kept only if there is no UV2 stream
} Record;

// The direction of the quad's +x among the staging's axes, and how much longer it is for moving.
typedef struct Heading {
    SinCos turn;
    float stretch;
} Heading;

static Heading along_velocity(const Bake *bake, const Particle *particle) {
    const Mat4 *axes = &bake->staging->axes;
    Vec3 velocity = Mat4_Direction(&bake->space, particle->velocity);
    Vec3 seen = {Vec3_Dot(velocity, Mat4_Column(axes, 0)), Vec3_Dot(velocity, Mat4_Column(axes, 1)), 0};
    if (!bake->staging->camera) { // a node's axes may be scaled and skewed
        Mat4 to_node = Mat4_Inverse(*axes);
        seen = velocity = Mat4_Direction(&to_node, (Vec3){velocity.x, velocity.y, 0});
    }
    Vec3 direction = Vec3_Length(seen) > 0 ? Vec3_Normalize(seen) : (Vec3){1, 0, 0};
    return (Heading){{direction.y, direction.x},
                     bake->system->length_scale + Vec3_Length(velocity) * bake->system->speed_scale};
}

static Mat4 place(const Bake *bake, const Particle *particle) {
    const ParticleSystem *system = bake->system;
    const Staging *staging = bake->staging;
    Heading heading =
        system->render == RENDER_STRETCHED
            ? along_velocity(bake, particle)
            : (Heading){Math_SinCos(system->counterclockwise ? particle->rotation : -particle->rotation), 1};
    float width = particle->size.x * staging->scale.x * heading.stretch, height = particle->size.y * staging->scale.y;
    Vec3 x = Mat4_Direction(&staging->axes, (Vec3){heading.turn.cos * width, heading.turn.sin * width, 0});
    Vec3 y = Mat4_Direction(&staging->axes, (Vec3){-heading.turn.sin * height, heading.turn.cos * height, 0});
    Vec3 shift = Vec3_Add(Vec3_Scale(x, system->pivot.x), Vec3_Scale(y, system->pivot.y));
    return Mat4_FromColumns(x, y, Vec3_Scale(Mat4_Column(&staging->axes, 2), fabsf(width)),
                            Vec3_Add(Bake_Point(bake, particle->position), shift));
}

static Vec4 sheet_cell(const Sheet *sheet, const Particle *particle) {
    float life = particle->age / particle->lifetime;
    double laps = (double)Curve_At(&sheet->frame_over_time, life, life) * (double)sheet->cycles;
    double progress = isfinite(laps) ? laps - floor(laps) : 0;
    int frames = sheet->row == EVERY_ROW ? sheet->columns * sheet->rows : sheet->columns;
    int frame = (MIN((int)(progress * frames), frames - 1) + sheet->start_frame) % frames;
    int row = sheet->row == EVERY_ROW                         ? frame / sheet->columns
              : sheet->row == RANDOM_ROW && particle->has_row ? particle->row
              : sheet->row == RANDOM_ROW ? (int)(Hash_Join(particle->key, CHANCE_ROW) % (uint64_t)sheet->rows)
                                         : sheet->row;
    float columns = (float)sheet->columns, rows = (float)sheet->rows;
    return (Vec4){
        {1 / columns, 1 / rows, (float)(frame % sheet->columns) / columns, (float)(sheet->rows - 1 - row) / rows}};
}

static Record record_of(const Bake *bake, const Particle *particle) {
    const ParticleSystem *system = bake->system;
    const float *first = particle->custom1.v, *second = particle->custom2.v;
    return (Record){
        .matrix = place(bake, particle),
        .color = Bake_Color(bake, particle, VEC4_ONE),
        .custom1 = system->uv2 ? particle->custom1 : (Vec4){{first[2], first[3], second[0], second[1]}},
        .custom2 = system->uv2 ? particle->custom2 : (Vec4){{second[2], second[3], 0, 0}},
        .uv_rect = system->sheet ? sheet_cell(system->sheet, particle) : (Vec4){{1, 1, 0, 0}},
        .after_uv = {first[0], first[1]},
    };
}

bool Bake_Billboards(const Bake *bake, Arena *arena, Instances *instances) {
    *instances = (Instances){.count = bake->live.count};
    for (int field = INSTANCE_MATRIX; field <= (bake->system->uv2 ? INSTANCE_UV_RECT : INSTANCE_AFTER_UV); field++)
        InstanceLayout_Add(&instances->layout, (InstanceField)field);
    const size_t stride = (size_t)instances->layout.stride;
    float *records = ARENA_NEW(arena, float, bake->live.count *stride);
    for (size_t i = 0; records && i < bake->live.count; i++) {
        const Record record = record_of(bake, &bake->live.particles[Bake_Index(bake, i)]);
        memcpy(records + i * stride, &record, stride * sizeof *records);
    }
    instances->records = records;
    return records;
}
