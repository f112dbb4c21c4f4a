#include "oracle/golden.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/bounds.h"
#include "image/image_file.h"
#include "oracle/compare.h"

#define ACTUAL ".actual.png"
#define DIFF ".diff.png"
#define POINTER ".golden.txt"

static void remove_leavings(const char *stem) {
    static const char *const endings[] = {POINTER, ACTUAL, DIFF};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char path[PATH_MAX];
        if (snprintf(path, sizeof path, "%s%s", stem, endings[i]) < (int)sizeof path)
            unlink(path);
    }
}

static char *absolute(Arena *arena, const char *path) {
    char here[PATH_MAX];
    bool relative = path[0] != '/' && getcwd(here, sizeof here);
    return Arena_Format(arena, "%s%s%s", relative ? here : "", relative ? "/" : "", path);
}

typedef struct Trial {
    Suite *suite;
    Case *test;
    const GoldenRun *run;
    const char *stem;
    Arena scratch;
    Image actual, expected;
    Error report; // why it failed, or could not be run
} Trial;

static bool render(Trial *trial) {
    Scene *scene = Scene_Load(trial->test->scene, NULL, &trial->report);
    if (!scene)
        return false;
    Suite_Adopt(trial->suite, &scene->pictures);
    Shot shot;
    bool ok = Shot_Build(&shot, scene, &trial->run->overrides, &trial->report) &&
              Shot_Render(&shot, trial->run->machine, &trial->scratch, &trial->actual, &trial->report);
    for (size_t i = 0; ok && i < scene->pictures.count; i++)
        if (Path_SameFile(scene->pictures.items[i], trial->test->golden))
            ok = Error_Set(&trial->report, "%s: this texture has the name that the scene's golden needs; rename one",
                           trial->test->golden);
    if (trial->run->warn) {
        trial->run->warn(&scene->warnings);
        trial->run->warn(&shot.warnings);
    }
    Shot_Free(&shot);
    Scene_Destroy(scene);
    return ok;
}

static Outcome judge(Trial *trial) {
    Case *test = trial->test;
    const Image *expected = &trial->expected, *actual = &trial->actual;
    if (!File_Exists(test->golden)) {
        Error_Format(&trial->report, "the golden %s is missing", test->golden);
        return OUTCOME_MISSING;
    }
    if (!Image_Read(&trial->scratch, test->golden, &trial->expected, &trial->report))
        return OUTCOME_ERROR;
    if (!Image_SameSize(expected, actual)) {
        Error_Format(&trial->report, "%s", Image_DescribeSizes(expected, actual).text);
        return OUTCOME_FAILED;
    }
    Difference difference = Image_Compare(expected, actual, 0);
    test->differing = difference.count;
    test->largest = difference.largest;
    if (difference.count)
        Error_Format(&trial->report, "%s", Difference_Describe(&difference, Image_Area(actual)).text);
    return difference.count ? OUTCOME_FAILED : OUTCOME_PASSED;
}

static bool leave_evidence(Trial *trial) {
    Case *test = trial->test;
    Arena *arena = &trial->suite->arena;
    Error *error = &trial->report;
    const char *actual = Arena_Format(arena, "%s" ACTUAL, trial->stem),
               *diff = Arena_Format(arena, "%s" DIFF, trial->stem);
    const char *pointer = Arena_Format(arena, "%s" POINTER, trial->stem), *golden = absolute(arena, test->golden);
    if (!actual || !diff || !pointer || !golden)
        return Error_OutOfMemory(error);
    if (!Image_WritePng(&trial->actual, actual, error) || !File_Write(pointer, golden, strlen(golden), error))
        return false;
    test->actual = actual;
    if (!test->differing)
        return true;
    Image marked;
    if (!Image_Diff(&trial->scratch, &trial->expected, &trial->actual, 0, &marked, error) ||
        !Image_WritePng(&marked, diff, error))
        return false;
    test->diff = diff;
    return true;
}

static Outcome run_trial(Trial *trial) {
    trial->stem = Arena_Format(&trial->scratch, "%s/%s", trial->run->out, trial->test->name);
    if (!trial->stem) {
        (void)Error_OutOfMemory(&trial->report);
        return OUTCOME_ERROR;
    }
    remove_leavings(trial->stem); // so that an older picture can never be approved for this run's
    if (!render(trial))
        return OUTCOME_ERROR;
    Outcome outcome = judge(trial);
    if (outcome == OUTCOME_PASSED)
        return outcome;
    if (trial->run->update)
        return Image_WritePng(&trial->actual, trial->test->golden, &trial->report) ? OUTCOME_UPDATED : OUTCOME_ERROR;
    return leave_evidence(trial) ? outcome : OUTCOME_ERROR;
}

void Golden_Run(Suite *suite, Case *test, const GoldenRun *run) {
    double start = Clock_Milliseconds();
    Trial trial = {.suite = suite, .test = test, .run = run};
    test->outcome = run_trial(&trial);
    test->message = Arena_Format(&suite->arena, "%s", trial.report.message);
    if (!test->message)
        test->message = "out of memory";
    Arena_Free(&trial.scratch);
    test->seconds = (Clock_Milliseconds() - start) / 1000;
}

static bool ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), ending_length = strlen(ending);
    return length >= ending_length && strcmp(text + length - ending_length, ending) == 0;
}

bool Golden_ListPending(Arena *arena, const char *out, PendingList *list, Error *error) {
    Paths files = {0};
    if (Path_IsFolder(out) && !Paths_Walk(&files, arena, out, NULL, NULL, error))
        return false;
    *list = (PendingList){ARENA_NEW(arena, Pending, files.count), 0};
    for (size_t i = 0; list->items && i < files.count; i++) {
        const char *path = files.items[i];
        Bytes golden;
        if (!ends_with(path, POINTER))
            continue;
        if (!File_Read(arena, path, 1 << 20, &golden, error))
            return false;
        const char *stem = Arena_Format(arena, "%.*s", (int)(strlen(path) - strlen(POINTER)), path);
        if (!stem)
            return Error_OutOfMemory(error);
        const char *name = stem + strlen(out);
        list->items[list->count++] = (Pending){name + strspn(name, "/"), golden.data, stem};
    }
    return list->items || Error_OutOfMemory(error);
}

const Pending *Golden_FindPending(Arena *arena, const PendingList *list, const char *name, Error *error) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name, name) == 0)
            return &list->items[i];

    const char *bare = name + (strncmp(name, "./", 2) == 0 ? 2 : 0), *slash = bare[0] == '/' ? "" : "/";
    const char *as_name = Arena_Format(arena, "%s%s.png", slash, bare);
    const char *as_file = Arena_Format(arena, "%s%.*s.png", slash, (int)(Path_Extension(bare) - bare), bare);
    const Pending *found = NULL;
    Guess guess = {.word = name};
    for (const Pending *pending = list->items; as_name && as_file && pending < list->items + list->count; pending++) {
        Guess_Offer(&guess, pending->name);
        if (!ends_with(pending->golden, as_name) && !ends_with(pending->golden, as_file))
            continue;
        if (found && strcmp(found->golden, pending->golden) != 0) {
            Error_Format(error, "'%s' could be %s or %s", name, found->name, pending->name);
            return NULL;
        }
        found = pending;
    }
    if (!found)
        Error_Format(error, "'%s' did not fail in the last run%s", name, Guess_Hint(&guess).text);
    return found;
}

bool Golden_Approve(const Pending *pending, Error *error) {
    Arena scratch = {0};
    const char *actual = Arena_Format(&scratch, "%s" ACTUAL, pending->stem);
    Image image;
    // Decoding it first keeps a damaged file from becoming a golden.
    bool ok = (actual || Error_OutOfMemory(error)) && Image_Read(&scratch, actual, &image, error) &&
              Image_WritePng(&image, pending->golden, error);
    if (ok)
        remove_leavings(pending->stem);
    Arena_Free(&scratch);
    return ok;
}
