// Whether a material's shader can be drawn.
#pragma once

#include "shaderlab/environment.h"
#include "unity/import.h"

typedef struct TriedShader {
    const LabShader *shader; // NULL if it cannot even be read
    const char *name;        // a value for `shader`; NULL if it cannot be drawn, which has been reported
    bool has_no_pass;        // that this pipeline draws by itself
    bool is_graph, is_transparent, is_additive; // what a shader graph says of itself
} TriedShader;

TriedShader Shader_Try(Import *in, AssetLink link, const Keywords *keywords);
