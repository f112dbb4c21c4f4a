// Each step is chosen once and then run over the whole batch. An operand is a column of registers, or a constant of
// the draw with a step of 0.
#include "program/interpreter.h"

#include <stdatomic.h>

#include "raster/sample.h"

enum { LEAST_ROUND_COST = 64 }; // so that a tiny loop has a limit on its rounds too

typedef struct Run {
    BoundProgram *bound;
    const BoundRoutine *routine;
    real *registers;
    int vectors;
    bool has_looped;
    vi spent[PROGRAM_VECTORS]; // in loops, by each lane
} Run;

INLINE Column column(const Run *run, Operand operand) {
    return operand < 0 ? (Column){run->routine->constants + ~operand, 0}
                       : (Column){run->registers + (ptrdiff_t)operand * PROGRAM_VECTORS, 1};
}

#define DEFINE_OPERATION(name, operands, formula)                                                                      \
    static void run_##name(const Run *run, const Step *step) {                                                         \
        const Column x = column(run, step->in[0]), y = (operands) > 1 ? column(run, step->in[1]) : x,                  \
                     z = (operands) > 2 ? column(run, step->in[2]) : x;                                                \
        const real *next_a = x.first, *next_b = y.first, *next_c = z.first;                                            \
        for (real *out = column(run, step->out).first, *end = out + run->vectors; out < end;                           \
             out++, next_a += x.step, next_b += y.step, next_c += z.step) {                                            \
            __attribute__((unused)) const real a = *next_a, b = *next_b, c = *next_c;                                  \
            *out = (formula);                                                                                          \
        }                                                                                                              \
    }
EVERY_OPERATION(DEFINE_OPERATION)

static void fill(const Run *run, const Step *step, real value) {
    real *out = column(run, step->out).first;
    for (int i = 0; i < run->vectors; i++)
        out[i] = value;
}

static uint32_t size_of(const BoundProgram *bound, int number) {
    if (number == TARGET_HEIGHT)
        return (uint32_t)bound->frame->height;
    const Resource *resource = &bound->resources[number / 4];
    if (!resource->texture)
        return resource->word_count;
    const bool is_copy = resource->origin != FROM_TEXTURE; // which has no size until the frame is under way
    const TextureLevel *top = resource->texture->levels;
    const int sizes[] = {is_copy ? bound->frame->width : (int)top->width,
                         is_copy ? bound->frame->height : (int)top->height,
                         is_copy ? 1 : resource->texture->level_count};
    return (uint32_t)sizes[number % 4];
}

static void load(const Run *run, const Step *step) {
    static const uint32_t nothing[1];
    const ProgramInstance *instance = run->bound->instance;
    const Resource from =
        step->number == LOAD_UNIFORMS
            ? (Resource){.words = run->bound->uniforms, .word_count = (uint32_t)instance->program->word_count}
        : step->number == LOAD_TABLE
            ? (Resource){.words = instance->program->table, .word_count = (uint32_t)instance->program->table_size}
            : run->bound->resources[step->number];
    const Column index = column(run, step->in[0]);
    real *out = column(run, step->out).first;
    for (int i = 0; i < run->vectors; i++)
        out[i] = register_load(from.word_count ? from.words : nothing, from.word_count, *Column_At(index, i),
                               (Scalar)step->type);
}

static void sample(const Run *run, const Step *step) {
    const TextureRead *read = &run->bound->instance->program->reads[step->number];
    const Resource *texture = &run->bound->resources[read->texture], *sampler = &run->bound->resources[read->sampler];
    Sampling sampling = {.count = run->vectors,
                         .channels = step->channels,
                         .sampler = sampler->has_sampler ? sampler->sampler : Texture_OwnSampler(sampler->texture),
                         .choice = read->choice,
                         .u = column(run, step->in[0]),
                         .v = column(run, step->in[1]),
                         .offset = {read->offset[0], read->offset[1]},
                         .result_step = 1};
    if (read->unfiltered)
        sampling.sampler.filter = FILTER_POINT;
    for (int i = 0; i < 4; i++) {
        sampling.level[i] = column(run, step->in[2 + i]);
        sampling.result[i] = column(run, i ? step->more_out[i - 1] : step->out).first;
    }
    Texture_Sample(texture->texture, &sampling);
    for (int i = 0; i < run->vectors && texture->origin == FROM_REVERSED_DEPTH; i++)
        sampling.result[0][i] = r_one_minus(sampling.result[0][i]);
}

static bool any_lane(const Run *run, Operand mask) {
    const Column truths = column(run, mask);
    vi any = {0};
    for (int i = 0; i < run->vectors; i++)
        any |= t_possible(t_from_register(*Column_At(truths, i)));
    return vi_bits(any);
}

static void give_up(const Run *run, const Step *step) {
    BoundProgram *bound = run->bound;
    if (atomic_exchange(&bound->has_given_up, true))
        return;
    Error_Format(bound->complaint, POSITION ": this loop does not end within the limit of %d rounds or %d operations",
                 POSITION_OF(run->routine->routine->list[step->source].at), MAX_LOOP_WORK / LEAST_ROUND_COST,
                 MAX_LOOP_WORK);
    bound->shader.fault = bound->complaint->message;
}

// The work is counted for each lane, so that the limit does not depend on which lanes share a batch.
static bool goes_round(Run *run, const Step *step) {
    if (!run->has_looped)
        memset(run->spent, 0, sizeof run->spent);
    run->has_looped = true;
    const Column running = column(run, step->in[0]);
    vi any = {0}, too_long = {0};
    for (int i = 0; i < run->vectors; i++) {
        const vi lanes = t_possible(t_from_register(*Column_At(running, i)));
        any |= lanes;
        run->spent[i] += lanes & MAX(step->number, LEAST_ROUND_COST);
        too_long |= run->spent[i] > MAX_LOOP_WORK;
    }
    if (vi_bits(too_long))
        give_up(run, step);
    return vi_bits(any) && !run->bound->has_given_up;
}

static void run_steps(Run *run, const Step *first, int count) {
#define OPERATION_FUNCTION(name, operands, formula) run_##name,
    static void (*const operations[])(const Run *, const Step *) = {EVERY_OPERATION(OPERATION_FUNCTION)};
    for (const Step *step = first; step < first + count; step++) {
        if (step->op < OPERATION_COUNT) {
            operations[step->op](run, step);
            continue;
        }
        const Scalar type = (Scalar)step->type;
        switch (step->op) {
        case OP_CONSTANT: fill(run, step, register_of(vi_splat(step->number), type)); break;
        case OP_UNDEFINED: fill(run, step, register_undefined(type)); break;
        case OP_EMPTY: fill(run, step, register_empty(type)); break;
        case OP_UNIFORM:
            fill(run, step, register_of(vi_splat((int32_t)run->bound->uniforms[step->number]), type));
            break;
        case OP_SIZE: fill(run, step, register_of(vi_splat((int32_t)size_of(run->bound, step->number)), type)); break;
        case OP_LOAD: load(run, step); break;
        case OP_SAMPLE: sample(run, step); break;
        case OP_SKIP_UNLESS: step += any_lane(run, step->in[0]) ? 0 : step->number; break;
        case OP_REPEAT_WHILE: step -= goes_round(run, step) ? step->number : 0; break;
        default: break;
        }
    }
}

void Routine_Run(BoundProgram *bound, const BoundRoutine *routine, real *registers, int vectors) {
    Run run; // `spent` is cleared only if there is a loop
    run.bound = bound;
    run.routine = routine;
    run.registers = registers;
    run.vectors = vectors;
    run.has_looped = false;
    run_steps(&run, routine->routine->per_batch, routine->routine->per_batch_count);
}

void Routine_WorkOutConstants(BoundProgram *bound, const BoundRoutine *routine) {
    Run run = {.bound = bound, .routine = routine, .registers = routine->constants, .vectors = 1};
    run_steps(&run, routine->routine->per_draw, routine->routine->per_draw_count);
}
