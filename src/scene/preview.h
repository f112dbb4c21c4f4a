// A scene made up around one of Unity's files, or around a shader.
#pragma once

#include "scene/scene.h"

#define PREVIEW_BACKDROP "the stripes behind it" // the name of that object

bool Preview_IsWanted(const char *path);
// The text of a scene that shows the file at `path`, which it calls `name`.
bool Preview_Text(const char *path, const char *name, Arena *arena, Bytes *text, Error *error);
// The same, with the camera, the times and the omissions of `framed`, which was loaded from that file.
bool Preview_AsScene(const Scene *framed, const char *path, const char *name, Arena *arena, Bytes *text, Error *error);
