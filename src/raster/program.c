#include "raster/program.h"

#include <string.h>

#include "base/limits.h"

_Static_assert(MAX_GRABS == MAX_GRAB_NAMES + 1, "a slot for each name and one for the unnamed");

typedef struct Binder {
    Arena *arena;
    const Frame *frame;
    int kernels;
    const char *grab_names[MAX_GRABS];
    Error *error;
} Binder;

static Uniform uniform(Format format, float value) {
    return (Uniform){value, Format_Round(format, value)};
}

static bool find_grab_slot(Binder *binder, const char *name, int *slot) {
    *slot = UNNAMED_GRAB;
    if (!name)
        return true;
    for (*slot = UNNAMED_GRAB + 1; *slot < MAX_GRABS; ++*slot) {
        if (!binder->grab_names[*slot])
            binder->grab_names[*slot] = name;
        if (strcmp(binder->grab_names[*slot], name) == 0)
            return true;
    }
    return Error_Set(binder->error, "more than the limit of %d grab names", MAX_GRAB_NAMES);
}

static bool bind_stage(Binder *binder, const Draw *draw, const Stage *stage, BoundStage *bound) {
    if (!stage->type->kernels[binder->kernels])
        return Error_Set(binder->error, "%s: the stage '%s' has no ranges, so it cannot be verified", draw->name,
                         stage->type->name);
    Format format = GpuModel_Format(&binder->frame->gpu, stage->precision);
    Vec3 eye = draw->view->eye;
    *bound = (BoundStage){
        .params = stage->params,
        .type = stage->type,
        .kernels = stage->type->kernels[binder->kernels],
        .needs = Stage_Needs(stage),
        .format = format,
        .streams = Draw_Streams(draw),
        .time = uniform(format, binder->frame->time),
        .eye = {uniform(format, eye.x), uniform(format, eye.y), uniform(format, eye.z)},
    };
    for (int i = 0; stage->type->params[i].name; i++)
        for (int k = 0; k < ParamKind_Width(stage->type->params[i].kind); k++)
            bound->values[i][k] = uniform(format, stage->params[i].value.v[k]);
    return !bound->needs.grabs || find_grab_slot(binder, Stage_GrabName(stage), &bound->grab_slot);
}

static void list_slots(Program *program, Slots slots) {
    for (int slot = 0; slot < MAX_VARYINGS; slot++)
        if (Slots_Has(slots, slot))
            program->slots[program->varying_count++] = (uint8_t)slot;
}

static void link_stages(Program *program, Slots per_instance) {
    bool c_written = false;
    Slots used = SLOTS(VARYING_UV, 2), flat = 0;
    bool uv_moved = false;
    program->slot_count = VARYING_OWN;
    for (BoundStage *stage = program->stages; stage < program->stages + program->stage_count; stage++) {
        StageNeeds *needs = &stage->needs;
        stage->first_varying = needs->varyings ? program->slot_count : 0;
        program->slot_count += needs->varyings;
        used |= (needs->streams & stage->streams) | SLOTS(stage->first_varying, needs->varyings);
        flat |= needs->flat_streams | needs->flat_varyings << stage->first_varying;

        uv_moved |= (needs->writes & WRITES_UV) != 0;
        needs->restores_uv &= uv_moved;
        uv_moved &= !needs->restores_uv;

        stage->c_is_white = !c_written;
        c_written |= (needs->writes & WRITES_RGBA) != 0;
        program->normal |= needs->normal;
        program->discards |= needs->discards;
        program->grabs |= needs->grabs;
    }
    list_slots(program, used & ~flat & ~per_instance);
    program->changing_count = program->varying_count;
    list_slots(program, used & ~flat & per_instance);
    program->smooth_count = program->varying_count;
    list_slots(program, used & flat);
}

bool Program_Fits(const Material *material) {
    int slots = VARYING_OWN;
    for (int i = 0; i < material->stage_count; i++)
        slots += Stage_Needs(&material->stages[i]).varyings;
    return slots <= MAX_VARYINGS;
}

static bool bind(Binder *binder, const Draw *draw, Program **result) {
    const Material *material = draw->material;
    if (!Program_Fits(material))
        return Error_Set(binder->error, "%s: the stages need more than %d varyings", draw->name, MAX_VARYINGS);
    Program *program = *result = ARENA_NEW(binder->arena, Program, 1);
    BoundStage *stages = ARENA_NEW(binder->arena, BoundStage, material->stage_count);
    if (!program || !stages)
        return Error_OutOfMemory(binder->error);
    for (int i = 0; i < material->stage_count; i++)
        if (!bind_stage(binder, draw, &material->stages[i], &stages[i]))
            return false;
    *program = (Program){.stages = stages, .stage_count = material->stage_count};
    link_stages(program, SLOTS(VARYING_CUSTOM1, 8) | (draw->mesh->colors ? 0 : SLOTS(VARYING_COLOR, 4)));
    return true;
}

static bool alike(const Draw *a, const Draw *b) {
    return a->material == b->material && a->view == b->view && Draw_Streams(a) == Draw_Streams(b) &&
           !a->mesh->colors == !b->mesh->colors;
}

Program **Program_BindFrame(Arena *arena, const Frame *frame, int kernels, Error *error) {
    Binder binder = {.arena = arena, .frame = frame, .kernels = kernels, .error = error};
    Program **programs = ARENA_NEW(arena, Program *, frame->draw_count);
    if (!programs)
        (void)Error_OutOfMemory(error);
    for (size_t i = 0; programs && i < frame->draw_count; i++) {
        if (i > 0 && alike(&frame->draws[i], &frame->draws[i - 1]))
            programs[i] = programs[i - 1];
        else if (!bind(&binder, &frame->draws[i], &programs[i]))
            return NULL;
    }
    return programs;
}

bool GrabsTaken_IsDue(GrabsTaken *taken, const BoundStage *stage) {
    if (!stage->needs.grabs)
        return false;
    bool due = stage->grab_slot == UNNAMED_GRAB || !taken->slots[stage->grab_slot];
    taken->slots[stage->grab_slot] = true;
    return due;
}
