#include <stdlib.h>
#include <string.h>

#include "base/timing.h"
#include "cli/load.h"
#include "cli/output.h"
#include "gl/renderer.h"
#include "image/exr_file.h"
#include "image/image_file.h"

// A driver finishes compiling in its first frame, so with --repeat that one is not timed.
static bool time_frames(Args *args, Shot *shot, GlRenderer *renderer, Timing *timing) {
    const int repeat = Args_Integer(args, "--repeat", 1, 1, MAX_REPEATS);
    double *samples = ARENA_NEW(&args->arena, double, repeat);
    bool ok = samples || Error_OutOfMemory(&args->error);
    for (int i = repeat > 1 ? -1 : 0; ok && i < repeat; i++) {
        const double start = Clock_Milliseconds();
        Shot_Cull(shot, args->machine);
        ok = GlRenderer_Draw(renderer, &args->error);
        samples[MAX(i, 0)] = Clock_Milliseconds() - start;
    }
    if (ok)
        *timing = Timing_Of(samples, repeat);
    return ok;
}

// A loop that never ends would hang the GPU, and our own renderer refuses it.
static bool ends(Args *args, const Frame *frame) {
    for (size_t i = 0; i < frame->draw_count; i++)
        if (!Shader_AsChain(frame->draws[i].shader))
            return Frame_Render(frame, args->machine, &args->arena, &(Image){0}, &args->error);
    return true;
}

static bool write_picture(Args *args, const GlRenderer *renderer, const char *path) {
    FloatImage floats;
    Image image;
    return Path_HasExtension(path, ".exr") ? GlRenderer_ReadFloats(renderer, &args->arena, &floats, &args->error) &&
                                                 Exr_Write(&floats, path, &args->error)
                                           : GlRenderer_Read(renderer, &args->arena, &image, &args->error) &&
                                                 Image_WritePng(&image, path, &args->error);
}

static Status draw(Args *args, const Scene *scene, Shot *shot) {
    (void)scene;
    const char *folder = Args_Text(args, "--shaders"), *output = Args_PicturePath(args, "-o");
    Twins twins = Twins_Builtin();
    if (!output)
        Args_Fail(args, "-o is required");
    if ((folder && !Twins_Replace(&twins, &args->arena, folder, &args->error)) || !ends(args, &shot->frame))
        return STATUS_ERROR;
    if (Args_Text(args, "--threads"))
        setenv("LP_NUM_THREADS", Args_Text(args, "--threads"), 1);
    GlRenderer *renderer = GlRenderer_Create(&shot->frame, &twins, &args->arena, &args->error);
    const Frame *frame = &shot->frame;
    Timing timing;
    if (!renderer || !time_frames(args, shot, renderer, &timing) || !write_picture(args, renderer, output))
        return STATUS_ERROR;
    if (args->json)
        return Output_Json(args,
                           json_pack("{sf sf so si si si so}", "frame_ms", timing.median, "spread", timing.spread,
                                     "renderer", Output_JsonText(GlRenderer_Name()), "threads", args->machine.threads,
                                     "width", frame->width, "height", frame->height, "output", Output_JsonText(output)),
                           STATUS_OK);
    printf("%s: %d x %d, frame_ms %.2f (%s)\n", output, frame->width, frame->height, timing.median, GlRenderer_Name());
    return STATUS_OK;
}

static Status run(Args *args) {
    const char *dump = Args_Text(args, "--dump-shaders");
    const Twins twins = Twins_Builtin();
    if (!dump && args->word_count == 0)
        Args_Fail(args, "expected SCENE");
    if (dump && !Twins_Dump(&twins, &args->arena, dump, &args->error))
        return STATUS_ERROR;
    return args->word_count && (!dump || Args_Text(args, "-o")) ? Load_UnculledShot(args, draw) : STATUS_OK;
}

static const Command command = {
    .name = "fxref-gl",
    .words = "SCENE",
    .summary = "Draws a scene with OpenGL, for 'fxref verify' to judge. It needs no display, and takes the first GPU.\n"
               "GALLIUM_DRIVER=llvmpipe or softpipe picks one of Mesa's software drivers instead.",
    .example = "fire.yaml -o capture.png --shaders my-shaders",
    .most_words = 1,
    .renders = true,
    .options = {{"-o", "OUT.png", "the picture; OUT.exr gets the floats"},
                {"--shaders", "DIR", "use each NAME.glsl there in place of ours"},
                {"--dump-shaders", "DIR", "write ours, to start from"},
                {"--repeat", "N", "draw the frame N times and report the median time"}},
    .run = run,
};

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--version") == 0)
        return puts("fxref-gl " FXREF_VERSION) < 0 ? STATUS_ERROR : STATUS_OK;
    return (int)Command_Run(&command, argc - 1, argv + 1);
}
