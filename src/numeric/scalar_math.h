// Elementary functions for setting up a scene, from + - * / alone, so that they agree on every machine.
#pragma once

typedef struct SinCos {
    float sin, cos;
} SinCos;

// Exact at every multiple of 90.
SinCos Math_SinCos(double degrees);

// For x >= 0 and y > 0, to about 1e-14 of the value.
double Math_Pow(double x, double y);
