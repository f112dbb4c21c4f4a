#include "judge/view.h"

#include <string.h>

#include "raster/shader.h"

const char *const VIEW_NAMES[] = {"color", "depth", "stencil", "overdraw", NULL};

// Keeps the shader, which may move vertices, but not its discards or its depth.
typedef struct Counting {
    Shader shader;
    const Shader *original;
} Counting;

static BoundShader *bind_counting(const Shader *shader, const Draw *draw, Binder *binder) {
    const Shader *original = ((const Counting *)shader)->original;
    BoundShader *bound = original->bind(original, draw, binder);
    if (bound)
        bound->fragment.discarded = bound->fragment.depth = NOWHERE;
    return bound;
}

// Has the draw count every fragment in the stencil, hidden or discarded.
static bool make_draw_count(Arena *arena, Draw *draw) {
    RenderState *state = ARENA_NEW(arena, RenderState, 1);
    Counting *shader = ARENA_NEW(arena, Counting, 1);
    if (!state || !shader)
        return false;
    *shader = (Counting){{bind_counting}, draw->shader};
    *state = RenderState_Default();
    state->cull = draw->state->cull;
    state->zwrite = false;
    state->color_mask = 0;
    state->stencil.face[0].pass = state->stencil.face[1].pass = STENCIL_INCR_SAT;
    draw->state = state;
    draw->shader = &shader->shader;
    return true;
}

static bool make_counting(Arena *arena, Frame *frame) {
    Draw *draws = ARENA_NEW(arena, Draw, frame->draw_count);
    for (size_t i = 0; draws && i < frame->draw_count; i++) {
        draws[i] = frame->draws[i];
        if (!make_draw_count(arena, &draws[i]))
            return false;
    }
    frame->draws = draws;
    return draws;
}

static float depth_at(const Target *target, int x, int y) {
    uint32_t bits = Target_Read(target, LAYER_DEPTH, x, y);
    float depth;
    memcpy(&depth, &bits, sizeof depth);
    return depth;
}

// Stretched over what was drawn, or a perspective scene would be all one grey.
static void show_depth(const Target *target, Image *image) {
    float nearest = 1, farthest = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            float depth = depth_at(target, x, y);
            nearest = MIN(nearest, depth);
            farthest = depth < 1 ? MAX(farthest, depth) : farthest;
        }
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            float depth = depth_at(target, x, y),
                  share = farthest > nearest ? (depth - nearest) / (farthest - nearest) : 0;
            int grey = depth < 1 ? Color_Code(1 - 0.8f * share) : 0;
            *Image_At(image, x, y) = Pixel_Make(grey, grey, grey, 255);
        }
}

// Odd multipliers give each of the 256 values its own code in every channel, and 0 black.
static Pixel stencil_color(int value) {
    return Pixel_Make(value * 211 & 255, value * 77 & 255, value * 149 & 255, 255);
}

// Black, blue, green, yellow, red and white at 0, 1, 2, 4, 8 and 32 layers.
static Pixel overdraw_color(int layers) {
    static const struct {
        int layers;
        Vec4 color;
    } stops[] = {{0, {{0, 0, 0, 1}}}, {1, {{0, 0.2f, 0.7f, 1}}}, {2, {{0, 0.7f, 0.3f, 1}}}, {4, {{1, 0.9f, 0, 1}}},
                 {8, {{1, 0, 0, 1}}}, {32, {{1, 1, 1, 1}}},      {255, {{1, 1, 1, 1}}}};
    int next = 1;
    while (stops[next].layers < layers)
        next++;
    float share = (float)(layers - stops[next - 1].layers) / (float)(stops[next].layers - stops[next - 1].layers);
    return Color_ToPixel(Vec4_Lerp(stops[next - 1].color, stops[next].color, share));
}

const Image *View_Draw(Renderer *renderer, const Frame *frame, BufferView view, Arena *arena, Error *error) {
    if (view == VIEW_COLOR)
        return Renderer_Draw(renderer, frame, error);
    Frame drawn = *frame;
    Image *image = ARENA_NEW(arena, Image, 1);
    bool ready = (image && (view != VIEW_OVERDRAW || make_counting(arena, &drawn))) || Error_OutOfMemory(error);
    if (!ready || !Image_Create(arena, frame->width, frame->height, image, error) ||
        !Renderer_Draw(renderer, &drawn, error))
        return NULL;
    const Target *target = Renderer_Target(renderer);
    if (view == VIEW_DEPTH) {
        show_depth(target, image);
        return image;
    }
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            int value = (int)Target_Read(target, LAYER_STENCIL, x, y);
            *Image_At(image, x, y) = view == VIEW_STENCIL ? stencil_color(value) : overdraw_color(value);
        }
    return image;
}
