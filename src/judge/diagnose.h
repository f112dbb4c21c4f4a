// Recognising the usual mistakes in taking a capture.
#pragma once

#include "base/words.h"
#include "raster/range/ranges.h"

// How many codes apart two ranges are, in the channel where they are farthest apart.
static inline int Range_Gap(Pixel low, Pixel high, Pixel other_low, Pixel other_high) {
    int gap = 0;
    for (int c = 0; c < 4; c++)
        gap = MAX(gap, MAX(Pixel_Channel(low, c) - Pixel_Channel(other_high, c),
                           Pixel_Channel(other_low, c) - Pixel_Channel(high, c)));
    return gap;
}

Phrase Diagnose_Size(const Frame *frame, const Image *capture);
// Empty unless undoing one mistake leaves almost none of the `outside` pixels outside.
Phrase Diagnose_Capture(const Ranges *ranges, const Frame *frame, const Image *capture, size_t outside);
