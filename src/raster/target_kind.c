#include "raster/target_kind.h"

const char *const COLOR_FORMAT_NAMES[] = {"rgba8", "rgba16f", "r11g11b10", NULL};
const char *const SAMPLE_COUNT_NAMES[] = {"1", "2", "4", "8", NULL};
