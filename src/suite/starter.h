// First scenes and goldens for Unity's own files.
#pragma once

#include "scene/shot.h"

typedef enum StartOutcome { START_COVERED, START_KEPT, START_BLANK, START_FAILED } StartOutcome;
extern const char *const START_OUTCOME_NAMES[];

typedef struct Starter {
    const char *source, *scene;
    // Filled by running it:
    Arena arena;
    StartOutcome outcome;
    bool shows_nothing;
    Paths ignored;
    Error why; // if it is blank or has failed
} Starter;

typedef struct Starters {
    Starter *items;
    size_t count;
} Starters;

// Adds the prefabs, materials and Unity scenes under `path`, or that one file, each with the name of a scene in `out`.
bool Starters_Find(Starters *starters, Arena *arena, const char *path, const char *out, Error *error);
// Writes the scene and its golden, unless the scene exists or would show nothing. Any number may run at once.
void Starter_Run(Starter *starter, ShaderStore *shaders);
