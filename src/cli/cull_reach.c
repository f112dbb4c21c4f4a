#include <math.h>

#include "cli/cull.h"

static json_t *point_as_json(Vec3 point) {
    return json_pack("[fff]", (double)point.x, (double)point.y, (double)point.z);
}

static json_t *verdict_as_json(bool is_given, bool holds) {
    return is_given ? json_boolean(holds) : json_null();
}

json_t *Cull_ReachesAsJson(const Scene *scene, const Reach *reaches, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        const Reach *reach = &reaches[i];
        const Object *object = &scene->objects[reach->object];
        const Box box = Reach_Box(reach);
        json_array_append_new(list,
                              json_pack("{si so sf so so so so}", "object", reach->object, "name",
                                        Output_JsonText(object->name), "reach", (double)reach->farthest, "reach_holds",
                                        verdict_as_json(isfinite(object->reach), reach->reach_holds), "low",
                                        point_as_json(box.low), "high", point_as_json(box.high), "bounds_hold",
                                        verdict_as_json(object->bounds, reach->bounds_hold)));
    }
    return list;
}

void Cull_PrintReaches(const Scene *scene, const Reach *reaches, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Reach *reach = &reaches[i];
        const Object *object = &scene->objects[reach->object];
        const Box box = Reach_Box(reach);
        printf("\n%s\n  measured reach: %.6g", object->name, (double)reach->farthest);
        if (isfinite(object->reach))
            printf("; its 'reach' of %g %s", (double)object->reach, reach->reach_holds ? "holds" : "is TOO SMALL");
        else if (object->material->lab)
            printf("; it has no 'reach', so fxref's safe methods keep every instance");
        printf("\n  its vertices lie from [%.6g, %.6g, %.6g] to [%.6g, %.6g, %.6g]; %s\n", (double)box.low.x,
               (double)box.low.y, (double)box.low.z, (double)box.high.x, (double)box.high.y, (double)box.high.z,
               !object->bounds      ? "it has no 'bounds'"
               : reach->bounds_hold ? "its 'bounds' hold"
                                    : "its 'bounds' DO NOT HOLD");
    }
}
