// Helpers for tests that draw HLSL.
#pragma once

#include "support/support.h"

// An 8 x 8 picture that a quad at the origin fills, 10 from the camera.
#define SHADER_SCENE "size: 8\nalpha: true\ncamera: {ortho_size: 0.5, near: 1, far: 21}\n"

// A pass with `state`, whose `program` defines frag. It may take a Varyings, of `uv`, `color` and `position`.
const char *pass_text(const char *state, const char *program);
// The path of a new file with this text inside its Shader block.
const char *shader_file(const char *body);
// The same for one pass in one subshader.
const char *pass_file(const char *state, const char *program);
// SHADER_SCENE with `scene_keys`, and one quad of that shader with `material_keys`.
const char *quad_scene(const char *scene_keys, const char *path, const char *material_keys);

// A program that writes the bits of `value` as its colour, after `statements`. They may use `zero`, an integer 0 that
// only a fragment knows, and `at`, its Varyings.
const char *bits_program(const char *declarations, const char *statements, const char *value);
float float_at(Image image, int x, int y);
// What such a program gives at the top left pixel.
float hlsl_value(const char *scene_keys, const char *declarations, const char *statements, const char *value);

// Statements that leave a float in `result`, from the floats a, b and c. They have branches, loops and halves.
const char *random_hlsl(void);
