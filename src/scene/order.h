// The order in which a scene's objects are drawn.
#pragma once

#include "scene/scene.h"

// Opaque ones come first. Each kind goes by sorting layer, sorting order and queue; transparent ones then go from far
// to near; and ties keep the file's order. NULL if memory runs out.
uint32_t *Scene_DrawingOrder(Arena *arena, const Scene *scene, const Camera *camera);
