// Warnings of what a material or a shader gives to no effect. Each returns false if memory runs out.
#pragma once

#include "shaderlab/prepare.h"
#include "shaderlab/variant.h"

// Of properties, buffers and keywords that the shader nowhere has, and of a shader that draws nothing.
bool Unused_Warn(const LabMaterial *material, const Variant *const *variants, int count, const Preparation *with);
bool Unused_WarnOfInitialiser(const UniformSlot *slot, const Preparation *with);
