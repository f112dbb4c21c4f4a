#include "raster/setup.h"

#include "raster/vertex_source.h"

// A bit for each side of the view that a vertex is beyond, and two more.
enum {
    OUT_LEFT = 1,
    OUT_RIGHT = 2,
    OUT_BELOW = 4,
    OUT_ABOVE = 8,
    OUT_NEAR = 16,
    OUT_FAR = 32,
    OUT_OF_VIEW = 63,
    OUT_OF_GUARD_BAND = 64,
    OUT_NOT_FINITE = 128,
    MUST_CLIP = OUT_NEAR | OUT_FAR | OUT_OF_GUARD_BAND,
};

typedef struct Setup {
    Job *job;
    const Frame *frame;
    SetupScratch *scratch;
    ptrdiff_t vertex_size;
    ClipVolume volume;
    int sample_reach; // in subpixels
    uint32_t instance, index;
} Setup;

INLINE vi snap(vf pixels, int bits) {
    vf bounded = vf_clamp(pixels, -GUARD_BAND, 1.5f * GUARD_BAND); // matters only for vertices that clipping replaces
    return vi_from_float(vf_round(bounded * (float)(1 << bits))) * (SUBPIXELS >> bits);
}

static void project(const Setup *setup, int first_vector, int end_vector) {
    SetupScratch *scratch = setup->scratch;
    const float half_width = (float)setup->frame->width / 2, half_height = (float)setup->frame->height / 2;
    const int bits = setup->frame->gpu.subpixel_bits, depth_codes = setup->volume.has_ends ? OUT_NEAR | OUT_FAR : 0;
    for (int i = first_vector; i < end_vector; i++) {
        const real *clip = scratch->vertices + i * setup->vertex_size;
        vf x = clip[0].v, y = clip[1].v, z = clip[2].v, w = clip[3].v;
        vi finite = (vf_abs(x) < INFINITY) & (vf_abs(y) < INFINITY) & (vf_abs(z) < INFINITY) & (vf_abs(w) < INFINITY);
        vi beyond_guard = (vf_abs(x) > w * setup->volume.guard.x) | (vf_abs(y) > w * setup->volume.guard.y);
        int at = i * LANES;
        vi_store(scratch->outcode + at, ((x < -w) & OUT_LEFT) | ((x > w) & OUT_RIGHT) | ((y < -w) & OUT_BELOW) |
                                            ((y > w) & OUT_ABOVE) |
                                            ((((z < 0) & OUT_NEAR) | ((z > w) & OUT_FAR)) & depth_codes) |
                                            (beyond_guard & OUT_OF_GUARD_BAND) | (~finite & OUT_NOT_FINITE));
        vi_store(scratch->x + at, snap(half_width + x / w * half_width, bits));
        vi_store(scratch->y + at, snap(half_height - y / w * half_height, bits));
        vi_store(scratch->depth + at, (vi)(z / w));
        vi_store(scratch->inverse_w + at, (vi)(1 / w));
    }
}

// A vertex's components are LANES floats apart.
INLINE float *vertex_at(const Setup *setup, int vertex) {
    return (float *)(setup->scratch->vertices + (unsigned)vertex / LANES * setup->vertex_size) +
           (unsigned)vertex % LANES;
}

// The planes come from exact integers and are rounded once, so they do not depend on tiles or on the order of work.
INLINE void make_planes(const Setup *setup, const int v[3], const int32_t x[3], const int32_t y[3], int64_t area,
                        Triangle *triangle) {
    const float *inverse_w = setup->scratch->inverse_w, *depth = setup->scratch->depth;
    // With w = 1 there is nothing to scale by, and GPUs of either form are measured to be exact.
    triangle->affine = (setup->frame->gpu.interpolation == INTERPOLATION_DIFFERENCE || inverse_w[v[0]] == 1) &&
                       inverse_w[v[0]] == inverse_w[v[1]] && inverse_w[v[0]] == inverse_w[v[2]];
    int64_t corner_x = triangle->box.x0 * SUBPIXELS + SUBPIXELS / 2,
            corner_y = triangle->box.y0 * SUBPIXELS + SUBPIXELS / 2;
    double per_area = 1 / (double)area, z[3] = {depth[v[0]], 0, 0}, total[3] = {0};
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        int from = (i + 1) % 3, to = (i + 2) % 3;
        int64_t a = y[from] - y[to], b = x[to] - x[from];
        double weight[3] = {(double)(a * (corner_x - x[from]) + b * (corner_y - y[from])) * per_area,
                            (double)(a * SUBPIXELS) * per_area, (double)(b * SUBPIXELS) * per_area};
        double scale = triangle->affine ? 1 : (double)inverse_w[v[i]], rise = (double)depth[v[i]] - (double)depth[v[0]];
        triangle->weight[i] =
            (Plane){(float)(weight[0] * scale), (float)(weight[1] * scale), (float)(weight[2] * scale)};
        for (int k = 0; k < 3; k++) {
            z[k] += weight[k] * rise;
            total[k] += weight[k] * scale;
        }
    }
    if (setup->frame->gpu.interpolation == INTERPOLATION_DIFFERENCE)
        triangle->weight[0] = (Plane){(float)total[0], (float)total[1], (float)total[2]};
    const DepthBias bias = setup->job->slice.draw->state->bias;
    if (bias.slope != 0 || bias.units != 0)
        z[0] += DepthBias_Of(bias, z[1], z[2]);
    triangle->depth = (Plane){(float)z[0], (float)z[1], (float)z[2]};
}

static bool add_triangle(const Setup *setup, const int v[3]) {
    Job *job = setup->job;
    const SetupScratch *scratch = setup->scratch;
    const int32_t x[3] = {scratch->x[v[0]], scratch->x[v[1]], scratch->x[v[2]]};
    const int32_t y[3] = {scratch->y[v[0]], scratch->y[v[1]], scratch->y[v[2]]};
    int64_t area =
        (int64_t)(x[1] - x[0]) * (y[2] - y[0]) - (int64_t)(y[1] - y[0]) * (x[2] - x[0]); // clockwise is positive
    bool back = (area < 0) != job->slice.draw->reverse_winding;
    if (area == 0 || job->slice.draw->state->cull == (back ? CULL_BACK : CULL_FRONT))
        return true;
    const Rect box = Triangle_Box(x, y, setup->sample_reach, (Rect){0, 0, setup->frame->width, setup->frame->height});
    if (box.x0 == box.x1 || box.y0 == box.y1)
        return true;

    size_t size = (size_t)(job->triangle_count + 1) * job->triangle_size;
    if (size > job->triangles.capacity && !Buffer_Reserve(&job->triangles, size))
        return false;
    Triangle *triangle = Job_Triangle(job, job->triangle_count++);
    const int clockwise[3] = {0, area > 0 ? 1 : 2, area > 0 ? 2 : 1};
    for (int i = 0; i < 3; i++) {
        triangle->x[i] = x[clockwise[i]];
        triangle->y[i] = y[clockwise[i]];
    }
    triangle->box = box;
    triangle->back = back;
    triangle->instance = setup->instance;
    triangle->index = setup->index;
    make_planes(setup, v, x, y, area, triangle);

    const float *from[3] = {vertex_at(setup, v[0]), vertex_at(setup, v[1]), vertex_at(setup, v[2])};
    for (int i = 0; i < job->shader->varying_count; i++)
        for (int corner = 0; corner < 3; corner++)
            triangle->varyings[i][corner] = from[corner][(ptrdiff_t)job->shader->vertex_slots[i] * LANES];
    return true;
}

static void store_clipped(const Setup *setup, const int v[3], const ClippedVertex *clipped, int vertex) {
    const BoundShader *shader = setup->job->shader;
    for (ptrdiff_t k = 0; k < 4; k++)
        vertex_at(setup, vertex)[k * LANES] = (float)clipped->position[k];
    for (int i = 0; i < shader->varying_count; i++) {
        ptrdiff_t at = (ptrdiff_t)shader->vertex_slots[i] * LANES;
        float first = vertex_at(setup, v[0])[at];
        vertex_at(setup, vertex)[at] =
            i >= shader->smooth_count
                ? first
                : ClippedVertex_Mix(clipped, first, vertex_at(setup, v[1])[at], vertex_at(setup, v[2])[at]);
    }
}

static bool add_clipped(const Setup *setup, const int v[3]) {
    Vec4 corners[3];
    for (int i = 0; i < 3; i++)
        for (ptrdiff_t k = 0; k < 4; k++)
            corners[i].v[k] = vertex_at(setup, v[i])[k * LANES];
    ClippedVertex polygon[MAX_CLIPPED_VERTICES];
    int count = Clip_Triangle(corners, setup->volume, polygon), first = MAX_SLICE_VERTICES;
    for (int i = 0; i < count; i++)
        store_clipped(setup, v, &polygon[i], first + i);
    project(setup, first / LANES, (first + count + LANES - 1) / LANES);
    for (int i = 2; i < count; i++)
        if (!add_triangle(setup, (int[]){first, first + i - 1, first + i}))
            return false;
    return true;
}

bool Setup_Job(Job *job, const Frame *frame, SetupScratch *scratch, real *workspace) {
    const Slice slice = job->slice;
    Setup setup = {.job = job,
                   .frame = frame,
                   .scratch = scratch,
                   .vertex_size = job->shader->vertex_size,
                   .volume = ClipVolume_Of(frame, slice.draw),
                   .sample_reach = frame->target.samples > 1 ? FARTHEST_SAMPLE * SUBPIXELS / SAMPLE_GRID : 0};
    job->triangle_count = 0;
    job->triangle_size = sizeof(Triangle) + (size_t)job->shader->varying_count * sizeof(float[3]);
    job->shader->kernels->shade_vertices(job->shader, &slice, scratch->vertices, workspace);
    project(&setup, 0, Slice_Vectors(&slice));

    const int32_t *outcode = scratch->outcode;
    for (int instance = 0; instance < slice.instance_count; instance++)
        for (int triangle = 0; triangle < slice.triangle_count; triangle++) {
            const int v[3] = {Slice_Corner(&slice, instance, triangle, 0), Slice_Corner(&slice, instance, triangle, 1),
                              Slice_Corner(&slice, instance, triangle, 2)};
            int all = outcode[v[0]] & outcode[v[1]] & outcode[v[2]],
                any = outcode[v[0]] | outcode[v[1]] | outcode[v[2]];
            if (all & OUT_OF_VIEW || any & OUT_NOT_FINITE)
                continue;
            setup.instance = Instances_Record(&slice.draw->instances, slice.first_instance + (size_t)instance);
            setup.index = (uint32_t)(slice.first_triangle + triangle);
            if (!(any & MUST_CLIP ? add_clipped(&setup, v) : add_triangle(&setup, v)))
                return false;
        }
    return true;
}
