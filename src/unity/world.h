// A prefab's or a scene's whole hierarchy.
#pragma once

#include "unity/document.h"

// Adds its objects and canvases to the import. For a scene it returns the scene's pairs for the camera and the lights.
const char *Translate_World(Import *in, const UnityFile *file, bool is_prefab);
