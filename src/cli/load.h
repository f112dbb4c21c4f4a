// What commands that take one scene begin with.
#pragma once

#include "cli/args.h"
#include "scene/shot.h"

// Loads the scene that the first word names, builds its frame, prints warnings, and calls `use`.
Status Load_Shot(Args *args, Status (*use)(Args *args, const Scene *scene, Shot *shot));
