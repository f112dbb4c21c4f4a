// A scene made up around one of Unity's files, or around a shader.
#pragma once

#include "scene/scene.h"

enum { PREVIEW_MOMENTS = 3 };

bool Preview_IsWanted(const char *path);
// The keys that show the file at `path`, which is as the scene is to name it. NULL if memory runs out.
const char *Preview_Keys(Arena *arena, const char *path);
// The same, for a scene that is taken to stand in the file's own place.
bool Preview_Text(const char *path, Arena *arena, Bytes *text, Error *error);
// Gives the scene a camera that shows it all, if it has none, and the moment at which most of it shows. `times` gets
// up to three moments from its rise to its fall, though `time_count` stays 0; it ends with a negative one.
bool Preview_Frame(Scene *scene, Error *error);
