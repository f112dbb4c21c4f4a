// Pictures of our own making that take the place of Unity's built-in textures.
#pragma once

#include "image/image.h"

typedef enum StandIn {
    STAND_IN_PARTICLE,
    STAND_IN_PARTICLE_SYSTEM,
    STAND_IN_CHECKER,
    STAND_IN_GREY_CHECKER,
    STAND_IN_UI_SPRITE, // from here on they are sprites
    STAND_IN_BACKGROUND,
    STAND_IN_INPUT_FIELD,
    STAND_IN_UI_MASK,
    STAND_IN_KNOB,
    STAND_IN_CHECKMARK,
    STAND_IN_DROPDOWN_ARROW,
} StandIn;
// Unity's names for them.
extern const char *const STAND_IN_NAMES[];

// Each is square.
int StandIn_Side(StandIn which);
bool StandIn_Draw(Arena *arena, StandIn which, Image *image, Error *error);
