#include "unity/shader.h"

#include <string.h>

#include "shaderlab/choose_passes.h"
#include "shaderlab/variant.h"
#include "unity/omissions.h"

static const char *name_of_refusal(const char *message) {
    static const char *const names[][2] = {{"surface shaders", "surface_shader"},
                                           {"geometry shaders", "geometry_shader"},
                                           {"tessellation shaders", "tessellation_shader"},
                                           {"fixed-function shaders", "fixed_function_shader"},
                                           {"include_paths", "unity_library"},
                                           {"not supported", "unsupported_shader"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strstr(message, names[i][0]))
            return names[i][1];
    return "shader_error";
}

static bool compiles(Import *in, const LabShader *shader, const Keywords *keywords) {
    ChosenPasses chosen;
    bool ok = Passes_Choose(shader, in->environment, &chosen, in->error) &&
              (chosen.count ||
               Error_Set(in->error, "'%s' has no pass for this pipeline, which is not supported", shader->name));
    for (int i = 0; ok && i < chosen.count; i++)
        ok = chosen.passes[i]->kind == PASS_GRAB ||
             Variant_Get(
                 &(VariantRequest){chosen.passes[i], in->environment, GPU_MODELS[GPU_DESKTOP], .keywords = keywords},
                 in->error);
    return ok;
}

TriedShader Shader_Try(Import *in, AssetLink link, const Keywords *keywords) {
    ShaderStore *store = in->environment->store;
    if (link.path && !Path_HasExtension(link.path, ".shader")) {
        Import_LeaveOutBecause(in, "shader_graph", link.path);
        return (TriedShader){0};
    }
    if (!link.builtin && !(link.path && Import_IsThere(in, link.path)))
        return (TriedShader){0};
    const LabShader *shader = link.path ? ShaderStore_Load(store, link.path, in->error)
                                        : ShaderStore_Find(store, link.builtin, NULL, in->error);
    if (shader && compiles(in, shader, keywords))
        return (TriedShader){shader, Text_Quoted(in, link.path ? link.path : link.builtin)};
    if (in->error->kind == ERROR_OUT_OF_MEMORY)
        longjmp(in->failed, 1);
    if (link.builtin && !shader)
        Import_LeaveOutBecause(in, "lit_shader", link.builtin);
    else
        Import_LeaveOutBecause(in, name_of_refusal(in->error->message), in->error->message);
    return (TriedShader){shader, NULL};
}
