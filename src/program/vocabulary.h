// All that operations.h is written in, for whichever kind of `real` is being compiled.
#pragma once

#ifdef VARIANT_range
#include "program/range_operations.h"
#else
#include "program/lane_operations.h"
#endif
