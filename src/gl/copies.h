// Copies of the target in OpenGL. It is drawn upside down: stages read it so, and programs the right way up.
#pragma once

#include "gl/target.h"
#include "raster/schedule.h"

typedef struct GlCopies {
    const Frame *frame;
    const Schedule *schedule;
    const GlTarget *target;
    GLuint spare; // a framebuffer
    GLuint textures[MAX_COPIES][2];
} GlCopies;

// `srgb` is NULL in gamma space.
void GlCopies_Create(GlCopies *copies, const GlTarget *target, Schedule *schedule, const SrgbTables *srgb);
// `copy` is one of the schedule's.
GLuint GlCopies_Find(const GlCopies *copies, const Texture *copy, bool upright);
void GlCopies_Take(const GlCopies *copies, Copies which);
