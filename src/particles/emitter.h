// A particle simulation that is a pure function of seed and time.
#pragma once

#include "base/arena.h"
#include "particles/curve.h"
#include "particles/particle.h"
#include "particles/shape.h"

// Each particle takes a point of its own between the two.
typedef struct Spread {
    Vec4 min, max;
} Spread;

// What a message gives the particle that carries it.
typedef struct Message {
    Vec3 position;
    Vec2 size;
    Vec4 color, custom1, custom2;
} Message;

// Particles that are born together, once in each loop.
typedef struct Burst {
    double time;
    int count;
    const Message *message; // may be NULL
} Burst;

typedef struct Emitter {
    uint32_t seed;
    double duration, rate;
    bool looping, prewarm;
    int max_particles;
    const Burst *bursts; // in order of time, all before `duration`
    int burst_count;
    Shape shape;
    Spread lifetime, speed, size, rotation, color, angular_velocity;
    Vec3 gravity, orbit;
    Curve size_over_life, rotation_over_life, custom_over_life[8];
    Gradient color_over_life;
    const Path *path; // may be NULL
} Emitter;

// The most that are ever born within the longest lifetime. No more are alive, or looked at for a frame.
double Emitter_MostBirths(const Emitter *emitter);

// An emitter where it stands, at one moment.
typedef struct Emission {
    const Emitter *emitter;
    double time;
    const Placement *owner, *space; // one and the same in local space
    const Mat4 *fit;                // applied to the shape's points; may be NULL
} Emission;

typedef struct Emitted {
    Particle *particles; // oldest first
    Motion *motions;     // NULL unless asked for
    size_t count;
} Emitted;

// The cost follows the particles that are alive, not the time. False if memory runs out.
bool Emission_Run(const Emission *emission, bool keep_motions, Arena *arena, Emitted *emitted);
