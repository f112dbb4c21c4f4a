// The folder that the Unity exporter writes, in the place of a scene and its capture.
#pragma once

#include "cli/args.h"

// Whether it is a folder with a scene and a capture.
bool Export_IsFolder(Args *args, const char *path);
// If the first word is a folder, replaces it by the scene in there.
bool Export_FindScene(Args *args);
// If there is one word, it is a folder, and is replaced by two: its scene and its capture.
bool Export_FindCapture(Args *args);
