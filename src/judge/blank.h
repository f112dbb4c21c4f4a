// Why a scene's draws cover no pixel.
#pragma once

#include "scene/shot.h"

// Adds a warning at `place` if the shot, whose picture this is, has something to draw and covers no pixel.
bool Blank_Warn(const Shot *shot, const Image *picture, const char *place, Warnings *warnings, Arena *arena,
                Error *error);
