// A material's passes, compiled and given their values, ready to be the state and the shader of draws.
#pragma once

#include "program/instance.h"
#include "shaderlab/environment.h"

// What a piece of geometry asks of its material.
typedef struct Usage {
    Placing placing;
    bool is_instanced;
    const Instances *instances;
    Bytes own_records;                     // what a buffer sees of them, if that is not their records
    const InstanceValues *instance_values; // may be NULL
} Usage;

typedef struct PreparedPass {
    ProgramInstance instance; // first, so that the one leads to the other
    RenderState state;
    const Environment *environment;
    const int *engine_variables; // for each uniform, or -1
} PreparedPass;

typedef struct PreparedMaterial {
    PreparedPass *passes;
    int count;
} PreparedMaterial;

typedef struct Preparation {
    const Environment *environment;
    const Frame *frame;
    Arena *arena;
    Warnings *warnings;
    Error *error;
} Preparation;

bool LabMaterial_Prepare(const LabMaterial *material, Usage usage, const Preparation *with, PreparedMaterial *prepared);
