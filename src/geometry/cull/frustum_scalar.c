// Each instance against the six planes, stopping at the first that it is outside: the baseline.
#include "geometry/cull/cull.h"

static size_t cull(const Culler *culler, const CullView *view, uint32_t *restrict kept) {
    size_t count = 0;
    for (size_t i = 0; i < culler->bounds.instances.count; i++)
        if (Frustum_Keeps(&view->frustum, &culler->bounds, i))
            kept[count++] = (uint32_t)i;
    return count;
}

const CullMethod frustum_scalar_culling = {.name = "frustum_scalar", .safe = true, .cull = cull};
