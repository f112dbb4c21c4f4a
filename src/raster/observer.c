#include "raster/observer.h"

#include "raster/renderer.h"

void Visit_Draw(const Visit *visit) {
    uint64_t only_the_first[2] = {1, 1};
    Job one = *visit->job;
    one.triangles.data = (void *)visit->triangle;
    one.triangle_count = 1;
    one.tiles = (Rect){visit->tile->column, visit->tile->row, visit->tile->column + 1, visit->tile->row + 1};
    one.bins.data = only_the_first;
    pipeline_baseline.draw(visit->drawing, &one, visit->tile, visit->scratch);
}

void Observer_Run(const Observer *observer, Visit visit) {
    FOR_EACH_BINNED (index, visit.job, visit.tile->column, visit.tile->row) {
        visit.triangle = Job_Triangle(visit.job, index);
        if (visit.drawing->is_depth_only)
            Visit_Draw(&visit);
        else
            observer->visit(observer->context, &visit);
    }
}

bool Frame_Observe(const Frame *frame, Observer observer, Error *error) {
    Renderer *renderer = Renderer_Create(
        (RendererSettings){
            .width = frame->width, .height = frame->height, .machine = {ISA_BASELINE, 1}, .observer = &observer},
        error);
    bool ok = renderer && Renderer_Draw(renderer, frame, error);
    Renderer_Destroy(renderer);
    return ok;
}
