#include "judge/blank.h"

#include "numeric/real.h"
#include "raster/observer.h"
#include "raster/schedule.h"

// In the order of the pipeline: a draw's reason is that of the triangle that got farthest.
typedef enum Absence { NO_INSTANCES, NOT_FINITE, BEHIND, TOO_FAR, BESIDE, FACING_AWAY, TOO_SMALL } Absence;
static const char *const REASONS[] = {"has no particle or instance at this time, or all were culled",
                                      "has positions that are not finite",
                                      "is behind the camera, or nearer than its 'near'",
                                      "is beyond the camera's 'far'",
                                      "is outside the view",
                                      "is culled for the way that it faces; see 'cull'",
                                      "is too small or too thin to cover a pixel's centre"};

static void note_cover(void *covers, const Visit *visit) {
    QuadList list;
    Visit_Cover(visit, &list);
    *(bool *)covers |= list.count > 0;
}

static Absence reason_of(const Draw *draw, const Vec4 corners[3]) {
    unsigned outside = ~0u;
    double turn = 0;
    for (int i = 0; i < 3; i++) {
        const float *p = corners[i].v, *a = corners[(i + 1) % 3].v, *b = corners[(i + 2) % 3].v;
        if (!isfinite(p[0] + p[1] + p[2] + p[3]))
            return NOT_FINITE;
        outside &= (unsigned)((p[2] < 0) | (p[2] > p[3]) << 1 | (p[0] < -p[3]) << 2 | (p[0] > p[3]) << 3 |
                              (p[1] < -p[3]) << 4 | (p[1] > p[3]) << 5);
        turn += (double)p[3] * ((double)a[0] * (double)b[1] - (double)a[1] * (double)b[0]);
    }
    if (outside)
        return outside & 1 ? BEHIND : outside & 2 ? TOO_FAR : BESIDE;
    const bool back = (turn > 0) != draw->reverse_winding;
    return turn != 0 && draw->state->cull == (back ? CULL_BACK : CULL_FRONT) ? FACING_AWAY : TOO_SMALL;
}

static Absence find_absence(const Draw *draw, const BoundShader *shader, real *vertices, real *workspace) {
    Absence reason = NO_INSTANCES;
    for (Slice slice = {.draw = draw}; Slice_Next(&slice, MAX_SLICE_TRIANGLES);) {
        shader->kernels->shade_vertices(shader, &slice, vertices, workspace);
        for (int n = 0; n < slice.instance_count * slice.triangle_count; n++) {
            Vec4 corners[3];
            for (int i = 0; i < 12; i++) {
                const int vertex = Slice_Corner(&slice, n / slice.triangle_count, n % slice.triangle_count, i / 4);
                corners[i / 4].v[i % 4] = vertices[vertex / LANES * shader->vertex_size + i % 4].v[vertex % LANES];
            }
            reason = MAX(reason, reason_of(draw, corners));
        }
    }
    return reason;
}

static bool warn(const Shot *shot, const char *place, Warnings *warnings, Arena *arena, Error *error) {
    enum { MOST_NAMED = 4 };
    const Frame *frame = &shot->frame;
    const Schedule *schedule = Schedule_Make(arena, frame, ISA_BASELINE, error);
    if (!schedule)
        return false;
    real *vertices = ARENA_NEW(arena, real, MAX_SLICE_VERTICES / LANES * MAX_VERTEX_SIZE),
         *workspace = ARENA_NEW(arena, real, schedule->workspace_size);
    const char *text = vertices && workspace ? "no draw covers a pixel" : NULL;
    for (size_t i = 0; text && i < MIN(frame->draw_count, MOST_NAMED); i++)
        text = Arena_Format(arena, "%s; %s %s", text, frame->draws[i].name,
                            REASONS[find_absence(&frame->draws[i], schedule->shaders[i], vertices, workspace)]);
    if (text && shot->dropped.name)
        text = Arena_Format(arena, "%s; %s %s", text, shot->dropped.name, shot->dropped.reason);
    return (text && Warnings_Add(warnings, arena, place, text)) || Error_OutOfMemory(error);
}

bool Blank_Warn(const Shot *shot, const Image *picture, const char *place, Warnings *warnings, Arena *arena,
                Error *error) {
    bool covers = !shot->frame.draw_count && !shot->dropped.name; // an empty scene is meant to be
    for (size_t i = 0; !covers && i < Image_Area(picture); i++)
        covers = picture->pixels[i] != picture->pixels[0];
    return covers || (Frame_Observe(&shot->frame, (Observer){note_cover, &covers}, error) &&
                      (covers || warn(shot, place, warnings, arena, error)));
}
