// Helpers for tests of users' buffers.
#pragma once

#include <jansson.h>

#include "support/support.h"

static inline const char *binary_file(const char *name, const void *data, size_t size) {
    MUST(File_Write(temp_path(name), data, size, &test_error));
    return temp_path(name);
}

// A shader of white passes, each of which sets `world` from the vertex `p` and the instance `id`. `second` may be NULL.
static inline const char *placing_shader(const char *declarations, const char *first, const char *second) {
    static const char pass[] =
        "Pass { Cull Off\nCGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n%s\n"
        "float4 vert(float4 p : POSITION, uint id : SV_InstanceID) : SV_Position { float3 world; %s\n"
        "return mul(UNITY_MATRIX_VP, float4(world, 1)); }\nfloat4 frag() : SV_Target { return 1; }\nENDCG\n}\n";
    return temp_file("placing.shader",
                     format("Shader \"Placing\" { SubShader { %s %s } }", format(pass, declarations, first),
                            second ? format(pass, declarations, second) : ""));
}

// Lasts until the test ends.
static inline json_t *json_of(Run run) {
    static json_t *all;
    json_t *root = json_loads(run.out, 0, NULL);
    cr_assert(root, "%s%s", run.out, run.err);
    all = all ? all : json_array();
    json_array_append_new(all, root);
    return root;
}

static inline double number_in(const json_t *object, const char *key) {
    cr_assert(json_is_number(json_object_get(object, key)), "%s", key);
    return json_number_value(json_object_get(object, key));
}
