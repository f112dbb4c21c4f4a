#include "raster/vertex.h"

#include "raster/shade.h"

// Where each lane's inputs are.
typedef struct Source {
    const Draw *draw;
    vi vertex, record;
} Source;

typedef struct Cursor {
    const Slice *slice;
    int instance, vertex;
} Cursor;

static Source next_source(Cursor *cursor) {
    const Slice *slice = cursor->slice;
    const Draw *draw = slice->draw;
    const uint32_t *indices = draw->mesh->indices + (ptrdiff_t)3 * slice->first_triangle;
    int per_instance = Slice_VerticesPerInstance(slice);
    uint32_t vertex[LANES], record[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        vertex[lane] = slice->indexed ? (uint32_t)cursor->vertex : indices[cursor->vertex];
        record[lane] = Instances_Record(&draw->instances, slice->first_instance + (size_t)cursor->instance);
        if (++cursor->vertex == per_instance) {
            cursor->vertex = 0;
            cursor->instance = MIN(cursor->instance + 1, slice->instance_count - 1); // spare lanes repeat the last
        }
    }
    return (Source){draw, vi_load(vertex), vi_load(record) * draw->instances.layout.stride};
}

INLINE real per_vertex(const Source *source, const void *attribute, int width, int component) {
    return r_from_lanes(vf_gather((const float *)attribute + component, source->vertex * width));
}

INLINE real3 per_vertex3(const Source *source, const Vec3 *attribute) {
    return (real3){per_vertex(source, attribute, 3, 0), per_vertex(source, attribute, 3, 1),
                   per_vertex(source, attribute, 3, 2)};
}

INLINE bool has(const Source *source, InstanceField field) {
    return source->draw->instances.layout.has[field];
}

INLINE real per_instance(const Source *source, InstanceField field, int component) {
    const Instances *instances = &source->draw->instances;
    return r_from_lanes(vf_gather(instances->records + instances->layout.offset[field] + component, source->record));
}

static real3 per_instance3(const Source *source, InstanceField field, int first) {
    return (real3){per_instance(source, field, first), per_instance(source, field, first + 1),
                   per_instance(source, field, first + 2)};
}

INLINE real3 add3(real3 a, real3 b) {
    return (real3){r_add(a.x, b.x), r_add(a.y, b.y), r_add(a.z, b.z)};
}

INLINE real3 combine(real3 x, real3 y, real3 z, real3 weights) {
    return (real3){r3_dot((real3){x.x, y.x, z.x}, weights), r3_dot((real3){x.y, y.y, z.y}, weights),
                   r3_dot((real3){x.z, y.z, z.z}, weights)};
}

INLINE real row_times(const Mat4 *m, int row, real3 point) {
    real3 factors = {r_const(m->m[0][row]), r_const(m->m[1][row]), r_const(m->m[2][row])};
    return r_add(r3_dot(factors, point), r_const(m->m[3][row]));
}

INLINE real3 transform(const Mat4 *m, real3 point) {
    return (real3){row_times(m, 0, point), row_times(m, 1, point), row_times(m, 2, point)};
}

// The cofactors are the inverse transpose times the determinant, of which only the sign matters.
static real3 instance_normal(real3 x, real3 y, real3 z, real3 normal) {
    real3 yz = r3_cross(y, z), n = combine(yz, r3_cross(z, x), r3_cross(x, y), normal);
    real sign = r_select(r_less(r3_dot(x, yz), r_const(0)), r_const(-1), r_const(1));
    return (real3){r_mul(n.x, sign), r_mul(n.y, sign), r_mul(n.z, sign)};
}

// `normal_matrix` is NULL if no stage needs normals.
static void place(const Source *source, const Mat4 *normal_matrix, Vertex *v) {
    const Mesh *mesh = source->draw->mesh;
    real3 position = per_vertex3(source, mesh->positions), normal = {r_const(0), r_const(0), r_const(-1)};
    if (normal_matrix && mesh->normals)
        normal = per_vertex3(source, mesh->normals);
    if (has(source, INSTANCE_MATRIX)) {
        real3 x = per_instance3(source, INSTANCE_MATRIX, 0), y = per_instance3(source, INSTANCE_MATRIX, 4),
              z = per_instance3(source, INSTANCE_MATRIX, 8);
        position = add3(combine(x, y, z, position), per_instance3(source, INSTANCE_MATRIX, 12));
        if (normal_matrix)
            normal = instance_normal(x, y, z, normal);
    }
    if (has(source, INSTANCE_POSITION))
        position = add3(position, per_instance3(source, INSTANCE_POSITION, 0));
    if (has(source, INSTANCE_XZ)) {
        position.x = r_add(position.x, per_instance(source, INSTANCE_XZ, 0));
        position.z = r_add(position.z, per_instance(source, INSTANCE_XZ, 1));
    }
    v->world = transform(&source->draw->model, position);
    if (normal_matrix)
        v->normal = r3_normalize(transform(normal_matrix, normal));
}

static real fetch_uv(const Source *source, int axis) {
    const Vec2 *uvs = source->draw->mesh->uvs;
    real uv = uvs ? per_vertex(source, uvs, 2, axis) : r_const(0);
    if (!has(source, INSTANCE_UV_RECT))
        return uv;
    return r_mad(uv, per_instance(source, INSTANCE_UV_RECT, axis), per_instance(source, INSTANCE_UV_RECT, 2 + axis));
}

static real fetch_color(const Source *source, int channel) {
    const Vec4 *colors = source->draw->mesh->colors;
    real color = colors ? per_vertex(source, colors, 4, channel) : r_const(1);
    if (has(source, INSTANCE_COLOR))
        color = r_mul(color, per_instance(source, INSTANCE_COLOR, channel));
    return source->draw->colors_rounded_twice ? r_rounded_twice(color) : color;
}

static void fetch_streams(const Source *source, const Program *program, Vertex *v) {
    for (int i = 0; i < program->varying_count; i++) {
        int slot = program->slots[i];
        if (slot < VARYING_COLOR)
            v->varying[slot] = fetch_uv(source, slot - VARYING_UV);
        else if (slot < VARYING_CUSTOM1)
            v->varying[slot] = fetch_color(source, slot - VARYING_COLOR);
        else if (slot < VARYING_CUSTOM2)
            v->varying[slot] = per_instance(source, INSTANCE_CUSTOM1, slot - VARYING_CUSTOM1);
        else if (slot < VARYING_OWN)
            v->varying[slot] = per_instance(source, INSTANCE_CUSTOM2, slot - VARYING_CUSTOM2);
    }
}

int Vertex_ShadeSlice(const Slice *slice, const Program *program, Vertex *out) {
    const Draw *draw = slice->draw;
    const Mat4 normal_matrix = program->normal ? Mat4_ForNormals(draw->model) : draw->model;
    int vectors = (slice->instance_count * Slice_VerticesPerInstance(slice) + LANES - 1) / LANES;
    Cursor cursor = {.slice = slice};
    for (int first = 0; first < vectors; first += BATCH_VECTORS) {
        Vertices batch = {out + first, out + MIN(first + BATCH_VECTORS, vectors)};
        FOR_EACH (v, batch) {
            Source source = next_source(&cursor);
            place(&source, program->normal ? &normal_matrix : NULL, v);
            fetch_streams(&source, program, v);
        }
        Shade_Displace(program, batch);
        FOR_EACH (v, batch)
            for (int row = 0; row < 4; row++)
                v->clip[row] = row_times(&draw->view->world_to_clip, row, v->world);
        Shade_Vertices(program, batch);
    }
    return vectors;
}
