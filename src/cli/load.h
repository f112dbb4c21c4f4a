// What commands that take one scene begin with.
#pragma once

#include "cli/args.h"
#include "scene/shot.h"

enum { MAX_REPEATS = 100000 };

typedef Status ShotUser(Args *args, const Scene *scene, Shot *shot);

// Loads the scene that the first word names or holds, builds its frame, prints warnings, culls, and calls `use`.
Status Load_Shot(Args *args, ShotUser *use);
Status Load_ShotFrom(Args *args, const char *path, ShotUser *use);
Status Load_UnculledShot(Args *args, ShotUser *use);
