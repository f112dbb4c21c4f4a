#!/usr/bin/python3
"""Runs the Unity exporter under Mono, in the made-up Unity of tests/exporter, and verifies the folders that it writes.

Bugs are then planted in the exporter, and each must fail.

Usage: test_exporter.py FXREF
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import numpy
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "unity"
FXREF = Path(sys.argv[1]).resolve()
WALL = '"Wall": {a} #1 \\ \n\t\u2028\u0085 \u00e9\U0001F525 %s'
BUGS = [
    ("Json", "matrix[i / 4, i % 4]", "matrix[i / 4, i % 4] * (i == 2 ? 0 : 1)"),
    ("Shot", '["time"] = seconds', '["time"] = seconds + 0.1f'),
    ("Shot", "RenderSettings.fog = false", "RenderSettings.fog = true"),
    ("Textures", "GL.sRGBWrite = isSrgb", "GL.sRGBWrite = false"),
    ("Textures", '"_Level", levelOnGpu', '"_Level", 0'),
    ("DrawnMaterial", "((Color)block.GetVector(name)).gamma", "block.GetVector(name)"),
    ("DrawnMaterial", "renderer.GetPropertyBlock(block, index)", "renderer.GetPropertyBlock(block)"),
    ("Meshes", ".Take(size)", ".Take(size + 2)"),
    ("Meshes", "renderer.flipX", "renderer.flipY"),
    ("Meshes", "skin.BakeMesh(mesh, true)", "skin.BakeMesh(mesh, false)"),
    ("Draws", "? -distance : distance", "? distance : distance"),
    ("Draws", "group.sortingOrder", "0"),
    ("Draws", "renderer.forceRenderingOff = true", "renderer.forceRenderingOff = false"),
]


def run(*words: Any, **options: Any) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([str(word) for word in words], capture_output=True, encoding="utf-8", errors="replace",
                          check=False, **options)


def build(sources: Path, program: Path) -> None:
    files = sorted(sources.glob("*.cs")) + sorted((ROOT / "tests/exporter").glob("*.cs"))
    subprocess.run(["mcs", "-warn:4", "-warnaserror", "-debug", f"-out:{program}", *map(str, files)], check=True)


class Exporter(unittest.TestCase):
    work: Path
    program: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.work = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.work)
        shutil.copytree(ROOT / "tests/exporter/project", cls.work / "project")
        cls.program = cls.work / "unity.exe"
        build(PACKAGE / "Editor", cls.program)

    def unity(self, *words: Any, **options: Any) -> "subprocess.CompletedProcess[str]":
        return run("mono", "--debug", self.program, *words, cwd=self.work / "project", **options)

    def export(self, settings: str) -> Path:
        """The folder is moved, so that nothing of the project can be found from it."""
        done = self.unity("-fxrefScene", settings, "-fxrefOut", "out", "-fxrefSize", "128x64", "-fxrefTime", "1.5")
        self.assertEqual(done.returncode, 0, done.stderr)
        return Path(shutil.move(self.work / "project/out", tempfile.mkdtemp(dir=self.work)))

    def expect_verified(self, folder: Path) -> str:
        done = run(FXREF, "verify", folder, "--max-undecided", "10")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stderr

    def test_each_kind_of_project_verifies(self) -> None:
        for settings, keys in {
            "gamma": ["gamma", "builtin", "opengl", "rgba8", 1, 1.5],
            "linear direct3d msaa": ["linear", "builtin", "direct3d", "rgba8", 4, 1.5],
            "linear hdr msaa": ["linear", "builtin", "opengl", "rgba16f", 4, 1.5],
            "linear direct3d urp hdr": ["linear", "urp", "direct3d", "r11g11b10", 1, 0.625],
        }.items():
            with self.subTest(settings):
                folder = self.export(settings)
                scene = json.loads((folder / "scene.json").read_bytes())
                self.assertEqual([scene[k] for k in ("color_space", "pipeline", "api", "target", "msaa", "time")], keys)
                self.assertTrue((folder / ("capture.exr" if "hdr" in settings else "capture.png")).exists())
                self.expect_verified(folder)

    def test_what_is_left_out_is_named_and_nothing_else_is_warned_of(self) -> None:
        warnings = self.expect_verified(self.export("gamma")).splitlines()
        self.assertCountEqual([re.sub(r".*left out \((\w+)\).*", r"\1", line) for line in warnings],
                              ["post_processing", "skybox", "fog", "canvas", "lod_group", "lit_shader",
                               "surface_shader", "not_a_number"])

    def test_text_and_numbers_come_back_exactly(self) -> None:
        folder = self.export("gamma")
        objects = {one["name"]: one for one in json.loads((folder / "scene.json").read_bytes())["objects"]}
        self.assertIn(WALL, objects)
        exact = [1 / 3, -2.0 ** -126, 16777215, (2 - 2.0 ** -23) * 2.0 ** 127]
        self.assertEqual(numpy.array(objects["Glow"]["material"]["properties"]["_Exact"], numpy.float32).tolist(),
                         numpy.array(exact, numpy.float32).tolist())
        self.assertEqual(objects["Glow"]["material"]["keywords"], ["BRIGHT", "WARM"])
        fragments = json.loads(run(FXREF, "explain", folder, 12, 12, "--json").stdout)["fragments"]
        self.assertTrue(fragments[0]["draw"].startswith(WALL), fragments[0]["draw"])

    def test_the_menu_leaves_the_editor_as_it_was_and_replaces_an_earlier_export(self) -> None:
        folder = self.export("linear hdr")
        done = self.unity("menu", "linear", input=str(folder))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertFalse((folder / "capture.exr").exists())
        self.expect_verified(folder)

    def test_mistakes_are_named(self) -> None:
        for words, message in [("-fxrefOut ../a -fxrefSize 12", "-fxrefSize is like"),
                               ("-fxrefOut ../a -fxrefSize 0x4", "from 1 to 16384"),
                               ("-fxrefOut ../a -fxrefTime 1,5", "-fxrefTime is a number"),
                               ("-fxrefOut ../a -fxrefTime NaN", "from 0 to 3600"),
                               ("-fxrefOut ../a -fxrefCamera Other", "no camera Other"),
                               ("-fxrefOut ../a", "leave out -nographics"),
                               ("-fxrefOut Assets/out", "outside Assets"),
                               ("-fxrefOut PackageCache", "neither empty nor an earlier export"),
                               ("", "-fxrefOut FOLDER")]:
            with self.subTest(words):
                done = self.unity("-fxrefScene", "nographics", *words.split())
                self.assertEqual(done.returncode, 1)
                self.assertIn(message, done.stderr)

    def test_planted_bugs_fail(self) -> None:
        self.program = self.work / "wrong.exe"
        for name, old, new in BUGS:
            with self.subTest(old):
                sources = shutil.copytree(PACKAGE / "Editor", self.work / "wrong", dirs_exist_ok=True)
                text = (sources / f"{name}.cs").read_text()
                self.assertIn(old, text)
                (sources / f"{name}.cs").write_text(text.replace(old, new))
                build(sources, self.program)
                done = run(FXREF, "verify", self.export("linear"))
                self.assertEqual(done.returncode, 1, done.stdout + done.stderr)

    def test_the_copying_shader_gives_a_level_exactly(self) -> None:
        texels = numpy.random.default_rng(1).integers(0, 256, (6, 10, 4), numpy.uint8)
        Image.new("RGBA", (20, 12)).save(self.work / "0.png")
        Image.fromarray(texels).save(self.work / "1.png")
        material = {"shader": str(PACKAGE / "Editor/CopyLevel.shader"),
                    "properties": {"_MainTex": "t", "_Level": 1, "_LevelSize": [10, 6]}}
        (self.work / "copy.json").write_text(json.dumps({
            "size": [10, 6], "alpha": True, "color_space": "linear", "camera": {"ortho_size": 3},
            "textures": {"t": {"levels": ["0.png", "1.png"]}},
            "objects": [{"mesh": "quad", "scale": [10, 6], "material": material}]}))
        done = run(FXREF, "render", "copy.json", "-o", "copy.png", cwd=self.work)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(numpy.asarray(Image.open(self.work / "copy.png")).tolist(), texels.tolist())

    def test_the_package_is_whole(self) -> None:
        """Unity ignores a file of an installed package that has no .meta."""
        files = [path for path in PACKAGE.rglob("*") if path.suffix != ".meta"]
        self.assertCountEqual([Path(f"{path}.meta") for path in files], PACKAGE.rglob("*.meta"))
        guids = {re.findall(r"guid: ([0-9a-f]{32})\n", Path(f"{path}.meta").read_text())[0] for path in files}
        self.assertEqual(len(guids), len(files))
        self.assertIn(json.loads((PACKAGE / "package.json").read_text())["version"], run(FXREF, "--version").stdout)

    def test_it_knows_which_of_unitys_shaders_fxref_has(self) -> None:
        source = (PACKAGE / "Editor/ShaderFiles.cs").read_text()
        pattern = "".join(re.findall(r'"([^"]*)"', source[source.index("InFxref"):].split(";")[0]))
        for file in (ROOT / "src/shaderlab/library/shaders").iterdir():
            name = file.read_text().split('"')[1]
            self.assertEqual(bool(re.match(pattern, name)), not name.startswith(("Hidden/", "Sprites/Mask")), name)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
