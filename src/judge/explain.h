// A pixel's history, recorded inside the real pipeline.
#pragma once

#include "program/notes.h"

typedef struct Registers {
    Vec2 uv;
    Vec4 color;
    bool discarded;
} Registers;

typedef struct PixelState {
    Pixel color;
    float depth;
    int stencil;
} PixelState;

typedef enum Fate { FATE_DRAWN, FATE_DISCARDED, FATE_STENCIL_FAILED, FATE_DEPTH_FAILED } Fate;
extern const char *const FATE_NAMES[];

typedef struct Event {
    const Draw *draw;
    uint32_t instance, triangle;
    bool back;
    float depth;
    Registers *steps; // at the start, and after each of the material's stages; NULL for a program
    Registers result;
    Readings readings;     // of a program
    const Extent **ranges; // for each of those, or NULL if a correct GPU never shows the fragment
    Fate fate;
    PixelState before, after;
} Event;

typedef struct History {
    Event *events;
    size_t count;
    Pixel result, low, high; // what is drawn, and what a correct GPU may draw
} History;

// The pixel must be in the frame.
bool Explain(const Frame *frame, int x, int y, int threads, Arena *arena, History *history, Error *error);
