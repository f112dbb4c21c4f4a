// Each step is chosen once and then run over the whole batch. An operand is a column of registers, or a constant of
// the draw with a step of 0.
#include "program/interpreter.h"

#include <stdatomic.h>

enum { LEAST_ROUND_COST = 64 };       // so that a tiny loop has a limit on its rounds too
enum { MOST_DOUBTFUL_ROUNDS = 1024 }; // that ranges follow when no lane is sure to go on

typedef struct Run {
    BoundProgram *bound;
    const BoundRoutine *routine;
    real *registers;
    int vectors;
    Watcher *watcher; // may be NULL
    bool has_looped;
    int doubtful_rounds;
    const Step *lost_at;
    vi spent[PROGRAM_VECTORS]; // in loops, by each lane
} Run;

INLINE Column column(const Run *run, Operand operand) {
    return (Column){Routine_Operand(run->routine, run->registers, operand), operand >= 0};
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

Sampling Program_Sampling(const BoundProgram *bound, int read, const Column operands[MAX_OPERANDS]) {
    const TextureRead *how = &bound->instance->program->reads[read];
    Sampling sampling = {.sampler = BoundProgram_Sampler(bound, how),
                         .choice = how->choice,
                         .u = operands[0],
                         .v = operands[1],
                         .level = {operands[2], operands[3], operands[4], operands[5]},
                         .offset = {how->offset[0], how->offset[1]},
                         .result_step = 1,
                         .texel_bits = bound->frame->gpu.texel_bits};
    if (how->may_diverge)
        sampling.has_any_level =
            vi_bits(~t_certain(t_from_register(*operands[how->choice == LEVEL_BIASED ? 3 : 2].first)));
    return sampling;
}

static void sample(const Run *run, const Step *step) {
    const Resource *texture = &run->bound->resources[run->bound->instance->program->reads[step->number].texture];
    Column operands[MAX_OPERANDS];
    for (int i = 0; i < MAX_OPERANDS; i++)
        operands[i] = column(run, step->in[i]);
    Sampling sampling = Program_Sampling(run->bound, step->number, operands);
    sampling.count = run->vectors;
    sampling.channels = step->channels;
    for (int i = 0; i < 4; i++)
        sampling.result[i] = column(run, i ? step->more_out[i - 1] : step->out).first;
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
    vi possible = {0}, certain = {0}, too_long = {0};
    for (int i = 0; i < run->vectors; i++) {
        const truth lanes = t_from_register(*Column_At(running, i));
        possible |= t_possible(lanes);
        certain |= t_certain(lanes);
        run->spent[i] += t_certain(lanes) & MAX(step->number, LEAST_ROUND_COST);
        too_long |= run->spent[i] > MAX_LOOP_WORK;
    }
    if (vi_bits(too_long))
        give_up(run, step);
    if (vi_bits(possible) && !vi_bits(certain) && ++run->doubtful_rounds == MOST_DOUBTFUL_ROUNDS)
        run->lost_at = step;
    return vi_bits(possible) && !run->lost_at && !run->bound->has_given_up;
}

// Returns how far to jump.
static int run_special_step(Run *run, const Step *step) {
    const Scalar type = (Scalar)step->type;
    switch (step->op) {
    case OP_CONSTANT: fill(run, step, register_of(vi_splat(step->number), type)); break;
    case OP_UNDEFINED: fill(run, step, register_undefined(type)); break;
    case OP_EMPTY: fill(run, step, register_empty(type)); break;
    case OP_UNIFORM: fill(run, step, register_of(vi_splat((int32_t)run->bound->uniforms[step->number]), type)); break;
    case OP_SIZE:
        fill(run, step, register_of(vi_splat((int32_t)BoundProgram_Size(run->bound, step->number)), type));
        break;
    case OP_LOAD: load(run, step); break;
    case OP_SAMPLE: sample(run, step); break;
    case OP_SKIP_UNLESS: return any_lane(run, step->in[0]) ? 0 : step->number;
    case OP_REPEAT_WHILE: return goes_round(run, step) ? -step->number : 0;
    default: break;
    }
    return 0;
}

static void run_steps(Run *run, const Step *first, int count) {
#define OPERATION_FUNCTION(name, operands, formula) run_##name,
    static void (*const operations[])(const Run *, const Step *) = {EVERY_OPERATION(OPERATION_FUNCTION)};
    for (const Step *step = first; step < first + count; step++) {
        int jump = 0;
        if (step->op < OPERATION_COUNT)
            operations[step->op](run, step);
        else
            jump = run_special_step(run, step);
        if (run->watcher)
            run->watcher->saw(run->watcher, step);
        step += jump;
    }
}

static const Step *run_batch(BoundProgram *bound, const BoundRoutine *routine, real *registers, int vectors,
                             Watcher *watcher) {
    const Routine *plan = routine->routine;
    Run run; // `spent` is cleared only if there is a loop
    run.bound = bound;
    run.routine = routine;
    run.registers = registers;
    run.vectors = vectors;
    run.watcher = watcher;
    run.has_looped = false;
    run.doubtful_rounds = 0;
    run.lost_at = NULL;
    run_steps(&run, plan->per_batch, plan->per_batch_count);
    for (int i = 0; run.lost_at && i < plan->output_count; i++)
        fill(&run, &(Step){.out = plan->outputs[i].place},
             register_undefined(plan->list[plan->outputs[i].source].type));
    return run.lost_at;
}

void Routine_Run(BoundProgram *bound, const BoundRoutine *routine, real *registers, int vectors) {
    run_batch(bound, routine, registers, vectors, NULL);
}

const Step *Routine_Watch(BoundProgram *bound, const BoundRoutine *routine, real *registers, Watcher *watcher) {
    return run_batch(bound, routine, registers, 1, watcher);
}

void Routine_WorkOutConstants(BoundProgram *bound, const BoundRoutine *routine, Watcher *watcher) {
    Run run = {.bound = bound, .watcher = watcher, .routine = routine, .registers = routine->constants, .vectors = 1};
    run_steps(&run, routine->routine->per_draw, routine->routine->per_draw_count);
}
