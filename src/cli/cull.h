// The parts of `fxref cull`.
#pragma once

#include "cli/output.h"
#include "cull_bench/plugin.h"
#include "cull_bench/reach.h"

// What --kept does, with a shot that has all its instances.
Status Cull_CheckKept(Args *args, const Scene *scene, Shot *shot);

// The library stays loaded until the program ends.
bool Cull_LoadPlugin(const char *path, Arena *arena, PluginMethod *plugin, Error *error);

json_t *Cull_ReachesAsJson(const Scene *scene, const Reach *reaches, size_t count);
void Cull_PrintReaches(const Scene *scene, const Reach *reaches, size_t count);
