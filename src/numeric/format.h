// The number formats that a GPU may give to `half` and `fixed`.
#pragma once

typedef enum Format { FORMAT_BINARY32, FORMAT_BINARY16, FORMAT_FIXED } Format;
extern const char *const FORMAT_NAMES[];

// The nearest value of the format, ties to even.
float Format_Round(Format format, float x);
