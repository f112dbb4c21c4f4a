// The simulation of a ParticleSystem.
#pragma once

#include "unity/import.h"

// A value for `emitter`.
const char *Translate_Emitter(Import *in, const Component *system);
// Whether the system with these fields is simulated in the world.
bool System_IsInWorld(const Yaml *system);
