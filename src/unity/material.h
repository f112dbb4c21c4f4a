// A .mat file by its path.
#pragma once

#include "unity/import.h"

// A map for `material`.
const char *Translate_MaterialFile(Import *in, const char *path);
