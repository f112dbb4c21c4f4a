#include "stages/transform.h"

#include "raster/vertex_source.h"
#include "stages/run.h"

INLINE real3 per_vertex3(const VertexSource *source, const Vec3 *attribute) {
    return (real3){per_vertex(source, attribute, 3, 0), per_vertex(source, attribute, 3, 1),
                   per_vertex(source, attribute, 3, 2)};
}

// What lanes get from the mesh. Where a vector holds whole instances, as of quads, it is the same for every vector.
typedef struct MeshLanes {
    vi vertex;
    real3 position, normal;
    real uv[2], color[4];
} MeshLanes;

static void fetch_mesh(const VertexSource *source, bool normals, MeshLanes *lanes) {
    const Mesh *mesh = source->draw->mesh;
    lanes->vertex = source->vertex;
    lanes->position = per_vertex3(source, mesh->positions);
    lanes->normal =
        normals && mesh->normals ? per_vertex3(source, mesh->normals) : (real3){r_const(0), r_const(0), r_const(-1)};
    for (int axis = 0; axis < 2; axis++)
        lanes->uv[axis] = mesh->uvs ? per_vertex(source, mesh->uvs, 2, axis) : r_const(0);
    for (int channel = 0; channel < 4; channel++)
        lanes->color[channel] = mesh->colors ? per_vertex(source, mesh->colors, 4, channel) : r_const(1);
}

INLINE bool has(const VertexSource *source, InstanceField field) {
    return source->draw->instances.layout.has[field];
}

static real3 per_instance3(const VertexSource *source, InstanceField field, int first) {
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
INLINE void place(const VertexSource *source, const MeshLanes *mesh, const Mat4 *normal_matrix, Vertex *v) {
    real3 position = mesh->position, normal = mesh->normal;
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

INLINE real place_uv(const VertexSource *source, real uv, int axis) {
    if (!has(source, INSTANCE_UV_RECT))
        return uv;
    return r_mad(uv, per_instance(source, INSTANCE_UV_RECT, axis), per_instance(source, INSTANCE_UV_RECT, 2 + axis));
}

INLINE real tint_color(const VertexSource *source, real color, int channel) {
    if (has(source, INSTANCE_COLOR))
        color = r_mul(color, per_instance(source, INSTANCE_COLOR, channel));
    return source->draw->colors_rounded_twice ? r_rounded_twice(color) : color;
}

INLINE void fetch_streams(const VertexSource *source, const MeshLanes *mesh, const BoundChain *chain, Vertex *v) {
    for (int i = 0; i < chain->shader.varying_count; i++) {
        int slot = chain->slots[i];
        if (slot < VARYING_COLOR)
            v->varying[slot] = place_uv(source, mesh->uv[slot - VARYING_UV], slot - VARYING_UV);
        else if (slot < VARYING_CUSTOM1)
            v->varying[slot] = tint_color(source, mesh->color[slot - VARYING_COLOR], slot - VARYING_COLOR);
        else if (slot < VARYING_CUSTOM2)
            v->varying[slot] = per_instance(source, INSTANCE_CUSTOM1, slot - VARYING_CUSTOM1);
        else if (slot < VARYING_OWN)
            v->varying[slot] = per_instance(source, INSTANCE_CUSTOM2, slot - VARYING_CUSTOM2);
    }
}

void Chain_ShadeSlice(const BoundShader *shader, const Slice *slice, real *vertices, real *workspace) {
    (void)workspace;
    const BoundChain *chain = (const BoundChain *)shader;
    Vertex *out = (Vertex *)vertices;
    const Draw *draw = slice->draw;
    const Mat4 normal_matrix = chain->normal ? Mat4_ForNormals(draw->model) : draw->model;
    const int vectors = Slice_Vectors(slice);
    MeshLanes mesh = {.vertex = vi_splat(-1)};
    for (int first = 0; first < vectors; first += BATCH_VECTORS) {
        Vertices batch = {out + first, out + MIN(first + BATCH_VECTORS, vectors)};
        FOR_EACH (v, batch) {
            const VertexSource source = VertexSource_At(slice, (int)(v - out) * LANES);
            if (vi_bits(source.vertex != mesh.vertex))
                fetch_mesh(&source, chain->normal, &mesh);
            place(&source, &mesh, chain->normal ? &normal_matrix : NULL, v);
            fetch_streams(&source, &mesh, chain, v);
        }
        Chain_Displace(chain, batch);
        FOR_EACH (v, batch)
            for (int row = 0; row < 4; row++)
                v->clip[row] = row_times(&draw->view->world_to_clip, row, v->world);
        Chain_RunVertices(chain, batch);
    }
}
