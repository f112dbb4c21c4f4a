#!/usr/bin/python3
"""Draws the procedural textures of the golden scenes into golden/assets. Needs numpy and Pillow."""
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
from PIL import Image

Field = npt.NDArray[Any]
ASSETS = Path(__file__).resolve().parent.parent / "golden" / "assets"


def save(name: str, *channels: Field) -> None:
    codes = np.floor(np.clip(np.stack(channels, axis=-1), 0, 1) * 255 + 0.5).astype(np.uint8)
    Image.fromarray(codes.squeeze(-1) if len(channels) == 1 else codes).save(ASSETS / name, optimize=True)


def plane(size: int) -> tuple[Field, Field]:
    """Texel centres from -1 to 1, y up."""
    axis = (np.arange(size) + 0.5) / size * 2 - 1
    return np.tile(axis, (size, 1)), np.tile(-axis[:, None], (1, size))


def clouds(size: int, seed: int, falloff: float) -> Field:
    """Noise that tiles: random phases under a power law."""
    frequency = np.fft.fftfreq(size, 1 / size)
    radius = np.hypot(frequency[:, None], frequency[None, :])
    phases = np.exp(2j * np.pi * np.random.RandomState(seed).rand(size, size))
    waves = np.fft.ifft2(phases * (radius >= 2) / np.maximum(radius, 1) ** falloff).real
    return np.asarray((waves - waves.min()) / (waves.max() - waves.min()))


def line(distance: Field, width: float) -> Field:
    return np.asarray(np.clip((width - np.abs(distance)) * 110 + 0.5, 0, 1))


def sigil(x: Field, y: Field) -> Field:
    """Rings, a hexagram and a band of runes."""
    radius, angle = np.hypot(x, y), np.arctan2(x, y)
    parts = [line(radius - r, w) for r, w in ((0.95, 0.018), (0.76, 0.01), (0.38, 0.012), (0.16, 0.02))]
    for turn in np.arange(6) * np.pi / 3:
        parts.append(line(x * np.sin(turn) + y * np.cos(turn) - 0.38, 0.01) * (radius < 0.76))
    cell, along = np.divmod((angle / (2 * np.pi) + 0.5) * 28, 1)
    u, v = (along - 0.5) * 0.19, radius - 0.855
    strokes = (u, v, u - v, u + v, v - 0.04, u + 0.04, np.hypot(u, v) - 0.035)
    chosen = np.random.RandomState(4).rand(29, len(strokes)) < 0.36
    for i, stroke in enumerate(strokes):
        parts.append(line(stroke, 0.006) * chosen[cell.astype(int), i] * (np.maximum(abs(u), abs(v)) < 0.05))
    return np.asarray(np.max(parts, axis=0))


def ramp(*stops: tuple[float, float, float]) -> list[Field]:
    at = np.linspace(0, 1, len(stops))
    return [np.interp(np.linspace(0, 1, 64), at, channel)[None, :] for channel in zip(*stops)]


def main() -> None:
    save("clouds.png", clouds(128, 1, 2.0))
    height = clouds(128, 2, 3.0)
    save("ripples.png", *(0.5 + 5 * (np.roll(height, 1, a) - np.roll(height, -1, a)) for a in (1, 0)), height)
    save("fire-ramp.png", *ramp((0, 0, 0), (0.25, 0, 0.05), (0.9, 0.15, 0), (1, 0.7, 0.1), (1, 1, 0.9)))
    save("sigil.png", sigil(*plane(256)))

    x, y = plane(128)
    radius, angle, white = np.hypot(x, y), np.arctan2(x, y), np.ones_like(x)
    save("angle.png", angle / (2 * np.pi) + 0.5)
    save("ring.png", np.exp(-(((radius - 0.68) / 0.17) ** 2)) * np.clip((1 - radius) * 8, 0, 1))
    save("dot.png", white, white, white, np.clip(1 - radius, 0, 1) ** 2)
    save("sparkle.png", white, white, white, np.clip(1.08 - np.sqrt(abs(x)) - np.sqrt(abs(y)), 0, 1) * 2.2)
    save("rays.png", white, white, white, np.clip(np.cos(12 * angle) * 2 + 0.4, 0, 1) * np.clip(1 - radius, 0, 1))
    corner = np.hypot(np.maximum(abs(x) - 0.8, 0), np.maximum(abs(y) - 0.8, 0))
    save("panel.png", *[0.82 + 0.18 * y] * 3, np.clip((0.19 - corner) * 64, 0, 1))
    shine = 0.8 + 0.2 * y - 0.3 * line(radius - 0.72, 0.04) + 0.25 * (radius > 0.78)
    save("coin.png", shine * 1.15, shine * 0.85, shine * 0.2, np.clip((0.96 - radius) * 40, 0, 1))


if __name__ == "__main__":
    main()
