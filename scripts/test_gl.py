#!/usr/bin/python3
"""Draws every golden scene on Mesa's software drivers: each picture must pass `verify`, and each planted bug fail it.

The tests' random scenes and shaders are drawn too.

Usage: test_gl.py BUILD_FOLDER [DRIVER...]. The driver `gpu` is whatever EGL offers first, unless that is in software.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple


class Trial(NamedTuple):
    scene: str
    twin: str = ""
    old: str = ""
    new: str = ""
    correct: bool = False
    refusal: str = ""  # what fxref-gl must say instead of drawing
    capture: str = "png"
    without: str = ""  # an extension that Mesa is to hide


SKIPPED = "softpipe has one sample to a pixel"
BY_INDEX = "vec2(record({0}, OFFSET_xz), record({0}, OFFSET_xz + 1));"
EDITS = [
    Trial("grass/close", "instancing", "+= instance_xz;", "+= " + BY_INDEX.format("gl_InstanceID"), correct=True),
    Trial("grass/close", "instancing", "+= instance_xz;", "+= " + BY_INDEX.format("0")),  # as on some phones
    Trial("grass/close", "wind", "time * _speed", "(time - 0.017) * _speed"),
    Trial("text/messages", "glyphs", "(cell.x - k) / _font.x", "cell.x / _font.x - k / _font.y", correct=True),
    Trial("text/other-grid", "glyphs", "(cell.x - k) / _font.x", "cell.x / _font.x - k / _font.y"),
    Trial("effects/polar", "polar", "atan(p.x, p.y)", "atan(p.y, p.x)"),
    Trial("effects/panner-flow", "panner", "time *", "(time - 0.017) *"),
    Trial("effects/fresnel", "fresnel", "dot(vec3(own0, own1, own2),", "dot(normalize(vec3(own0, own1, own2)),"),
    Trial("effects/liquify-desaturate", "desaturate", "0.3, 0.59, 0.11", "0.2126, 0.7152, 0.0722"),
    Trial("effects/erosion", "erosion", "_alpha * c.a - _amount", "_alpha * (c.a - _amount)"),
    Trial("effects/gradient", "gradient", "* _hardness", "* _hardness * 1.05"),
    Trial("pipeline/grab-each", "refraction", "1.0 - at.y", "at.y"),
    Trial("pipeline/stencil", "alpha_clip", "< _threshold", "< 0.5"),
    Trial("ui/rect-masks", "rect_clip", "2.0 * inside", "inside"),
    Trial("ui/reward", "sample", "texture(_t", "tex2D(_t", refusal="sample.glsl:2: error"),
    Trial("ui/reward", "tint", "void fragment", "void frag", refusal="tint.glsl:1: error"),
    Trial("pipeline/stencil", "alpha_clip", "discarded = true;", "discard;", correct=True),
    Trial("ui/reward", "sample", "(_texture, uv)", "(_texture, uv, min(fwidth(uv.x), 0.0))", correct=True),
    Trial("pipeline/mipmaps", correct=True, without="GL_ARB_texture_mirror_clamp_to_edge"),
    Trial("ui/reward", "tint", "c *= color;", "c.rgb *= color.rgb;"),
    Trial("pipeline/hdr-glow", correct=True, capture="exr"),
    Trial("pipeline/hdr-glow", "tint", "c *= _color;", "c = min(c * _color, 1.0);"),
    Trial("pipeline/msaa-wires", "tint", "c *= _color;", "c *= _color * 0.95;"),
]


def problem(build: Path, driver: str, trial: Trial) -> str:
    """Returns what went wrong, or nothing."""
    scene = f"golden/{trial.scene}.yaml"
    environment = environment_for(driver)
    if trial.without:
        environment["MESA_EXTENSION_OVERRIDE"] = "-" + trial.without
    with tempfile.TemporaryDirectory() as folder:
        draw = [str(build / "fxref-gl"), scene, "-o", f"{folder}/capture.{trial.capture}"]
        if trial.twin:
            subprocess.run([draw[0], "--dump-shaders", folder], check=True)
            twin = Path(folder, trial.twin + ".glsl")
            if trial.old not in twin.read_text():
                return f"{twin.name} no longer has '{trial.old}'"
            twin.write_text("\ufeff" + twin.read_text().replace(trial.old, trial.new), encoding="utf-8", newline="\r\n")
            draw += ["--shaders", folder]
        run = subprocess.run(draw, env=environment, capture_output=True, text=True)
        if trial.refusal:
            return "" if run.returncode == 2 and trial.refusal in run.stderr else "not refused: " + run.stderr
        if driver == "softpipe" and "has no msaa" in run.stderr:
            return SKIPPED
        if run.returncode or (driver != "gpu" and driver not in run.stdout):
            return run.stdout + run.stderr
        run = subprocess.run([build / "fxref", "verify", scene, draw[3]], capture_output=True, text=True)
    return "" if run.returncode == (0 if trial.correct else 1) else run.stdout + run.stderr


def environment_for(driver: str) -> dict[str, str]:
    return dict(os.environ) if driver == "gpu" else {**os.environ, "GALLIUM_DRIVER": driver}


def random_scenes_fail(build: Path, driver: str) -> bool:
    environment = {**environment_for(driver), "FXREF_GL": str((build / "fxref-gl").resolve())}
    return subprocess.run([build / "unit-tests", "--filter", "generated/*"], env=environment).returncode != 0


def software_in_place_of_a_gpu(build: Path) -> str:
    """Returns the driver's name if it is not a GPU's, or nothing."""
    with tempfile.TemporaryDirectory() as folder:
        draw = [str(build / "fxref-gl"), "golden/pipeline/stencil.yaml", "-o", f"{folder}/capture.png", "--json"]
        name: str = json.loads(subprocess.run(draw, check=True, stdout=subprocess.PIPE).stdout)["renderer"]
    return name if re.search("llvmpipe|softpipe|swrast|swiftshader|software|basic render", name, re.I) else ""


def main(build: Path, drivers: list[str]) -> int:
    if "gpu" in drivers and (software := software_in_place_of_a_gpu(build)):
        print(f"There is no GPU here: EGL offers {software}", file=sys.stderr)
        return 2
    scenes = [f"{path.parent.name}/{path.stem}" for path in sorted(Path("golden").glob("*/*.yaml"))]
    trials = [Trial(scene, correct=True) for scene in scenes if not scene.startswith("assets/")] + EDITS
    failed = 0
    for driver in drivers:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            problems = list(pool.map(lambda trial: problem(build, driver, trial), trials))
        for trial, text in zip(trials, problems):
            if text and text != SKIPPED:
                print(f"FAIL {driver} {trial.scene} {trial.new}: {text.strip()}")
        held = [trial.correct for trial, text in zip(trials, problems) if not text]
        print(f"{driver}: {sum(held)} correct pictures accepted, {len(held) - sum(held)} planted bugs rejected")
        failed += len(trials) - len(held) - problems.count(SKIPPED)
        if driver != "softpipe":  # which blends against a destination that it has not clamped
            failed += random_scenes_fail(build, driver)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:] or ["llvmpipe", "softpipe"]))
