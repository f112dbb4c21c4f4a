#include "particles/emitter.h"

#include <math.h>

#include "base/hash.h"

typedef struct Birth {
    double age;
    uint64_t key;
    const Message *message;
} Birth;

// Goes back through the births, newest first, merging the steady stream with the bursts.
typedef struct History {
    const Emitter *emitter;
    double now;
    int64_t steady; // the next of the stream; number n is born at n / rate
    int64_t loop;   // with `burst` and `left`, the next of the bursts; negative when there are no more
    int burst, left;
} History;

static double burst_time(const History *history) {
    return (double)history->loop * history->emitter->duration + history->emitter->bursts[history->burst].time;
}

static void to_earlier_burst(History *history) {
    if (--history->burst < 0) {
        history->burst = history->emitter->burst_count - 1;
        history->loop--;
    }
    history->left = history->emitter->bursts[history->burst].count;
}

static History history_at(const Emitter *emitter, double time) {
    History history = {.emitter = emitter, .now = time + (emitter->prewarm ? emitter->duration : 0), .loop = -1};
    if (history.now < 0)
        return history;
    history.steady = (int64_t)((emitter->looping ? history.now : MIN(history.now, emitter->duration)) * emitter->rate);
    if (emitter->burst_count) {
        history.loop = emitter->looping ? (int64_t)(history.now / emitter->duration) : 0;
        history.burst = emitter->burst_count;
        do
            to_earlier_burst(&history);
        while (history.loop >= 0 && burst_time(&history) > history.now);
    }
    return history;
}

static bool earlier_birth(History *history, Birth *birth) {
    const Emitter *emitter = history->emitter;
    double steady = history->steady > 0 ? (double)history->steady / emitter->rate : -1;
    double burst = history->loop >= 0 ? burst_time(history) : -1;
    if (steady < 0 && burst < 0)
        return false;
    *birth = (Birth){.age = MAX(history->now - MAX(steady, burst), 0)};
    if (steady > burst) {
        birth->key = Hash_Join(Hash_Join(emitter->seed, 0), (uint64_t)history->steady--);
        return true;
    }
    birth->key = Hash_Join(Hash_Join(Hash_Join(emitter->seed, (uint64_t)history->burst + 1), (uint64_t)history->loop),
                           (uint64_t)history->left);
    birth->message = emitter->bursts[history->burst].message;
    if (--history->left == 0)
        to_earlier_burst(history);
    return true;
}

static Vec4 choose(const Spread *spread, uint64_t key, Chance chance) {
    return Vec4_Lerp(spread->min, spread->max, Hash_Fraction(key, chance));
}

static double longest_life(const Emitter *emitter) {
    return (double)MAX(emitter->lifetime.min.v[0], emitter->lifetime.max.v[0]);
}

double Emitter_MostBirths(const Emitter *emitter) {
    double most = ceil(emitter->rate *
                       (emitter->looping ? longest_life(emitter) : MIN(longest_life(emitter), emitter->duration))),
           loops = emitter->looping ? ceil(longest_life(emitter) / emitter->duration) : 1;
    for (int i = 0; i < emitter->burst_count; i++)
        most += loops * emitter->bursts[i].count;
    return most;
}

static bool earlier_survivor(History *history, Birth *birth) {
    const Spread *lifetime = &history->emitter->lifetime;
    while (earlier_birth(history, birth) && birth->age < longest_life(history->emitter))
        if (birth->age < (double)choose(lifetime, birth->key, CHANCE_LIFETIME).v[0])
            return true;
    return false;
}

// Gravity keeps its direction in the world however the space is turned.
static Vec3 gravity_in_space(const Emission *emission) {
    Mat4 space = Placement_At(emission->space, emission->time);
    float along[3];
    for (int axis = 0; axis < 3; axis++)
        along[axis] = Vec3_Dot(Vec3_Normalize(Mat4_Column(&space, axis)), emission->emitter->gravity);
    return (Vec3){along[0], along[1], along[2]};
}

static Motion launch(const Emission *emission, const Birth *birth, Vec3 gravity) {
    const Emitter *emitter = emission->emitter;
    Ray ray = Shape_Sample(&emitter->shape, Hash_Join(birth->key, CHANCE_SHAPE));
    Motion motion = {.centre = birth->message ? birth->message->position : (Vec3){0},
                     .offset = emission->fit ? Mat4_Point(emission->fit, ray.origin) : ray.origin,
                     .launch = Vec3_Scale(ray.direction, choose(&emitter->speed, birth->key, CHANCE_SPEED).v[0]),
                     .gravity = gravity,
                     .orbit = emitter->orbit};
    if (emission->space == emission->owner)
        return motion;
    double then = emission->time - birth->age;
    Mat4 to_space = Mat4_Mul(Mat4_Inverse(Placement_At(emission->space, then)), Placement_At(emission->owner, then));
    return (Motion){Mat4_Point(&to_space, motion.centre), Mat4_Direction(&to_space, motion.offset),
                    Mat4_Direction(&to_space, motion.launch), gravity,
                    Vec3_Scale(Vec3_Normalize(Mat4_Direction(&to_space, motion.orbit)), Vec3_Length(motion.orbit))};
}

static Particle grow(const Emitter *emitter, const Birth *birth, const Motion *motion) {
    const uint64_t key = birth->key;
    const float age = (float)birth->age, lifetime = choose(&emitter->lifetime, key, CHANCE_LIFETIME).v[0];
    const float life = age / lifetime, growth = Curve_At(&emitter->size_over_life, life, 1);
    const Vec4 size = choose(&emitter->size, key, CHANCE_SIZE);
    Particle particle = {
        .position = Motion_Position(motion, age),
        .velocity = Motion_Velocity(motion, age),
        .size = {size.v[0] * growth, size.v[1] * growth},
        .depth = size.v[0] * growth,
        .rotation = choose(&emitter->rotation, key, CHANCE_ROTATION).v[0] +
                    choose(&emitter->angular_velocity, key, CHANCE_SPIN).v[0] * age +
                    Curve_At(&emitter->rotation_over_life, life, 0),
        .age = age,
        .lifetime = lifetime,
        .color = Vec4_Mul(choose(&emitter->color, key, CHANCE_COLOR), Gradient_At(&emitter->color_over_life, life)),
        .key = key,
    };
    for (int i = 0; i < 4; i++) {
        particle.custom1.v[i] = Curve_At(&emitter->custom_over_life[i], life, 0);
        particle.custom2.v[i] = Curve_At(&emitter->custom_over_life[4 + i], life, 0);
    }
    const Message *message = birth->message;
    if (message) {
        particle.size = (Vec2){particle.size.x * message->size.x, particle.size.y * message->size.y};
        particle.color = Vec4_Mul(particle.color, message->color);
        particle.custom1 = message->custom1;
        particle.custom2 = message->custom2;
    }
    return particle;
}

bool Emission_Run(const Emission *emission, bool keep_motions, Arena *arena, Emitted *emitted) {
    const Emitter *emitter = emission->emitter;
    History counting = history_at(emitter, emission->time), history = counting;
    Birth birth = {0};
    size_t count = 0;
    while (count < (size_t)emitter->max_particles && earlier_survivor(&counting, &birth))
        count++;
    *emitted =
        (Emitted){ARENA_NEW(arena, Particle, count), keep_motions ? ARENA_NEW(arena, Motion, count) : NULL, count};
    if (!emitted->particles || (keep_motions && !emitted->motions))
        return false;
    const Vec3 gravity = gravity_in_space(emission);
    while (count-- > 0) {
        earlier_survivor(&history, &birth);
        Motion motion = launch(emission, &birth, gravity);
        emitted->particles[count] = grow(emitter, &birth, &motion);
        if (keep_motions)
            emitted->motions[count] = motion;
    }
    return true;
}
