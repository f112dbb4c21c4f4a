// Running a routine on a batch. It is compiled for each instruction set, and for ranges.
#pragma once

#include "program/instance.h"
#include "program/lane_operations.h"

// 256 lanes: enough to make little of choosing each operation, and few enough that the registers stay in the cache.
enum { PROGRAM_VECTORS = MIN(256 / LANES, BATCH_VECTORS) };

// Register r of vector n is at registers[r * PROGRAM_VECTORS + n].
#define Routine_Run VARIANT(Routine_Run)
void Routine_Run(BoundProgram *bound, const BoundRoutine *routine, real *registers, int vectors);

#define Routine_WorkOutConstants VARIANT(Routine_WorkOutConstants)
void Routine_WorkOutConstants(BoundProgram *bound, const BoundRoutine *routine);
