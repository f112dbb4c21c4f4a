// A summary of repeated measurements.
#pragma once

typedef struct Timing {
    double median, least;
    double spread; // the interquartile range as a share of the median
} Timing;

// Sorts `samples`, of which there must be at least one.
Timing Timing_Of(double *samples, int count);
