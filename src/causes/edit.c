#include "causes/edit.h"

#include <string.h>

#include "numeric/scalar_math.h"

static void *copy_of(Search *search, Arena *arena, const void *items, int count, size_t size) {
    void *copy = Search_Need(search, Arena_Alloc(arena, (size_t)count, size));
    return count ? memcpy(copy, items, (size_t)count * size) : copy;
}
#define TRIAL_COPY(search, items, count) copy_of(search, &(search)->trial.arena, items, count, sizeof *(items))
#define LASTING_COPY(search, items, count) copy_of(search, &(search)->arena, items, count, sizeof *(items))

RenderState *Edit_State(Search *search, Draw *draw) {
    RenderState *state = TRIAL_COPY(search, draw->state, 1);
    draw->state = state;
    return state;
}

Stage *Edit_Stages(Search *search, Draw *draw) {
    Chain *chain = TRIAL_COPY(search, Shader_AsChain(draw->shader), 1);
    Stage *stages = TRIAL_COPY(search, chain->stages, chain->stage_count);
    chain->stages = stages;
    draw->shader = &chain->shader;
    return stages;
}

uint32_t *Edit_Uniforms(Search *search, Draw *draw) {
    PreparedPass *pass = TRIAL_COPY(search, (const PreparedPass *)draw->shader, 1);
    uint32_t *words = TRIAL_COPY(search, pass->instance.uniforms, pass->instance.program->word_count);
    pass->instance.uniforms = words;
    draw->shader = &pass->instance.shader;
    return words;
}

void Edit_Color(Search *search, Draw *draw, Recoloring how) {
    Recolored *recolored = TRIAL_NEW(search, Recolored, 1);
    *recolored = Recolored_Of(draw->shader, how);
    draw->shader = &recolored->shader;
}

int Draw_TextureSlots(const Draw *draw) {
    const Chain *chain = Shader_AsChain(draw->shader);
    return chain ? chain->stage_count * MAX_PARAMS : Shader_AsProgram(draw->shader)->program->resource_count;
}

const Texture *Draw_Texture(const Draw *draw, int slot, const char **name) {
    const Chain *chain = Shader_AsChain(draw->shader);
    const ProgramInstance *instance = Shader_AsProgram(draw->shader);
    const Texture *texture = chain ? chain->stages[slot / MAX_PARAMS].params[slot % MAX_PARAMS].texture
                             : instance->resources[slot].origin == FROM_TEXTURE ? instance->resources[slot].texture
                                                                                : NULL;
    *name = chain ? chain->stages[slot / MAX_PARAMS].type->name : instance->program->resources[slot].name;
    return texture && (texture->varied || texture->constant != ~0u) ? texture : NULL;
}

static void set_texture(Search *search, Draw *draw, int slot, const Texture *texture) {
    if (Shader_AsChain(draw->shader)) {
        Edit_Stages(search, draw)[slot / MAX_PARAMS].params[slot % MAX_PARAMS].texture = texture;
        return;
    }
    uint32_t *words = Edit_Uniforms(search, draw);
    ProgramInstance *instance = (ProgramInstance *)draw->shader;
    const Program *program = instance->program;
    Resource *resources = TRIAL_COPY(search, instance->resources, program->resource_count);
    resources[slot].texture = texture;
    instance->resources = resources;
    const char *name = program->resources[slot].name;
    const float width = texture->levels->width, height = texture->levels->height;
    const float sizes[4] = {1 / width, 1 / height, width, height};
    for (const UniformSlot *uniform = program->uniforms; uniform < program->uniforms + program->uniform_count;
         uniform++)
        if (strncmp(uniform->name, name, strlen(name)) == 0 && strcmp(uniform->name + strlen(name), "_TexelSize") == 0)
            memcpy(words + uniform->first, sizes, (size_t)MIN(uniform->columns, 4) * sizeof *sizes);
}

typedef struct Changed {
    const Texture *from, *to;
    struct Changed *next;
} Changed;

bool Edit_Textures(Search *search, const Subject *subject, const Texture *only, TextureChange *change, int option) {
    Changed *known = NULL;
    bool has_changed = false;
    FOR_EACH_DRAW(draw, &search->trial.frame, subject)
    for (int slot = 0; slot < Draw_TextureSlots(draw); slot++) {
        const char *name;
        const Texture *texture = Draw_Texture(draw, slot, &name);
        if (!texture || (only && texture != only))
            continue;
        Changed *changed = known;
        while (changed && changed->from != texture)
            changed = changed->next;
        if (!changed) {
            changed = TRIAL_NEW(search, Changed, 1);
            *changed = (Changed){texture, change(search, texture, option), known};
            known = changed;
        }
        if (!changed->to)
            return false;
        if (changed->to != texture)
            set_texture(search, draw, slot, changed->to);
        has_changed |= changed->to != texture;
    }
    return has_changed;
}

Image Edit_Texels(Search *search, const Texture *texture) {
    Image image = {0};
    const TextureLevel *top = texture->levels;
    if (!Search_Afford(search, 25 * (double)(top->width * top->height)))
        return image;
    Search_Check(search, Image_Create(&search->trial.arena, (int)top->width, (int)top->height, &image, search->error));
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            *Image_At(&image, x, image.height - 1 - y) = *Texture_Texel(texture, top, x, y);
    return image;
}

const Texture *Edit_Decoding(Search *search, const Texture *texture, int decodes) {
    if (!texture->settings.srgb == !decodes)
        return texture;
    Texture *twin = TRIAL_COPY(search, texture, 1);
    twin->settings.srgb = decodes ? &search->srgb : NULL;
    twin->varied |= twin->like_red & CHANNEL_ALPHA; // which is not decoded
    twin->like_red &= CHANNELS_RGB;
    if (texture->level_count == 1)
        return twin;
    const Image image = Edit_Texels(search, texture); // the means differ too
    return image.pixels ? Search_Need(search, Texture_FromImage(&search->trial.arena, &image, twin->settings)) : NULL;
}

static const Material *material_in(const Canvas *canvas, const char *name) {
    for (int i = 0; canvas && i < canvas->node_count; i++)
        if (canvas->nodes[i].name == name)
            return canvas->nodes[i].material;
    return NULL;
}

const Material *Scene_LabMaterialOf(const Scene *scene, const Draw *draw) {
    const Material *found = NULL;
    for (const Object *object = scene->objects; !found && object < scene->objects + scene->object_count; object++)
        found = object->name == draw->name ? object->material : material_in(object->canvas, draw->name);
    for (int i = 0; !found && i < scene->canvas_count; i++)
        found = material_in(scene->canvases[i], draw->name);
    return found && found->lab ? found : NULL;
}

typedef struct Swap {
    const char *name;
    const Material *shared, *replacement;
} Swap;

static const Material *swapped(Swap swap, const char *name, const Material *material) {
    return name == swap.name || (material && material == swap.shared) ? swap.replacement : material;
}

static const Canvas *canvas_with(Search *search, const Canvas *canvas, Swap swap) {
    Canvas *copy = LASTING_COPY(search, canvas, 1);
    copy->nodes = LASTING_COPY(search, canvas->nodes, canvas->node_count);
    for (Node *node = copy->nodes; node < copy->nodes + copy->node_count; node++)
        node->material = swapped(swap, node->name, node->material);
    return copy;
}

const Scene *Scene_WithMaterial(Search *search, const Draw *draw, bool is_shared, const Material *replacement) {
    Scene *scene = LASTING_COPY(search, search->of.scene, 1);
    const Swap swap = {draw->name, is_shared ? Scene_LabMaterialOf(scene, draw) : NULL, replacement};
    scene->objects = LASTING_COPY(search, scene->objects, scene->object_count);
    for (Object *object = scene->objects; object < scene->objects + scene->object_count; object++) {
        object->material = swapped(swap, object->name, object->material);
        object->canvas = object->canvas ? canvas_with(search, object->canvas, swap) : NULL;
    }
    const Canvas **canvases = Search_Need(search, ARENA_NEW(&search->arena, const Canvas *, scene->canvas_count));
    for (int i = 0; i < scene->canvas_count; i++)
        canvases[i] = canvas_with(search, scene->canvases[i], swap);
    scene->canvases = canvases;
    return scene;
}

float Color_AsAuthored(float linear) {
    return (float)(linear > 1            ? Math_Pow(linear, 1 / 2.2)
                   : linear > 0.0031308f ? 1.055 * Math_Pow(linear, 1 / 2.4) - 0.055
                                         : 12.92 * (double)linear);
}
