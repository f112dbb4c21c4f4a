#include "judge/compare.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "image/image_file.h"

static Status report_sizes(Args *args, const Image *a, const Image *b) {
    if (args->json)
        return Output_Json(
            args, json_pack("{sb s[[ii][ii]]}", "pass", false, "sizes", a->width, a->height, b->width, b->height),
            STATUS_CHECK_FAILED);
    Output_Check(false);
    printf(" %s\n", Image_DescribeSizes(a, b).text);
    return STATUS_CHECK_FAILED;
}

static Status run(Args *args) {
    int tolerance = Args_Integer(args, "--tolerance", 0, 0, 255),
        allowed = Args_Integer(args, "--max-pixels", 0, 0, INT32_MAX);
    const char *diff_path = Args_PngPath(args, "--diff");
    Image a, b, diff;
    if (!Image_Read(&args->arena, args->words[0], &a, &args->error) ||
        !Image_Read(&args->arena, args->words[1], &b, &args->error))
        return STATUS_ERROR;
    if (!Image_SameSize(&a, &b))
        return report_sizes(args, &a, &b);
    if (diff_path && !(Image_Diff(&args->arena, &a, &b, tolerance, &diff, &args->error) &&
                       Image_WritePng(&diff, diff_path, &args->error)))
        return STATUS_ERROR;

    Difference difference = Image_Compare(&a, &b, tolerance);
    bool pass = difference.count <= (size_t)allowed;
    Status status = pass ? STATUS_OK : STATUS_CHECK_FAILED;
    if (args->json)
        return Output_Json(args,
                           json_pack("{sb sI sI si so}", "pass", pass, "differing", (json_int_t)difference.count,
                                     "pixels", (json_int_t)Image_Area(&a), "largest", difference.largest, "at",
                                     difference.largest ? json_pack("[ii]", difference.x, difference.y) : json_null()),
                           status);
    Output_Check(pass);
    printf(" %s\n", Difference_Describe(&difference, Image_Area(&a)).text);
    return status;
}

const Command compare_command = {
    .name = "fxref compare",
    .words = "A B",
    .summary = "Counts the pixels in which two pictures differ.",
    .example = "expected.png actual.png --diff diff.png",
    .least_words = 2,
    .most_words = 2,
    .options = {{"--tolerance", "N", "ignore differences of up to N codes a channel; default 0"},
                {"--max-pixels", "N", "pass with up to N differing pixels; default 0"},
                {"--diff", "OUT.png", "mark the differences on a dimmed A"}},
    .run = run,
};
