#!/usr/bin/python3
"""Opens the reports of `fxref test` and `fxref verify` in headless Chromium, and uses them as a person would.

Usage: test_report.py FXREF [FOLDER_FOR_SCREENSHOTS]
"""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from PIL import Image

from chromium import SHIFT, Chromium

FXREF = Path(sys.argv[1]).resolve()
MARKUP = "<img src=x onerror=console.error(1)>&amp;\"'"
LINE = f"half4 c = _Tint; // </td></script>{MARKUP}"
SHADER = f"""Shader "Flat" {{
Properties {{ _Tint ("Tint", Color) = (0.2, 0.4, 0.6, 1) }}
SubShader {{ Pass {{ CGPROGRAM
#pragma vertex vert
#pragma fragment frag
half4 _Tint;
float4 vert(float4 at : POSITION) : SV_Position {{ return UnityObjectToClipPos(at); }}
half4 frag() : SV_Target {{
    {LINE}
    return c;
}}
ENDCG }} }} }}
"""
SCENE = "size: [40, 24]\nobjects:\n- {name: %s, mesh: quad, scale: 50, material: {shader: %s, properties: {%s}}}"
FLAT, SPOILT = "(51, 102, 153, 255)", "(251, 102, 153, 255)"
GREY, YELLOW, ORANGE, RED, BLUE = (f"rgb({codes})" for codes in
                                   ("66, 66, 66", "255, 252, 0", "255, 128, 0", "255, 0, 0", "40, 110, 255"))


def scene(properties: str = "") -> str:
    return SCENE % (json.dumps(MARKUP), json.dumps(f"{MARKUP}.shader"), properties)


def spoil(path: Path) -> None:
    """The worst pixel is neither the first that is wrong nor the last."""
    image = Image.open(path).convert("RGBA")
    for place, red in ((3, 2), 61), ((29, 7), 251), ((5, 20), 91):
        image.putpixel(place, (red, 102, 153, 255))
    image.save(path)


class Reports(unittest.TestCase):
    folder: Path
    browser: Chromium

    @classmethod
    def fxref(cls, status: int, *words: str) -> None:
        run = subprocess.run([FXREF, *words], cwd=cls.folder, capture_output=True, text=True)
        assert run.returncode == status, run.stdout + run.stderr

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        suite = cls.folder / "suite"
        suite.mkdir()
        (suite / f"{MARKUP}.shader").write_text(SHADER)
        names = [MARKUP] + [f"{kind}-{number:03}" for kind in ("Fire", "smoke") for number in range(149)]
        for name in names:
            (suite / f"{name}.yaml").write_text(scene())
        cls.fxref(0, "test", "suite", "--update")
        for name in names[:100]:
            spoil(suite / f"{name}.png")
        (suite / "smoke-148.png").unlink()
        (suite / "broken.yaml").write_text("size: <b>")
        cls.fxref(2, "test", "suite", "--report", "test.html")
        cls.fxref(1, "verify", "suite/Fire-000.yaml", "suite/Fire-000.png", "--report", "verify.html")
        (suite / "tinted.yaml").write_text(scene("_Tint: [0.8, 0.4, 0.2, 1]"))
        cls.fxref(1, "verify", "suite/tinted.yaml", "suite/smoke-000.png", "--report", "cause.html")
        cls.fxref(0, "verify", "suite/smoke-000.yaml", "suite/smoke-000.png", "--report", "pass.html")
        cls.browser = Chromium(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def open(self, name: str) -> None:
        self.page = self.folder / f"{name}.html"
        self.browser.open(self.page)
        self.browser.wait_for("document.querySelector('.controls')")

    def tearDown(self) -> None:
        if len(sys.argv) > 2:
            self.browser.screenshot(Path(sys.argv[2]) / f"{self.id()}.png")
        self.assertEqual(self.browser.complaints(), [])
        self.assertEqual([url for url in self.browser.requests() if not url.startswith("data:")], [self.page.as_uri()])

    def each(self, selector: str, what: str = "e.textContent", within: str = "document") -> Any:
        return self.browser.evaluate(f"[...{within}.querySelectorAll({json.dumps(selector)})].map(e => {what})")

    def in_failure(self, selector: str, what: str = "e.textContent") -> Any:
        """Looks in the first failure that is shown."""
        failure = "document.querySelector('[data-outcome=failed]:not([hidden])')"
        self.browser.wait_for(f"{failure}.querySelector('.controls')")
        return self.each(selector, what, failure)

    def shown(self) -> Any:
        names = self.each("[data-outcome]", "e.checkVisibility() && e.querySelector('h2, figcaption').textContent")
        return [name for name in names if name]

    def test_the_legend_has_the_colours_of_the_diff(self) -> None:
        for name, colours in ("test", [GREY, YELLOW, ORANGE, RED]), ("verify", [GREY, YELLOW, ORANGE, RED, BLUE]):
            self.open(name)
            self.assertEqual(self.in_failure(".legend i", "getComputedStyle(e).backgroundColor"), colours)
            self.assertEqual(self.in_failure(".legend li")[3], "by 64 or more")
            self.assertEqual(self.browser.complaints(), [])
        self.assertIn("undecided", self.in_failure(".legend li")[4])

    def test_it_opens_zoomed_on_the_worst_pixel(self) -> None:
        for name, pixels in ("test", [SPOILT, FLAT]), ("verify", [FLAT, SPOILT]):
            self.open(name)
            self.assertEqual(self.in_failure("output"), [f"29,7: {pixel}" for pixel in [*pixels, "(255, 0, 0, 255)"]])
        row = self.in_failure("canvas", "[...e.getContext('2d').getImageData(0, e.height / 2, e.width, 1).data]")[1]
        self.assertEqual([x for x, red in enumerate(row[::4]) if red == 251], list(range(160, 176)))

    def test_the_keyboard_and_the_mouse_move_the_zoom(self) -> None:
        self.open("verify")
        self.browser.press("Tab", "ArrowLeft", "ArrowDown")
        self.assertEqual(self.in_failure("output")[1], f"28,8: {FLAT}")
        self.browser.press("ArrowRight", "ArrowRight", modifiers=SHIFT)
        self.assertEqual(self.in_failure("output")[1], f"39,8: {FLAT}")
        self.browser.press("Tab", "Tab", "Tab", "ArrowRight", "Tab", "Tab", "Enter")
        self.assertEqual(self.in_failure("img + img", "e.style.clipPath"), ["inset(0px 49% 0px 0px)"])
        self.assertEqual(self.in_failure("output")[1], f"29,7: {SPOILT}")
        box = self.in_failure(".actual", "e.getBoundingClientRect().toJSON()")[0]
        self.browser.click(box["x"] + box["width"] * 5.5 / 40, box["y"] + box["height"] * 20.5 / 24)
        self.assertEqual(self.in_failure("output")[1], "5,20: (91, 102, 153, 255)")

    def test_three_hundred_scenes_are_filtered_by_name_and_outcome(self) -> None:
        self.open("test")
        self.assertEqual(len(self.shown()), 300)
        self.assertEqual(self.each("#filter label"), [" error 1", " failed 100", " missing 1", " passed 198"])
        self.assertLess(len(self.each(".controls")), 10, "only entries near the screen are to be given their tools")
        self.browser.press(*"/fIRE 09")
        failed = [f"Fire-{number:03}" for number in (9, *range(90, 99))]
        self.assertEqual(self.shown(), [*failed, "Fire-099", "Fire-109"])
        self.assertEqual(self.each("#filter output"), ["12 of 300 shown"])
        self.browser.press("Tab", "Tab", " ")
        self.assertEqual(self.shown(), ["Fire-099", "Fire-109"])
        self.browser.press(" ", "Tab", "Tab", " ")
        self.assertEqual(self.shown(), failed)
        self.assertEqual(self.each("#passed", "e.checkVisibility()"), [False])
        self.browser.press(*"/8")
        self.assertEqual(self.shown(), ["Fire-098"])
        self.assertEqual(self.in_failure("output")[0], f"29,7: {SPOILT}")

    def test_users_text_stays_text(self) -> None:
        self.open("test")
        self.assertEqual(self.in_failure("h2"), [MARKUP])
        self.assertIn(MARKUP, self.in_failure(".excerpt h3")[0])
        self.assertEqual(self.in_failure(".excerpt th"), [f"suite/{MARKUP}.shader"])
        self.assertIn(["9", LINE, "c = (0.2, 0.4, 0.6, 1)"],
                      self.in_failure(".excerpt tr", "[...e.cells].map(cell => cell.textContent)"))
        self.assertEqual(self.each("[onerror], main b"), [])
        self.assertEqual(len(self.each("script", "1")), 1)
        self.browser.press(*"/<img &amp;")
        self.assertEqual(self.shown(), [MARKUP])

    def test_a_cause_comes_with_its_lines(self) -> None:
        self.open("cause")
        self.assertEqual(self.in_failure(".causes td")[0], "property")
        self.assertIn(MARKUP, self.in_failure(".causes td")[1])
        self.assertEqual(self.in_failure(".excerpt td:first-child"), ["2", "6", "9"])

    def test_a_pass_has_no_worst_pixel(self) -> None:
        self.open("pass")
        self.assertEqual(self.each(".badge"), ["passed"])
        self.assertEqual(self.each(".excerpt, .controls button"), [])
        self.assertEqual(self.each("output")[0], f"20,12: {FLAT}")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
