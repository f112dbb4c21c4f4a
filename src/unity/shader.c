#include "unity/shader.h"

#include <string.h>

#include "base/limits.h"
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

static bool compiles(Import *in, const LabShader *shader, const Keywords *keywords, ChosenPasses *chosen) {
    bool ok = Passes_Choose(shader, in->environment, chosen, in->error);
    for (int i = 0; ok && i < chosen->count; i++)
        ok = chosen->passes[i]->kind == PASS_GRAB ||
             Variant_Get(
                 &(VariantRequest){chosen->passes[i], in->environment, GPU_MODELS[GPU_DESKTOP], .keywords = keywords},
                 in->error);
    return ok;
}

// A built-in shader with one pass that fxref refuses may still have another that URP would draw, and does not count.
static bool is_only_for_urp(const Import *in, const LabShader *shader) {
    Environment urp = *in->environment;
    urp.pipeline = PIPELINE_URP;
    ChosenPasses chosen;
    const bool lacks_builtin = Passes_Choose(shader, in->environment, &chosen, &(Error){0})
                                   ? chosen.count == 0
                                   : shader->subshaders && Block_Tag(&shader->subshaders->block, "RenderPipeline");
    return lacks_builtin && Passes_Choose(shader, &urp, &chosen, &(Error){0}) && chosen.count;
}

// The settings are JSON, which older graphs keep inside strings.
static bool graph_has(Import *in, const char *text, const char *key, int value) {
    return strstr(text, Text(in, "%s\": %d", key, value)) || strstr(text, Text(in, "%s\\\": %d", key, value));
}

static TriedShader try_graph(Import *in, const char *path) {
    enum { TRANSPARENT = 1, ADDITIVE = 2 };
    Import_LeaveOutBecause(in, "shader_graph", path);
    Bytes graph = {(char[]){""}, 0};
    if (Import_IsThere(in, path) && !File_Read(in->arena, path, MAX_ASSET_BYTES, &graph, in->error))
        longjmp(in->failed, 1);
    return (TriedShader){.is_graph = true,
                         .is_transparent = graph_has(in, graph.data, "m_SurfaceType", TRANSPARENT),
                         .is_additive = graph_has(in, graph.data, "m_AlphaMode", ADDITIVE)};
}

TriedShader Shader_Try(Import *in, AssetLink link, const Keywords *keywords) {
    ShaderStore *store = in->environment->store;
    if (link.path && !Path_HasExtension(link.path, ".shader"))
        return try_graph(in, link.path);
    if (!link.builtin && !(link.path && Import_IsThere(in, link.path)))
        return (TriedShader){0};
    const LabShader *shader = link.path ? ShaderStore_Load(store, link.path, in->error)
                                        : ShaderStore_Find(store, link.builtin, NULL, in->error);
    if (shader && in->may_be_urp && is_only_for_urp(in, shader)) {
        in->needs_urp = true; // Unity_Expand starts again
        longjmp(in->failed, 1);
    }
    ChosenPasses chosen;
    if (shader && compiles(in, shader, keywords, &chosen)) {
        if (chosen.count)
            return (TriedShader){shader, .name = Text_Quoted(in, link.path ? link.path : link.builtin)};
        Import_LeaveOutBecause(in, "custom_pass", Text(in, "'%s' has no pass that this pipeline draws", shader->name));
        return (TriedShader){.has_no_pass = true};
    }
    if (in->error->kind == ERROR_OUT_OF_MEMORY)
        longjmp(in->failed, 1);
    if (link.builtin && !shader)
        Import_LeaveOutBecause(in, "lit_shader", link.builtin);
    else
        Import_LeaveOutBecause(in, name_of_refusal(in->error->message), in->error->message);
    return (TriedShader){.shader = shader};
}
