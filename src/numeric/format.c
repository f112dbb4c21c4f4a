#include "numeric/format_lanes.h"

const char *const FORMAT_NAMES[] = {"binary32|float", "binary16|half", "fixed", NULL};

float Format_Round(Format format, float x) {
    return vf_to_format(vf_splat(x), format)[0];
}
