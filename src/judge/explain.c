#include "judge/explain.h"

#include "raster/cover.h"
#include "raster/depth_stencil.h"
#include "raster/interpolate.h"
#include "raster/observer.h"
#include "raster/range/ranges.h"
#include "stages/run.h"

const char *const FATE_NAMES[] = {"drawn", "discarded", "stencil failed", "depth failed", NULL};

typedef struct Watch {
    int x, y;
    Arena *arena;
    History *history;
    bool out_of_memory;
} Watch;

static PixelState state_at(const Tile *tile, int word) {
    PixelState state = {.color = Tile_Read(tile, LAYER_COLOR, word),
                        .stencil = (int)Tile_Read(tile, LAYER_STENCIL, word)};
    const uint32_t bits = Tile_Read(tile, LAYER_DEPTH, word);
    memcpy(&state.depth, &bits, sizeof bits);
    return state;
}

static bool covers(const Visit *visit, int word) {
    QuadList list;
    Cover_Triangle(visit->triangle, visit->tile, &list);
    for (int i = 0; i < list.count; i++)
        if (Quad_Number(list.quads[i]) == word / 4)
            return list.quads[i] >> word % 4 & 1;
    return false;
}

static Registers registers_of(const Fragment *f, int lane) {
    return (Registers){{f->uv.x.v[lane], f->uv.y.v[lane]},
                       {{f->c[0].v[lane], f->c[1].v[lane], f->c[2].v[lane], f->c[3].v[lane]}},
                       f->discarded.mask[lane]};
}

static void trace(const Visit *visit, int word, Event *event) {
    const BoundChain *chain = (const BoundChain *)visit->job->shader;
    const RenderState *state = event->draw->state;
    const Quad quads[LANES] = {(Quad)word / 4 << 4};
    const QuadOrigin origin = Quads_Origin(visit->tile, visit->triangle);
    const int lane = word % 4;
    Fragment f;
    Interpolate_Quads(&chain->shader, visit->drawing->frame->gpu.interpolation, visit->triangle, origin, quads,
                      (real *)&f, 1);
    Fragment_Start(&f);
    event->steps[0] = registers_of(&f, lane);
    for (int i = 0; i < chain->stage_count; i++) {
        Chain_RunStage(chain, &chain->stages[i], (Fragments){&f, &f + 1});
        event->steps[i + 1] = registers_of(&f, lane);
    }
    const vi depth = Triangle_DepthBits(visit->triangle, Quads_Offsets(quads, origin));
    event->depth = ((vf)depth)[lane];
    event->fate =
        f.discarded.mask[lane] ? FATE_DISCARDED
        : !Stencil_Passes(&state->stencil, &state->stencil.face[event->back], vi_splat(event->before.stencil))[0]
            ? FATE_STENCIL_FAILED
        : !Compare_Passes(state->ztest, depth, (vi)vf_splat(event->before.depth))[lane] ? FATE_DEPTH_FAILED
                                                                                        : FATE_DRAWN;
}

static void watch_triangle(void *context, const Visit *visit) {
    Watch *watch = context;
    History *history = watch->history;
    const Tile *tile = visit->tile;
    const bool here = tile->column == watch->x / TILE_SIZE && tile->row == watch->y / TILE_SIZE;
    const int word = here ? Tile_WordAt(tile, watch->x, watch->y) : 0;
    Event event = {visit->job->slice.draw, visit->triangle->instance, visit->triangle->index, visit->triangle->back,
                   .before = state_at(tile, word)};
    Visit_Draw(visit);
    if (!here || watch->out_of_memory || !covers(visit, word))
        return;
    event.after = state_at(tile, word);
    event.steps = ARENA_NEW(watch->arena, Registers, Shader_AsChain(event.draw->shader)->stage_count + 1);
    history->events = Arena_Grow(watch->arena, history->events, history->count, sizeof event);
    watch->out_of_memory = !event.steps || !history->events;
    if (watch->out_of_memory)
        return;
    trace(visit, word, &event);
    history->events[history->count++] = event;
    history->result = event.after.color;
}

bool Explain(const Frame *frame, int x, int y, int threads, Arena *arena, History *history, Error *error) {
    *history = (History){.result = frame->background};
    Watch watch = {x, y, arena, history, false};
    Arena scratch = {0};
    Ranges ranges;
    bool ok = Ranges_Compute(frame, (RangeSettings){.threads = threads}, &scratch, &ranges, error) &&
              Frame_Observe(frame, (Observer){watch_triangle, &watch}, error) &&
              (!watch.out_of_memory || Error_OutOfMemory(error));
    if (ok) {
        history->result |= frame->keep_alpha ? 0 : PIXEL_ALPHA;
        history->low = *Image_At(&ranges.low, x, y);
        history->high = *Image_At(&ranges.high, x, y);
    }
    Arena_Free(&scratch);
    return ok;
}
