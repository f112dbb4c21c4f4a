#include <stdio.h>

#include "api/call.h"
#include "judge/compare.h"
#include "judge/verify.h"

static bool compare(Call *call, const fxref_image *expected, const fxref_image *actual, int tolerance,
                    fxref_verdict *verdict) {
    Image a, b;
    if (!Image_FromPublic(&call->scratch, expected, &a, &call->error) ||
        !Image_FromPublic(&call->scratch, actual, &b, &call->error))
        return false;
    if (!Image_SameSize(&a, &b)) {
        *verdict = (fxref_verdict){.wrong_size = true, .failing = Image_Area(&a)};
        snprintf(verdict->summary, sizeof verdict->summary, "%s", Image_DescribeSizes(&a, &b).text);
        return true;
    }
    const Difference difference = Image_Compare(&a, &b, tolerance);
    *verdict = (fxref_verdict){.pass = difference.count == 0,
                               .failing = difference.count,
                               .worst = difference.largest,
                               .x = difference.x,
                               .y = difference.y};
    snprintf(verdict->summary, sizeof verdict->summary, "%s", Difference_Describe(&difference, Image_Area(&a)).text);
    return true;
}

bool fxref_compare(const fxref_image *expected, const fxref_image *actual, int tolerance, fxref_verdict *verdict,
                   fxref_error *error) {
    Call call = Call_Begin();
    *verdict = (fxref_verdict){0};
    return Call_End(&call, compare(&call, expected, actual, MAX(tolerance, 0), verdict), error);
}

bool fxref_verify(const fxref_scene *scene, const fxref_options *options, const fxref_image *capture,
                  fxref_verdict *verdict, fxref_error *error) {
    Call call = Call_Begin();
    Shot shot = {0};
    Machine machine;
    Image image;
    Verdict found;
    *verdict = (fxref_verdict){0};
    bool ok = Image_FromPublic(&call.scratch, capture, &image, &call.error) &&
              Shot_FromPublic(&shot, scene, options, &machine, &call.error) &&
              Verify(&shot.frame, &image, machine.threads, &call.scratch, &found, &call.error);
    if (ok) {
        const char *diagnosis = found.wrong_size ? "" : found.diagnosis.text;
        *verdict = (fxref_verdict){.pass = found.pass,
                                   .wrong_size = found.wrong_size,
                                   .failing = found.outside,
                                   .undecided = found.undecided,
                                   .worst = found.worst,
                                   .x = found.x,
                                   .y = found.y};
        snprintf(verdict->summary, sizeof verdict->summary, "%s%s%.500s", Verdict_Describe(&found).text,
                 *diagnosis ? "; " : "", diagnosis);
    }
    Shot_Free(&shot);
    return Call_End(&call, ok, error);
}
