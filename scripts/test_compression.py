#!/usr/bin/python3
"""Holds `compressed: true` against real encoders.

A picture that is drawn from an encoded texture must pass `verify` against the original, and one that is 10% too dim
must fail. Each picture shows every texel of three levels, and then a filtered view.

Usage: test_compression.py BUILD_FOLDER [TEXTURE...]. The goldens' textures are the default.
"""
import ctypes
import io
import json
import os
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Callable

from PIL import Image

LEVELS = 3
SQUISH_BC1, SQUISH_BC3, SQUISH_CLUSTER_FIT, SQUISH_RANGE_FIT = 1, 4, 32, 64
Encoder = Callable[[Image.Image, Path], Image.Image]


def run_tool(*words: str | Path) -> None:
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


def astcenc(block: str, effort: str, image: Image.Image, folder: Path) -> Image.Image:
    image.save(folder / "in.tga")
    run_tool("astcenc", "-tl", folder / "in.tga", folder / "out.tga", block, effort, "-j", "1")
    return Image.open(folder / "out.tga").convert("RGBA")


def nvcompress(form: str, image: Image.Image, folder: Path) -> Image.Image:
    """Only -fast: without it, Debian's build garbles one texel of many a block."""
    image.save(folder / "in.tga")
    run_tool("nvcompress", "-nomips", "-nocuda", "-fast", form, folder / "in.tga", folder / "out.dds")
    return Image.open(folder / "out.dds").convert("RGBA")


def squish(flags: int, image: Image.Image, _: Path) -> Image.Image:
    size = (image.width + 3) // 4 * ((image.height + 3) // 4) * (8 if flags & SQUISH_BC1 else 16)
    blocks = ctypes.create_string_buffer(size)
    compress = ctypes.CDLL("libsquish.so.0")["_ZN6squish13CompressImageEPKhiiPviPf"]
    compress(image.tobytes(), image.width, image.height, blocks, flags, None)
    name = b"DXT1" if flags & SQUISH_BC1 else b"DXT5"
    header = struct.pack("<4s7I44x2I4s20xI16x", b"DDS ", 124, 0x81007, image.height, image.width, size, 0, 1, 32, 4,
                         name, 0x1000)
    return Image.open(io.BytesIO(header + blocks.raw)).convert("RGBA")


ENCODERS: dict[str, Encoder] = {
    "BC1 squish cluster fit": partial(squish, SQUISH_BC1 | SQUISH_CLUSTER_FIT),
    "BC3 squish range fit": partial(squish, SQUISH_BC3 | SQUISH_RANGE_FIT),
    "BC1 nvcompress": partial(nvcompress, "-bc1"),
    "BC3 nvcompress": partial(nvcompress, "-bc3"),
    "ASTC 4x4 astcenc medium": partial(astcenc, "4x4", "-medium"),
    "ASTC 6x6 astcenc fast": partial(astcenc, "6x6", "-fast"),
    "ASTC 6x6 astcenc medium": partial(astcenc, "6x6", "-medium"),
}


def levels_of(texture: Path, opaque: bool) -> list[Image.Image]:
    levels = [Image.open(texture).convert("RGBA")]
    if opaque:
        levels[0].putalpha(255)
    while len(levels) < LEVELS:
        size = (max(levels[-1].width // 2, 1), max(levels[-1].height // 2, 1))
        levels.append(Image.merge("RGBA", [band.resize(size, Image.Resampling.BOX) for band in levels[-1].split()]))
    return levels


def write_scene(folder: Path, name: str, levels: list[Image.Image], more_keys: dict[str, Any]) -> Path:
    files = [f"{name}{i}.png" for i in range(LEVELS)]
    for level, file in zip(levels, files):
        level.save(folder / file, compress_level=1)
    textures = [{"file": file, "filter": "point"} for file in files] + [{"levels": files, "filter": "trilinear"}]
    sizes = [level.size for level in levels] + [(levels[0].width * 2 // 5, max(levels[0].height * 2 // 5, 1))]
    lefts = [sum(width for width, _ in sizes[:i]) for i in range(len(sizes) + 1)]
    width, height = lefts[-1], levels[0].height
    scene = {
        "fxref": 1, "size": [width, height], "alpha": True,
        "camera": {"position": [width / 2, height / 2, -10], "ortho_size": height / 2},
        "textures": {f"t{i}": {**keys, **more_keys} for i, keys in enumerate(textures)},
        "objects": [{"mesh": "quad", "position": [left + w / 2, h / 2, 0], "scale": [w, h, 1],
                     "material": {"stages": [{"sample": {"texture": f"t{i}"}}]}}
                    for i, (left, (w, h)) in enumerate(zip(lefts, sizes))]}
    path = folder / f"{name}.yaml"
    path.write_text(json.dumps(scene))
    return path


def verdict(fxref: Path, scene: Path, capture: Path) -> Any:
    return json.loads(subprocess.run([fxref, "verify", scene, capture, "--json"], stdout=subprocess.PIPE).stdout)


def trial(fxref: Path, encoder: str, texture: Path) -> tuple[Any, Any]:
    """Returns the verdicts on the encoded picture by the tightest ranges, and on it dimmed by the loosest."""
    levels = levels_of(texture, encoder.startswith("BC1"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        encoded = write_scene(folder, "encoded", [ENCODERS[encoder](level, folder) for level in levels], {})
        original = write_scene(folder, "original", levels, {"compressed": True})
        tighter = write_scene(folder, "tighter", levels, {"compressed": True, "blocks": "4x4"})
        run_tool(fxref, "render", encoded, "-o", folder / "capture.png")
        dimmed = Image.open(folder / "capture.png").convert("RGBA").point(
            [round(code * 0.9) for code in range(256)] * 3 + list(range(256)))
        dimmed.save(folder / "dimmed.png", compress_level=1)
        right = verdict(fxref, original if "6x6" in encoder else tighter, folder / "capture.png")
        return right, verdict(fxref, original, folder / "dimmed.png")


def main(fxref: Path, textures: list[Path]) -> int:
    failed = False
    for encoder in ENCODERS:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(partial(trial, fxref, encoder), textures))
        for texture, (right, dim) in zip(textures, results):
            if not right["pass"]:
                print(f"FAIL {encoder} {texture}: {right['outside']} pixels are outside")
            if dim["pass"]:
                print(f"FAIL {encoder} {texture}: a dim picture passes")
            failed |= not right["pass"] or dim["pass"]
        print(f"{encoder}: of {len(textures)} textures, {sum(right['pass'] for right, _ in results)} accepted, and "
              f"{sum(not dim['pass'] for _, dim in results)} rejected when dim", flush=True)
    return int(failed)


if __name__ == "__main__":
    given = [Path(word) for word in sys.argv[2:]]
    sys.exit(main(Path(sys.argv[1], "fxref"), given or sorted(Path("golden/assets").glob("*.png"))))
