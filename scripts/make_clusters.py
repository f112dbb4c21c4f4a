#!/usr/bin/python3
"""Writes the instance buffer of bench/cull/clustered.yaml: a million positions in 200 clumps, in no order."""
import sys

import numpy as np

COUNT, CLUMPS = 1_000_000, 200


def main(path: str) -> None:
    random = np.random.RandomState(1)
    centres = random.uniform(-500, 500, (CLUMPS, 3)) * (1, 0, 1)
    centres[:3] = ((0, 0, 0), (-14, 0, 8), (22, 0, 12))  # some lie before the camera
    points = centres[random.randint(CLUMPS, size=COUNT)] + random.normal(0, 4, (COUNT, 3)) * (1, 0, 1)
    points.astype("<f4").tofile(path)


if __name__ == "__main__":
    main(sys.argv[1])
