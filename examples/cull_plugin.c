// A culling method for `fxref cull SCENE --plugin ./cull_plugin.so`: a sphere around each instance, against six planes.
//
//     cc -O2 -shared -fPIC $(pkg-config --cflags fxref) cull_plugin.c -lm -o cull_plugin.so
#include <fxref/fxref.h>
#include <math.h>
#include <stdlib.h>

typedef struct Sphere {
    float x, y, z, radius;
} Sphere;

static float length(float x, float y, float z) {
    return sqrtf(x * x + y * y + z * z);
}

static bool build(const fxref_instances *instances, void **state, size_t *bytes) {
    *bytes = instances->count * sizeof(Sphere);
    Sphere *spheres = *state = malloc(*bytes);
    for (size_t i = 0; spheres && i < instances->count; i++) {
        const float *low = instances->boxes + 6 * i, *high = low + 3;
        spheres[i] = (Sphere){(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2,
                              length(high[0] - low[0], high[1] - low[1], high[2] - low[2]) / 2};
    }
    return spheres;
}

static size_t cull(const fxref_instances *instances, void *state, const fxref_cull_view *view, uint32_t *kept) {
    float scales[6]; // the planes are not normalised
    for (int k = 0; k < 6; k++)
        scales[k] = length(view->planes[k][0], view->planes[k][1], view->planes[k][2]);
    size_t count = 0;
    for (size_t i = 0; i < instances->count; i++) {
        const Sphere s = ((const Sphere *)state)[i];
        bool outside = false;
        for (int k = 0; k < 6 && !outside; k++) {
            const float *plane = view->planes[k];
            outside = plane[0] * s.x + plane[1] * s.y + plane[2] * s.z + plane[3] < -s.radius * scales[k];
        }
        if (!outside)
            kept[count++] = (uint32_t)i;
    }
    return count;
}

const fxref_culler fxref_plugin = {
    .version = FXREF_CULLER_VERSION, .name = "spheres", .build = build, .cull = cull, .release = free};
