// The macros that a variant is compiled with.
#pragma once

#include <stdio.h>

#include "shaderlab/variant.h"

// Those of the engine and the platform.
void Keywords_DefinePlatform(FILE *out, const VariantRequest *request);
// One from each set that the pragmas declare.
void Keywords_DefineChosen(FILE *out, const VariantRequest *request, const Pragma *pragmas);
