// Unity's own assets and scripts, which no project's .meta files list.
#pragma once

#include <stdint.h>

// NULL for what is not Unity's, and "" for one of its own that has no name here.
const char *Builtin_Name(const char *guid, int64_t id);
