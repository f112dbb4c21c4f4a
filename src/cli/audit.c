#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/export.h"
#include "cli/findings.h"
#include "cli/load.h"
#include "image/image_file.h"
#include "suite/pending.h"

typedef struct Auditing {
    Gate gate;
    const char *path; // of the scene at hand
    json_t *audits;
} Auditing;

static Status audit_shot(Args *args, const Scene *scene, Shot *shot) {
    const Auditing *job = args->context;
    const char *output = Args_PngPath(args, "-o");
    Audit audit;
    if (!Audit_Run(scene, &args->overrides, shot, args->machine, &shot->arena, &audit, &args->error) ||
        (output && !Image_WritePng(&audit.marked, output, &args->error)))
        return STATUS_ERROR;
    json_t *result = Findings_Json(&audit, &shot->frame, job->path, &job->gate);
    if (json_array_append_new(job->audits, result) != 0) {
        (void)Error_OutOfMemory(&args->error);
        return STATUS_ERROR;
    }
    if (!args->json)
        Findings_Print(result);
    return json_is_true(json_object_get(result, "pass")) ? STATUS_OK : STATUS_CHECK_FAILED;
}

// A scene that cannot be read does not stop the others.
static Status audit_all(Args *args, Auditing *job) {
    Suite suite = {0};
    const bool found = Suite_Find(&suite, args->words, args->word_count, DEFAULT_OUT_FOLDER, &args->error);
    Status worst = found ? STATUS_OK : STATUS_ERROR;
    for (size_t i = 0; found && i < suite.count; i++) {
        job->path = suite.cases[i].scene;
        if (!args->json)
            printf("%s\n", job->path);
        const Status status = Load_ShotFrom(args, job->path, audit_shot);
        if (status == STATUS_ERROR) {
            fprintf(stderr, "%s\n", args->error.message);
            Error_Format(&args->error, "fxref audit: not every scene could be audited");
        }
        worst = MAX(worst, status);
    }
    Arena_Free(&suite.arena);
    return worst;
}

static bool write_sarif(Args *args, const json_t *audits) {
    json_t *sarif = Findings_Sarif(audits);
    char *text = sarif ? json_dumps(sarif, JSON_INDENT(1)) : NULL;
    const bool ok = (text || Error_OutOfMemory(&args->error)) &&
                    File_Write(Args_Text(args, "--sarif"), text, strlen(text), &args->error);
    free(text);
    json_decref(sarif);
    return ok;
}

static Status run(Args *args) {
    const char *baseline = Args_Text(args, "--baseline");
    const bool is_one =
        args->word_count == 1 && (!Path_IsFolder(args->words[0]) || Export_IsFolder(args, args->words[0]));
    if (!is_one && Args_Text(args, "-o"))
        Args_Fail(args, "-o needs a single scene");
    Auditing job = {{(Severity)Args_Choice(args, "--fail-on", SEVERITY_WARNING, SEVERITY_NAMES),
                     (size_t)Args_Integer(args, "--min-pixels", 0, 0, INT32_MAX), NULL},
                    args->words[0],
                    NULL};
    if (baseline && !(job.gate.known = Findings_ReadBaseline(baseline, &args->error)))
        return STATUS_ERROR;
    job.audits = json_array();
    args->context = &job;
    Status status = is_one ? Load_Shot(args, audit_shot) : audit_all(args, &job);
    const bool has_results = json_array_size(job.audits);
    if (has_results && Args_Text(args, "--sarif") && !write_sarif(args, job.audits))
        status = STATUS_ERROR;
    if (has_results && args->json)
        status = Output_Json(args,
                             is_one ? json_incref(json_array_get(job.audits, 0))
                                    : json_pack("{sb sO}", "pass", status == STATUS_OK, "scenes", job.audits),
                             status);
    json_decref(job.audits);
    json_decref(job.gate.known);
    args->context = NULL;
    return status;
}

const Command audit_command = {
    .name = "fxref audit",
    .words = "PATH...",
    .summary = "Shows where correct GPUs may visibly disagree, down to the shader's line.\n"
               "A path is a scene or a folder of them. Exits 1 on a warning or an error.",
    .example = "effects --gpu mobile --time 600 --fail-on error --sarif audit.sarif",
    .least_words = 1,
    .most_words = ANY_NUMBER_OF_WORDS,
    .renders = true,
    .options = {{"-o", "OUT.png", "mark findings in red and edges in blue"},
                {"--fail-on", "SEVERITY", "the least that fails: note, warning, error or never; default warning"},
                {"--min-pixels", "N", "let findings of fewer pixels pass"},
                {"--baseline", "FILE", "let the findings pass that an earlier run printed with --json"},
                {"--sarif", "FILE", "write the findings as SARIF"}},
    .run = run,
};
