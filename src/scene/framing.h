// Where and when to look at an effect.
#pragma once

#include "scene/scene.h"

enum { FRAMED_MOMENTS = 3 };

// Gives the scene a camera that shows it all, if it has none, and the moment at which most of it shows. `times` gets
// up to three moments from its rise to its fall, though `time_count` stays 0; it ends with a negative one.
bool Framing_Choose(Scene *scene, Error *error);
