#include "base/timing.h"

#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

Timing Timing_Of(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    double median = (samples[(count - 1) / 2] + samples[count / 2]) / 2;
    double range = samples[count - 1 - count / 4] - samples[count / 4];
    return (Timing){median, samples[0], median > 0 ? range / median : 0};
}
