// An object's `line`.
#pragma once

#include "scene/read.h"

// The object must have its place already.
void Read_Line(SceneReader *in, const Yaml *yaml, Object *object);
