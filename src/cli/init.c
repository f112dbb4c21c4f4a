#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/limits.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "suite/starter.h"

#define DEFAULT_FOLDER "fx-tests"

static size_t count_of(const Starters *all, StartOutcome outcome) {
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++)
        count += all->items[i].outcome == outcome;
    return count;
}

static const char *message_of(const Starter *starter) {
    return starter->outcome >= START_BLANK ? starter->why.message
           : starter->shows_nothing        ? "it shows nothing on a quad or a sphere, so its golden catches little"
                                           : "";
}

static void print_table(const Starters *all, const char *out) {
    bool has_omissions = false;
    for (const Starter *each = all->items; each < all->items + all->count; each++) {
        const char *outcome = START_OUTCOME_NAMES[each->outcome];
        has_omissions |= each->ignored.count > 0;
        Output_Verdict(each->outcome <= START_KEPT ? TONE_GOOD : TONE_BAD, outcome);
        printf("%*s%s\n", 9 - (int)strlen(outcome), "", each->source);
        if (*message_of(each))
            printf("           %s\n", message_of(each));
        for (size_t i = 0; i < each->ignored.count; i++)
            printf("%s%s%s", i ? ", " : "           without ", each->ignored.items[i],
                   i + 1 < each->ignored.count ? "" : "\n");
    }
    printf("%zu covered, %zu kept as they were, %zu blank, %zu failed\n", count_of(all, START_COVERED),
           count_of(all, START_KEPT), count_of(all, START_BLANK), count_of(all, START_FAILED));
    if (has_omissions)
        printf("To see where each thing is left out, and why: fxref render FILE\n");
    if (count_of(all, START_COVERED))
        printf("Look at the pictures in %s, commit that folder, and run: fxref test %s\n", out, out);
}

static json_t *as_json(const Starters *all) {
    json_t *files = json_array();
    for (const Starter *each = all->items; each < all->items + all->count; each++)
        json_array_append_new(files, json_pack("{so so ss so so}", "source", Output_JsonText(each->source), "scene",
                                               Output_JsonText(each->outcome <= START_KEPT ? each->scene : NULL),
                                               "outcome", START_OUTCOME_NAMES[each->outcome], "message",
                                               Output_JsonText(message_of(each)), "ignored",
                                               Output_JsonTexts(&each->ignored)));
    return json_pack("{so}", "files", files);
}

static const char *output_folder(Args *args) {
    char here[PATH_MAX];
    if (Args_Text(args, "-o"))
        return Args_Text(args, "-o");
    const char *folder = getcwd(here, sizeof here) ? Arena_Format(&args->arena, "%s/", here) : NULL;
    if (folder && strstr(folder, "/Assets/"))
        Args_Fail(args, "Unity would import what is written here, under Assets; name a folder with -o");
    return DEFAULT_FOLDER;
}

static Status run(Args *args) {
    const char *out = output_folder(args);
    Starters all = {0};
    args->machine = (Machine){ISA_BEST, Args_Integer(args, "--threads", 0, 1, MAX_THREADS)};
    if (!Machine_Resolve(&args->machine, &args->error) ||
        !Starters_Find(&all, &args->arena, args->words[0], out, &args->error))
        return STATUS_ERROR;
    size_t done = 0;
#pragma omp parallel for schedule(dynamic) num_threads(args->machine.threads)
    for (size_t i = 0; i < all.count; i++) {
        Starter_Run(&all.items[i], &args->shaders);
#pragma omp critical
        Output_Progress(++done, all.count);
    }
    // One file that cannot be read must not hide the rest, so only a run that leaves no test at all has failed.
    Status status = count_of(&all, START_COVERED) + count_of(&all, START_KEPT) ? STATUS_OK : STATUS_CHECK_FAILED;
    if (args->json)
        status = Output_Json(args, as_json(&all), status);
    else
        print_table(&all, out);
    for (size_t i = 0; i < all.count; i++)
        Arena_Free(&all.items[i].arena);
    return status;
}

const Command init_command = {
    .name = "fxref init",
    .words = "PATH",
    .summary = "Writes a scene and a first golden for each Unity prefab, material and scene under the path.\n"
               "It never overwrites a scene.",
    .example = "Assets/FX -o fx-tests",
    .least_words = 1,
    .most_words = 1,
    .options = {{"-o", "DIR", "where they go; default " DEFAULT_FOLDER},
                {"--threads", "N", "files at once; default one for each core"}},
    .run = run,
};
