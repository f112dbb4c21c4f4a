#include "judge/audit.h"
#include "cli/commands.h"
#include "cli/load.h"
#include "cli/output.h"
#include "image/image_file.h"

static json_t *as_json(const Audit *audit, const Frame *frame) {
    json_t *findings = json_array();
    for (size_t i = 0; i < audit->finding_count; i++) {
        const Finding *f = &audit->findings[i];
        json_array_append_new(findings, json_pack("{so so so sI s[iiii] s[ii]}", "draw",
                                                  Output_JsonText(frame->draws[f->cause.draw].name), "stage",
                                                  Output_JsonText(Finding_Culprit(f, frame)), "stage_index",
                                                  f->cause.what < 0 ? json_null() : json_integer(f->cause.what),
                                                  "pixels", (json_int_t)f->pixels, "box", f->box.x0, f->box.y0,
                                                  f->box.x1 - 1, f->box.y1 - 1, "at", f->x, f->y));
    }
    return json_pack("{sb sI sI sI so}", "pass", audit->finding_count == 0, "pixels", (json_int_t)audit->pixels,
                     "undecided", (json_int_t)audit->undecided, "edges", (json_int_t)audit->at_edges, "findings",
                     findings);
}

static Status audit_shot(Args *args, const Scene *scene, Shot *shot) {
    (void)scene;
    const Frame *frame = &shot->frame;
    const char *output = Args_PngPath(args, "-o");
    Audit audit;
    if (!Audit_Run(frame, args->machine, &args->arena, &audit, &args->error) ||
        (output && !Image_WritePng(&audit.marked, output, &args->error)))
        return STATUS_ERROR;
    const Status status = audit.finding_count ? STATUS_CHECK_FAILED : STATUS_OK;
    if (args->json)
        return Output_Json(args, as_json(&audit, frame), status);
    Output_Check(status == STATUS_OK);
    printf(" correct GPUs %s: %zu of %zu pixels (%.2f%%) are undecided\n",
           audit.finding_count ? "may visibly disagree" : "agree but for edges", audit.undecided, audit.pixels,
           100.0 * (double)audit.undecided / (double)audit.pixels);
    for (size_t i = 0; i < audit.finding_count; i++) {
        const Finding *f = &audit.findings[i];
        printf("  %zu from %s in %s, between %d,%d and %d,%d, as at %d,%d\n", f->pixels, Finding_Culprit(f, frame),
               frame->draws[f->cause.draw].name, f->box.x0, f->box.y0, f->box.x1 - 1, f->box.y1 - 1, f->x, f->y);
    }
    printf("  %zu at edges of triangles, texels and thresholds\n", audit.at_edges);
    return status;
}

static Status run(Args *args) {
    return Load_Shot(args, audit_shot);
}

const Command audit_command = {
    .name = "fxref audit",
    .words = "SCENE",
    .summary = "Shows where correct GPUs may visibly disagree, and names the draw and stage.\nExits 1 if that is "
               "anywhere but at edges.",
    .example = "fire.yaml --gpu mobile --time 600 -o audit.png",
    .least_words = 1,
    .most_words = 1,
    .renders = true,
    .options = {{"-o", "OUT.png", "mark findings in red and edges in blue"}},
    .run = run,
};
