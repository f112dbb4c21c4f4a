#include "judge/verify.h"
#include "cli/commands.h"
#include "cli/export.h"
#include "cli/load.h"
#include "cli/output.h"
#include "image/image_file.h"
#include "suite/report.h"

static const char *suspect_name(const Suspect *suspect) {
    return suspect->name ? suspect->name : "the background";
}

// What follows the first line. NULL if memory runs out.
static const char *details(Arena *arena, const Verdict *verdict) {
    const char *text = verdict->diagnosis.text[0] && !verdict->wrong_size
                           ? Arena_Format(arena, "\nLikely cause: %s", verdict->diagnosis.text)
                           : "";
    for (const Suspect *s = verdict->suspects; text && s < verdict->suspects + verdict->suspect_count; s++)
        text = Arena_Format(arena, "%s\n  %zu in %s", text, s->pixels, suspect_name(s));
    return text;
}

// The same scene, drawn the same way.
static const char *explain_command_line(Args *args, const Verdict *verdict) {
    const char *overrides = Args_Overrides(args);
    return overrides ? Arena_Format(&args->arena, "fxref explain %s %d %d%s --capture %s",
                                    Words_ForShell(&args->arena, args->words[0]), verdict->x, verdict->y, overrides,
                                    Words_ForShell(&args->arena, args->words[1]))
                     : NULL;
}

static bool write_files(Args *args, const Frame *frame, const Verdict *verdict, ReportEntry entry) {
    const char *diff_path = Args_PngPath(args, "--diff"), *report = Args_Text(args, "--report");
    Image expected, diff;
    if ((diff_path || report) && !verdict->wrong_size) {
        entry.diff = &diff;
        if (!Verdict_Diff(verdict, frame, entry.actual, &args->arena, &diff, &args->error) ||
            (diff_path && !Image_WritePng(&diff, diff_path, &args->error)))
            return false;
    }
    entry.expected = &expected;
    return !report || (Frame_Render(frame, args->machine, &args->arena, &expected, &args->error) &&
                       Report_WriteOne(&entry, report, &args->error));
}

static json_t *as_json(const Verdict *verdict) {
    json_t *draws = json_array();
    for (const Suspect *s = verdict->suspects; s < verdict->suspects + verdict->suspect_count; s++)
        json_array_append_new(
            draws, json_pack("{so sI}", "name", Output_JsonText(suspect_name(s)), "outside", (json_int_t)s->pixels));
    return json_pack("{sb sI sI sI si so so so sf}", "pass", verdict->pass, "outside", (json_int_t)verdict->outside,
                     "undecided", (json_int_t)verdict->undecided, "pixels", (json_int_t)verdict->pixels, "worst",
                     verdict->worst, "at", verdict->worst ? json_pack("[ii]", verdict->x, verdict->y) : json_null(),
                     "diagnosis", Output_JsonText(verdict->diagnosis.text[0] ? verdict->diagnosis.text : NULL), "draws",
                     draws, "range_ms", verdict->range_ms);
}

static Status judge(Args *args, const Scene *scene, Shot *shot) {
    (void)scene;
    const double most_undecided = Args_Number(args, "--max-undecided", 100, 0, 100);
    Image capture;
    Verdict verdict;
    if (!Image_Read(&args->arena, args->words[1], &capture, &args->error) ||
        !Verify(&shot->frame, &capture, args->machine.threads, &args->arena, &verdict, &args->error))
        return STATUS_ERROR;
    const bool says_too_little = (double)verdict.undecided * 100 > most_undecided * (double)verdict.pixels;
    verdict.pass &= !says_too_little;
    const char *more = details(&args->arena, &verdict);
    const ReportEntry entry = {
        .name = args->words[0],
        .message = more ? Arena_Format(&args->arena, "%s%s", Verdict_Describe(&verdict).text, more) : NULL,
        .failed = !verdict.pass,
        .actual = &capture,
        .command = verdict.worst ? explain_command_line(args, &verdict) : NULL};
    if (!(entry.message || Error_OutOfMemory(&args->error)) || !write_files(args, &shot->frame, &verdict, entry))
        return STATUS_ERROR;
    const Status status = verdict.pass ? STATUS_OK : STATUS_CHECK_FAILED;
    if (args->json)
        return Output_Json(args, as_json(&verdict), status);
    Output_Check(verdict.pass);
    printf(" %s\n", entry.message);
    if (entry.command)
        printf("To see why: %s\n", entry.command);
    if (says_too_little)
        printf("More is undecided than the %g%% that --max-undecided allows; 'fxref audit' shows why.\n",
               most_undecided);
    else if (verdict.outside == 0 && verdict.undecided > verdict.pixels / 10)
        puts("So much is undecided that passing says little; 'fxref audit' shows why.");
    return status;
}

static Status run(Args *args) {
    return Export_FindCapture(args) ? Load_Shot(args, judge) : STATUS_ERROR;
}

const Command verify_command = {
    .name = "fxref verify",
    .words = "SCENE CAPTURE | FOLDER",
    .summary = "Judges a GPU's picture: could a correct GPU have drawn it?",
    .example = "fire.yaml screenshot.png --gpu mobile --report report.html",
    .least_words = 1,
    .most_words = 2,
    .renders = true,
    .options = {{"--diff", "OUT.png", "mark pixels outside their range from yellow to red, and undecided ones blue"},
                {"--report", "FILE.html", "write a page with the pictures side by side"},
                {"--max-undecided", "PERCENT", "fail if more of the picture than this is undecided"}},
    .run = run,
};
