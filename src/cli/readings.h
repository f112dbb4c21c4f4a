// A fragment's variables, texture reads and branches, for `explain`.
#pragma once

#include "cli/output.h"
#include "judge/explain.h"

// Without `all`, each place shows only its last value, and deep calls are left out until few lines remain.
void Readings_Print(const Event *event, bool all);
json_t *Readings_Json(const Event *event, bool all);
