// A material bound to a draw: formats resolved, constants rounded, varyings given their slots.
#pragma once

#include "raster/frame.h"

typedef struct Uniform {
    float exact, rounded;
} Uniform;

enum { UNNAMED_GRAB = 0, MAX_GRABS = 17 };

struct BoundStage {
    const Param *params;
    const StageType *type;
    const StageKernels *kernels;
    StageNeeds needs;
    Format format;
    Slots streams;   // those that the draw supplies
    bool c_is_white; // no stage before it has written c
    int first_varying;
    int grab_slot;
    const Texture *grab; // set by whoever takes the grab
    Uniform values[MAX_PARAMS][4], time, eye[3];
};

typedef struct Program {
    BoundStage *stages;
    int stage_count;
    int slot_count;                  // streams and own varyings, used or not
    int smooth_count, varying_count; // those that reach fragments, smooth ones first
    int changing_count;              // of the smooth ones, those first that can differ between an instance's vertices
    uint8_t slots[MAX_VARYINGS];
    bool normal, discards, grabs;
} Program;

// One for each draw; neighbouring draws that are alike share theirs. `kernels` indexes StageType.kernels.
Program **Program_BindFrame(Arena *arena, const Frame *frame, int kernels, Error *error);

// Whether the material's varyings fit.
bool Program_Fits(const Material *material);

// Which grabs have been taken in this frame. Start with zeros.
typedef struct GrabsTaken {
    bool slots[MAX_GRABS];
} GrabsTaken;

// Whether the stage's grab must be taken before its draw: an unnamed one always, a named one the first time.
bool GrabsTaken_IsDue(GrabsTaken *taken, const BoundStage *stage);
