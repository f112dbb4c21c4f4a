// Whether a picture changes with the graphics API's conventions, or with a phone's number formats.
#pragma once

#include "judge/audit.h"

typedef struct Comparison {
    const Scene *scene;
    const Overrides *overrides;
    const Frame *frame;
    const Image *picture; // this and `ranges` are the frame's
    const Ranges *ranges;
    Machine machine;
    Arena *arena;
    Error *error;
} Comparison;

bool Changes_Find(const Comparison *comparison, Change changes[WAY_COUNT]);
