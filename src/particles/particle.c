#include "particles/particle.h"

#include "numeric/scalar_math.h"

// Rodrigues' formula.
static Vec3 orbited(const Motion *motion, Vec3 v, float age) {
    float speed = Vec3_Length(motion->orbit);
    if (speed == 0)
        return v;
    Vec3 axis = Vec3_Normalize(motion->orbit), along = Vec3_Scale(axis, Vec3_Dot(axis, v));
    SinCos angle = Math_SinCos((double)speed * (double)age);
    return Vec3_Add(along,
                    Vec3_Add(Vec3_Scale(Vec3_Sub(v, along), angle.cos), Vec3_Scale(Vec3_Cross(axis, v), angle.sin)));
}

static Vec3 from_centre(const Motion *motion, float age) {
    return orbited(motion, Vec3_Add(motion->offset, Vec3_Scale(motion->launch, age)), age);
}

Vec3 Motion_Position(const Motion *motion, float age) {
    return Vec3_Add(Vec3_Add(motion->centre, from_centre(motion, age)), Vec3_Scale(motion->gravity, age * age / 2));
}

Vec3 Motion_Velocity(const Motion *motion, float age) {
    Vec3 circling = Vec3_Cross(Vec3_Scale(motion->orbit, (float)(PI / 180)), from_centre(motion, age));
    return Vec3_Add(Vec3_Add(orbited(motion, motion->launch, age), circling), Vec3_Scale(motion->gravity, age));
}
